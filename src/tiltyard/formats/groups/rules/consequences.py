"""The facts that follow automatically: rounds begin, stages are drawn, and a correction redraws them."""

from collections.abc import Iterator, Sequence
from random import Random

from tiltyard.core.format import Decision, Fact
from tiltyard.core.refusal import Refusal, notice
from tiltyard.formats.groups.rules import facts
from tiltyard.formats.groups.rules.facts import StageName
from tiltyard.formats.groups.rules.stage import Stage
from tiltyard.formats.groups.rules.state import GroupsState


def with_consequences(
    state: GroupsState, given: Sequence[Fact], rng: Random, revisits: Sequence[Stage] = ()
) -> Decision:
    """The decision made of these facts and all that follows from them.

    `revisits` are the stages whose outcome these facts may change.
    """
    trial, found = state.copy(), list(given)
    for fact in given:
        trial.apply(fact)
    unfounded = _unfounded(trial, [state.stages.index(stage) for stage in revisits])
    if played := [f"{board.round}.{board.number}" for stage in unfounded for board in stage.entered()]:
        raise Refusal("stage.played", games=played, sport=state.settings.sport)
    for stage in reversed(unfounded):
        found.append(facts.StageTakenBack(stage.name))
        trial.apply(found[-1])
    while fact_due := next(due(trial, rng), None):
        found.append(fact_due)
        trial.apply(fact_due)
    return Decision(found, [notice("stage.taken_back")] if unfounded else [])


def due(state: GroupsState, rng: Random) -> Iterator[Fact]:
    """The facts that could follow automatically now. Between steps there are none."""
    stage = state.stages[-1] if state.stages else None
    if stage:
        for group, rounds in enumerate(stage.rounds):
            if stage.begun[group] + 1 in rounds and (state.settings.together or stage.round_over(group)):
                yield facts.RoundBegun(stage.begun[group] + 1, stage.name, group)
    if (stage.complete if stage else state.seeds) and (drawn := state.following(stage)):
        by_lot = stage and stage.name is StageName.FINAL
        # Only random() is promised to give the same numbers in every Python version.
        yield (
            facts.StageDrawn(drawn.stage, (drawn.groups[0][::-1],))
            if by_lot and rng.random() < 0.5
            else drawn
        )


def _unfounded(state: GroupsState, places: Sequence[int]) -> list[Stage]:
    """The first stage that would no longer be drawn as it was, and all after it."""
    for place in places:
        stage, later = state.stages[place], state.stages[place + 1 :]
        if later:
            drawn = state.following(stage) if stage.complete else None
            if drawn is None or list(map(set, drawn.groups)) != list(map(set, later[0].groups)):
                return later
    return []
