"""The Swiss as a format: its answers to the questions of `tiltyard.core.format`."""

from collections.abc import Collection, Sequence
from typing import ClassVar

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
    Moment,
    RecordResult,
    Role,
)
from tiltyard.core.refusal import Refusal
from tiltyard.core.standings.codes import parse_tiebreaks
from tiltyard.core.standings.ranking import Standing, rank
from tiltyard.formats.swiss.rules import actions, adding, attendance, boards, dependence, facts, rounds
from tiltyard.formats.swiss.rules.settings import Settings
from tiltyard.formats.swiss.rules.state import SwissState

_ORGANISERS_OWN = (actions.ChangeSettings, actions.PlanRounds, actions.Finish)


class Swiss(SwissState, Format):
    name: ClassVar[str] = "swiss"
    settings_type: ClassVar[type] = Settings
    fact_types: ClassVar[tuple[type[Fact], ...]] = facts.FACT_TYPES

    @property
    def closing(self) -> bool:
        return self.started and len(self.rounds) >= self.planned_rounds

    def admit(self, newcomers: Sequence[int], action: Enter, moment: Moment) -> Decision:
        return attendance.admit(self, newcomers, action, moment.rng)

    def decide(self, action: Action, moment: Moment) -> Decision:
        match action:
            case RecordResult():
                return boards.record_result(self, action)
            case actions.Swap():
                return boards.swap(self, action)
            case actions.Pair():
                return rounds.pair(self, action, moment.progress)
            case actions.PairLate():
                return adding.pair_late(self, action)
            case actions.TakeBack():
                return rounds.take_back(self, action)
            case actions.PlanRounds(number):
                return rounds.plan(self, number)
            case actions.Finish():
                return rounds.finish(self)
            case actions.ChangeSettings():
                return rounds.change_settings(self, action)
            case Leave(player):
                return attendance.leave(self, player)
            case actions.Withdraw(player):
                return attendance.withdraw(self, player)
            case actions.Return(player):
                return attendance.return_(self, player)
            case actions.Remove(player):
                return attendance.remove(self, player)
            case actions.GrantBye():
                return attendance.grant_bye(self, action)
            case actions.Penalise():
                return attendance.penalise(self, action)
            case actions.KeepApart():
                return attendance.keep_apart(self, action)
        raise Refusal("action.unknown")

    def footprint(self, fact: Fact) -> Footprint:
        return dependence.footprint(fact)

    def fixtures(self) -> list[Fixture]:
        return boards.fixtures(self)

    def games(self, players: Collection[int] | None = None) -> list[Game]:
        return boards.games(self, players)

    def as_reported(self, action: RecordResult) -> Game:
        return boards.as_reported(self, action)

    def standings(
        self, tiebreaks: str | Sequence[str] | None = None, after: int | None = None
    ) -> list[Standing]:
        """By the event's own tie-breaks unless others are given, and now unless after an earlier round."""
        table = self.crosstable()
        if after is not None:
            table = table.after(boards.find_round(self, after).number)
        return rank(
            self.basis(table), parse_tiebreaks(self.settings.tiebreaks if tiebreaks is None else tiebreaks)
        )

    def still_in(self) -> list[int]:
        return self.winners() or [player for player in self.entrants() if player not in self.withdrawn]

    def may(self, role: Role, action: type[Action]) -> bool:
        if role is Role.SPECTATOR:
            return action is Enter and not self.started
        if role is Role.PLAYER:
            leaves = action in (Leave, actions.Withdraw) and len(self.rounds) < self.planned_rounds
            return leaves or action is RecordResult
        return role is Role.ORGANISER or action not in _ORGANISERS_OWN

    def is_own(self, action: Action, player: int) -> bool:
        if isinstance(action, RecordResult):
            key = self.as_reported(action).fixture.key
            return any(game.open and game.fixture.key == key for game in self.games([player]))
        return isinstance(action, Leave | actions.Withdraw) and action.player == player

    def concerns(self, fact: Fact) -> Collection[int]:
        if isinstance(fact, facts.RoundTakenBack):
            return self.entrants()
        if isinstance(fact, facts.RoundsPlanned | facts.SettingsChanged):
            return self.still_in()
        return () if isinstance(fact, facts.Numbered | facts.Accelerated) else facts.players_in(fact)
