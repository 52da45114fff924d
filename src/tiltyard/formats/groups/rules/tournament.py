"""The answers to the questions of `tiltyard.core.format` that a round robin and a cup share."""

from abc import abstractmethod
from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, ClassVar, Self

from tiltyard.core import entries
from tiltyard.core.format import (
    Action,
    Decision,
    Enter,
    Fact,
    Fixture,
    Footprint,
    Format,
    Game,
    Moment,
    RecordResult,
    Role,
)
from tiltyard.core.plannable import Plannable
from tiltyard.core.refusal import Refusal
from tiltyard.core.standings.ranking import Standing
from tiltyard.formats.groups.rules import boards, dependence, facts
from tiltyard.formats.groups.rules.actions import ChangeSettings, Start
from tiltyard.formats.groups.rules.consequences import with_consequences
from tiltyard.formats.groups.rules.state import GroupsState

if TYPE_CHECKING:
    from tiltyard.core.planned_games import PlannedGame


class InGroups(GroupsState, Format, Plannable):
    """The base of the round robin and of the cup."""

    name: ClassVar[str]
    settings_type: ClassVar[type]
    action_types: ClassVar[tuple[type[Action], ...]] = (Start, ChangeSettings)

    def admit(self, newcomers: Sequence[int], action: Enter, moment: Moment) -> Decision:
        entered = entries.admit(self, newcomers, self.limit)
        if not self.delayed or len(self.entered) + len(newcomers) < self.fewest:
            return Decision([entered])
        joined = self.copy()
        joined.roster = {**self.roster, **dict(zip(newcomers, action.players, strict=True))}
        joined.apply(entered)
        return Decision([entered, *Start().decide(joined, moment).facts])

    def record_result(self, action: RecordResult, moment: Moment) -> Decision:
        return boards.record_result(self, action, moment.rng)

    def settle(self, moment: Moment) -> Decision:
        if (deadline := self.next_deadline()) is None or deadline > moment.now:
            return Decision()
        enough = len(self.entered) >= self.fewest
        return Start().decide(self, moment) if enough else Decision([facts.StartDelayed()])

    def leave(self, player: int, moment: Moment) -> Decision:
        entries.check_entered(self, player)
        if not self.started:
            return Decision([facts.Removed(player)])
        if self.finished or player not in self.still_in():
            raise Refusal("player.done", player=player)
        return with_consequences(self, [facts.Withdrew(player)], moment.rng)

    def footprint(self, fact: Fact) -> Footprint:
        return dependence.footprint(self, fact)

    def fixtures(self) -> list[Fixture]:
        return [
            stage.fixture(board)
            for stage in self.stages[-1:]
            for board in stage.all_boards()
            if stage.is_open(board) and (stage.has_begun(board) or board in stage.results)
        ]

    def games(self, players: Collection[int] | None = None) -> list[Game]:
        return boards.games(self, players)

    def planned_games(self) -> list["PlannedGame"]:
        from tiltyard.formats.groups.rules.planned import planned_games  # only a timetable needs it

        return planned_games(self)

    def after(self, given: Sequence[Fact]) -> Self:
        made = self.copy()
        for fact in given:
            made.apply(fact)
        return made

    def needs_winner(self, fixture: Fixture) -> bool:
        stage = self.stage_of(fixture.round)
        return bool(stage and stage.needs_winner)

    def as_reported(self, action: RecordResult) -> Game:
        return boards.as_reported(self, action)

    @abstractmethod
    def standings(
        self, tiebreaks: str | Sequence[str] | None = None, after: int | None = None
    ) -> list[Standing]: ...

    def still_in(self) -> list[int]:
        playing = self.stages[-1].boards_of.keys() - self.withdrawn if self.stages else set(self.entered)
        return self.winners() or [player for player in self.entrants() if player in playing]

    def may(self, role: Role, action: type[Action]) -> bool:
        return entries.may(self, role, action)

    def is_own(self, action: Action, player: int) -> bool:
        if isinstance(action, RecordResult):
            stage, board = boards.find_board(self, action.fixture)
            return player in board.players and stage.is_open(board) and stage.has_begun(board)
        return action.is_own(self, player)

    def concerns(self, fact: Fact) -> Collection[int]:
        if isinstance(fact, facts.ResultRecorded | facts.Entered):
            return fact.players
        return (fact.player,) if isinstance(fact, facts.Removed | facts.Withdrew) else tuple(self.entered)
