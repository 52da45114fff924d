"""Hands an action to the part of a stage that it is about."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from tiltyard.core import entries
from tiltyard.core.format import Action, Decision, Moment, RecordResult
from tiltyard.core.refusal import Refusal
from tiltyard.formats.stages.rules import facts
from tiltyard.formats.stages.rules.consequences import with_consequences, withdrawal
from tiltyard.formats.stages.rules.stage import Part, Stage
from tiltyard.formats.stages.rules.state import StagesState

_NAMING_A_GAME = ("fixture", "table")
"""The fields by which an action names a game."""


@contextmanager
def about(part: Part) -> Iterator[None]:
    """Add to a refusal the part that it comes from, whose state may be needed to explain it."""
    try:
        yield
    except Refusal as refusal:
        refusal.params["part"] = part
        raise


def stage_taking(state: StagesState, action: type[Action]) -> Stage | None:
    """The latest stage whose format has this action."""
    return next((stage for stage in state.stages[::-1] if action in stage.rules.actions), None)


def route(state: StagesState, action: Action) -> tuple[Part, Action]:
    """The part that an action is for, and the action as that part knows its games."""
    for field in _NAMING_A_GAME:
        if isinstance(text := getattr(action, field, None), str):
            part, own = state.locate(text)
            return part, replace(action, **{field: own})
    if (stage := stage_taking(state, type(action))) is None:
        if not any(type(action) in plan.kind.actions for plan in state.settings.stages):
            raise Refusal("action.unknown")
        raise Refusal("stages.not_yet") if state.started else Refusal("start.not_yet")
    player = getattr(action, "player", None) or next(iter(getattr(action, "players", ())), 0)
    return stage.part_of(player) or stage.main, action


def decide_in(
    state: StagesState, part: Part, action: Action, moment: Moment, undo_too: bool = False
) -> Decision:
    if type(action) not in (RecordResult, *part.rules.actions):
        raise Refusal("action.unknown")
    if (player := getattr(action, "player", None)) in state.stages[part.stage - 1].left:
        raise Refusal("stages.left", player=player)
    with about(part):
        own = part.state.decide(action, moment)
    wrapped = Decision(part.wrapped(own.facts), own.notices)
    return with_consequences(state, part.stage, wrapped, moment, undo_too)._replace(draft=own.draft)


def decide_namesake(state: StagesState, part: Part, action: Action, moment: Moment) -> Decision:
    """Decide an action as the one that has the same name and fields in the part's format."""
    for own in part.rules.actions:
        if own.name == action.name:
            return decide_in(state, part, own(**vars(action)), moment)
    raise Refusal("action.unknown")


def leave(state: StagesState, player: int, moment: Moment) -> Decision:
    """A withdrawal. The player forfeits what is left of the stage, and does not go on from it."""
    entries.check_entered(state, player)
    if not state.started:
        return Decision([facts.Removed(player)])
    stage = state.current
    if player in state.withdrawn:
        raise Refusal("player.withdrawn", player=player)
    if part := stage.part_of(player):
        with about(part):
            decision = withdrawal(stage, player, moment)
        if not (state.in_last_stage and isinstance(decision.facts[0], facts.Left)):
            return with_consequences(state, stage.number, decision, moment)
    raise Refusal("player.done", player=player)
