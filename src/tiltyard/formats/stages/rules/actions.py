"""The actions of a tournament of stages, besides those that every format takes and those of its stages."""

from typing import Annotated, ClassVar

from tiltyard.core import entries
from tiltyard.core.action_fields import Id, Spec
from tiltyard.core.format import ORGANISERS, STAFF, Action, Decision, Leave, Moment, RecordResult, Role
from tiltyard.core.refusal import Refusal
from tiltyard.core.ties import OrderTie
from tiltyard.formats.stages.rules import regrouping, routing
from tiltyard.formats.stages.rules.beginning import draw_after, draw_of_first
from tiltyard.formats.stages.rules.changing import change_settings
from tiltyard.formats.stages.rules.consequences import Trial
from tiltyard.formats.stages.rules.kinds import KINDS
from tiltyard.formats.stages.rules.onward import qualification
from tiltyard.formats.stages.rules.outline import check_way
from tiltyard.formats.stages.rules.settings import StagesSettings
from tiltyard.formats.stages.rules.state import StagesState


class Start(entries.Start):
    """Close the entries of a tournament of stages and start it, or start its next stage."""

    def decide(self, state: StagesState, moment: Moment) -> Decision:
        trial = Trial(state, moment)
        if not state.started or state.in_last_stage:
            entries.check_can_start(state, 2)
            trial.begin(draw_of_first(state, moment))
            check_way(trial.state)
        elif not state.current.finished:
            raise Refusal("stages.in_play", number=state.current.number)
        elif (found := qualification(state, state.current)).ties:
            raise Refusal("stages.tie", players=found.ties[0].players)
        else:
            trial.begin(draw_after(state, state.current, found, moment.rng))
        return trial.decision()


class ChangeSettings(Action):
    """Replace the settings. A stage is drawn again if it must be, unless that would undo a result."""

    name = "settings"
    roles = ORGANISERS
    settings: StagesSettings

    def decide(self, state: StagesState, moment: Moment) -> Decision:
        if not isinstance(self.settings, StagesSettings):
            raise Refusal("action.unknown")
        return change_settings(state, self.settings, moment)


class Move(Action):
    """Move a player to another group, while neither group has a result."""

    name = "move"
    player: Id
    group: Annotated[str, Spec("Its letter", example="B")]

    def decide(self, state: StagesState, moment: Moment) -> Decision:
        return regrouping.move(state, self.player, self.group, moment)


class Swap(Action):
    """Two players change places in the current stage: between groups, in a round or in the draw."""

    name = "swap"
    player: Id
    other: Id

    def decide(self, state: StagesState, moment: Moment) -> Decision:
        stage = state.current
        if stage.rules.in_groups:
            return regrouping.swap(state, self.player, self.other, moment)
        part = regrouping.part_with(state, self.player)
        if regrouping.part_with(state, self.other) is not part:
            raise Refusal("stages.other_bracket", player=self.player, other=self.other)
        return routing.decide_namesake(state, part, self, moment)


class Remove(Action):
    """Take a player off the list who was never paired, or whose group in the first stage has no result."""

    name = "remove"
    player: Id

    def decide(self, state: StagesState, moment: Moment) -> Decision:
        entries.check_entered(state, self.player)
        if not state.started:
            return routing.leave(state, self.player, moment)
        if state.current.number > 1:
            raise Refusal("player.has_played", player=self.player)
        if state.current.rules.in_groups:
            return regrouping.remove(state, self.player, moment)
        return routing.decide_namesake(state, state.current.main, self, moment)


class CorrectResult(RecordResult):
    """A result in a tournament of stages, undoing the later games that are in its way."""

    name = "correct_result"
    roles: ClassVar[tuple[Role, ...]] = STAFF
    link: Annotated[str, Spec(internal=True)] = ""

    def decide(self, state: StagesState, moment: Moment) -> Decision:
        part, own = state.locate(self.fixture)
        return routing.decide_in(state, part, part.rules.correction(own, self.result), moment, undo_too=True)


class InPart(Action):
    """An action of a stage's own format, for one part of that stage. It names games as that part does."""

    stage: int
    part: str
    action: Action

    def decide(self, state: StagesState, moment: Moment) -> Decision:
        if (part := state.part_at(self.stage, self.part)) is None:
            raise Refusal("stages.not_yet")
        return routing.decide_in(state, part, self.action, moment, getattr(self.action, "undo_too", False))


OWN: tuple[type[Action], ...] = (Start, ChangeSettings, Move, Swap, Remove, CorrectResult, OrderTie)
OF_STAGES = tuple(
    action
    for rules in KINDS.values()
    for action in rules.actions
    if action.name not in [Leave.name, *(own.name for own in OWN)]
)
"""The actions that the formats have as stages, as far as no action above has their name."""
