"""The answers to the questions of `tiltyard.core.format` that a round robin and a cup share."""

from abc import abstractmethod
from collections.abc import Collection, Sequence
from typing import ClassVar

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
    Leave,
    MakeUp,
    Moment,
    RecordResult,
    Role,
    Settle,
)
from tiltyard.core.refusal import Refusal
from tiltyard.core.standings.ranking import Standing
from tiltyard.core.values import differences
from tiltyard.formats.groups.rules import boards, dependence, facts
from tiltyard.formats.groups.rules.actions import ChangeSettings, Start
from tiltyard.formats.groups.rules.consequences import with_consequences
from tiltyard.formats.groups.rules.settings import CupSettings, Settings
from tiltyard.formats.groups.rules.state import GroupsState


class InGroups(GroupsState, Format):
    name: ClassVar[str]
    settings_type: ClassVar[type]

    def admit(self, newcomers: Sequence[int], action: Enter, moment: Moment) -> Decision:
        entered = entries.admit(self, newcomers, self.limit)
        if not self.delayed or len(self.entered) + len(newcomers) < self.fewest:
            return Decision([entered])
        joined = self.copy()
        joined.roster = {**self.roster, **dict(zip(newcomers, action.players, strict=True))}
        joined.apply(entered)
        return Decision([entered, *joined._start(moment).facts])

    def decide(self, action: Action, moment: Moment) -> Decision:
        match action:
            case RecordResult():
                return boards.record_result(self, action, moment.rng)
            case Start():
                return self._start(moment)
            case Settle():
                if (deadline := self.next_deadline()) is None or deadline > moment.now:
                    return Decision()
                enough = len(self.entered) >= self.fewest
                return self._start(moment) if enough else Decision([facts.StartDelayed()])
            case MakeUp():
                return Decision()  # a late start costs nobody anything
            case Leave(player):
                return self._leave(player, moment)
            case ChangeSettings(settings) if type(settings) is type(self.settings):
                return self._change_settings(settings, moment)
        raise Refusal("action.unknown")

    def _start(self, moment: Moment) -> Decision:
        entries.check_can_start(self, self.fewest)
        seeded = facts.Seeded(self.seeded(moment.site.ratings(self.entered), moment.rng))
        return with_consequences(self, [seeded], moment.rng)

    def _leave(self, player: int, moment: Moment) -> Decision:
        entries.check_entered(self, player)
        if not self.started:
            return Decision([facts.Removed(player)])
        if self.finished or player not in self.still_in():
            raise Refusal("player.done", player=player)
        return with_consequences(self, [facts.Withdrew(player)], moment.rng)

    def _change_settings(self, settings: Settings, moment: Moment) -> Decision:
        if not (fields := differences(self.settings, settings)):
            return Decision()
        fact = (
            facts.CupChanged(settings, fields)
            if isinstance(settings, CupSettings)
            else facts.RoundRobinChanged(settings, fields)
        )
        reranked = [stage for stage in self.stages if f"{stage.name}_tiebreaks" in fields]
        return with_consequences(self, [fact], moment.rng, reranked)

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
        return entries.may(
            self, role, action, start=Start, report=RecordResult, organisers_own=[ChangeSettings]
        )

    def is_own(self, action: Action, player: int) -> bool:
        if isinstance(action, RecordResult):
            stage, board = boards.find_board(self, action.fixture)
            return player in board.players and stage.is_open(board) and stage.has_begun(board)
        return isinstance(action, Leave) and action.player == player

    def concerns(self, fact: Fact) -> Collection[int]:
        if isinstance(fact, facts.ResultRecorded | facts.Entered):
            return fact.players
        return (fact.player,) if isinstance(fact, facts.Removed | facts.Withdrew) else tuple(self.entered)
