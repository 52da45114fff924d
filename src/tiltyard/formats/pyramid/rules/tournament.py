"""The pyramid as a format: its answers to the questions of `tiltyard.core.format`."""

from collections.abc import Collection, Sequence
from datetime import date, datetime
from fractions import Fraction
from typing import ClassVar

from tiltyard.core.format import (
    Action,
    Arrive,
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
    TakeNote,
)
from tiltyard.core.refusal import Refusal
from tiltyard.core.standings.ranking import Standing
from tiltyard.core.values import differences
from tiltyard.formats.pyramid.rules import (
    actions,
    attendance,
    challenging,
    deadlines,
    dependence,
    facts,
    periods,
    sets,
)
from tiltyard.formats.pyramid.rules.challenge import GAMES, Challenge, Ending, Status, Terms
from tiltyard.formats.pyramid.rules.settings import PyramidSettings
from tiltyard.formats.pyramid.rules.state import PyramidState
from tiltyard.formats.pyramid.rules.transaction import Transaction

_PLAYERS_OWN = (actions.ByPlayer, actions.Accept, actions.Decline, actions.Withdraw, Leave)


class Pyramid(PyramidState, Format):
    name: ClassVar[str] = "pyramid"
    settings_type: ClassVar[type] = PyramidSettings
    fact_types: ClassVar[tuple[type[Fact], ...]] = facts.FACT_TYPES
    endless: ClassVar[bool] = True
    withdrawn: ClassVar[Collection[int]] = ()
    """Whoever leaves is off the list."""

    @property
    def started(self) -> bool:
        """With the first challenge. It goes on taking entries."""
        return self.ladder.last_number > 0

    @property
    def finished(self) -> bool:
        return False

    def admit(self, newcomers: Sequence[int], action: Enter, moment: Moment) -> Decision:
        transaction = Transaction(self, moment)
        members = isinstance(action, Arrive)
        attendance.admit(transaction, newcomers, ranked=type(action) is Enter, members=members)
        return transaction.done()

    def decide(self, action: Action, moment: Moment) -> Decision:
        transaction = Transaction(self, moment)
        match action:
            case actions.Issue():
                challenging.issue(transaction, action)
            case actions.Accept():
                challenging.accept(transaction, action)
            case actions.Decline(number):
                challenging.decline(transaction, number)
            case actions.Withdraw(number):
                challenging.withdraw(transaction, number)
            case actions.GiveUp(player, number):
                challenging.forfeit(transaction, number, player, Ending.GIVEN_UP)
            case actions.Redate():
                challenging.redate(transaction, action)
            case RecordResult():
                sets.record(transaction, action)
            case actions.Rule():
                sets.rule(transaction, action)
            case actions.TakeLastRank(player):
                attendance.take_last_rank(transaction, player)
            case actions.Place():
                attendance.place(transaction, action)
            case actions.GoAway():
                attendance.go_away(transaction, action)
            case actions.ComeBack(player):
                attendance.come_back(transaction, player)
            case actions.LeaveLater():
                attendance.leave_later(transaction, action)
            case Leave(player):
                attendance.leave(transaction, player)
            case TakeNote(players):
                attendance.record_visits(transaction, players)
            case Settle():
                deadlines.settle(transaction)
            case MakeUp(until):
                return Decision(deadlines.postponed(self.ladder, moment.now, until))
            case actions.ChangeSettings(settings):
                if fields := differences(self.settings, settings):
                    transaction.add(facts.PyramidChanged(settings, fields))
            case _:
                raise Refusal("action.unknown")
        return transaction.done()

    def footprint(self, fact: Fact) -> Footprint:
        return dependence.footprint(fact)

    def after_undo(self, moment: Moment) -> Sequence[Fact]:
        return deadlines.postponed(self.ladder, moment.now, self._after(moment.now, periods.AFTER_UNDO))

    def entrants(self) -> list[int]:
        """By rank, and then the newcomers."""
        return self.ladder.order + self.ladder.newcomers()

    def fixtures(self) -> list[Fixture]:
        return [game.fixture for c in self.ladder.open.values() for game in sets.games_of(c) if game.open]

    def games(self, players: Collection[int] | None = None) -> list[Game]:
        if players is None:
            found = self.past.ended | self.ladder.open
        else:
            found = {challenge.number: challenge for p in players for challenge in self.challenges_of(p)}
        return [game for number in sorted(found) for game in sets.games_of(found[number])]

    def as_reported(self, action: RecordResult) -> Game:
        return sets.game_of(*sets.as_it_would_be(self, action, date.min))

    def standings(
        self, tiebreaks: str | Sequence[str] | None = None, after: int | None = None
    ) -> list[Standing]:
        """The points are sets won. They decide nothing."""
        if tiebreaks is not None or after is not None:
            raise Refusal("standings.by_challenge")
        return [
            Standing(rank, rank, player, Fraction(self.past.tally(player).won), {}, None)
            for rank, player in enumerate(self.ladder.order, 1)
        ]

    def still_in(self) -> list[int]:
        return self.entrants()

    def next_deadline(self) -> datetime | None:
        return min((deadline.at for deadline in deadlines.deadlines(self.ladder)), default=None)

    def undisputed_until(self, reported: datetime) -> datetime:
        return self._after(reported, periods.TO_DISPUTE)

    def _after(self, moment: datetime, whole_days: int) -> datetime:
        return periods.midnight(periods.day_after(self.day_of(moment), whole_days), self.settings.zone)

    def may(self, role: Role, action: type[Action]) -> bool:
        if role is Role.SPECTATOR:
            return action is Enter
        if role is Role.PLAYER:
            return action is RecordResult or issubclass(action, _PLAYERS_OWN)
        return role is Role.ORGANISER or action is not actions.ChangeSettings

    def is_own(self, action: Action, player: int) -> bool:
        match action:
            case actions.Issue():
                return action.player == player and action.on is None and not action.accepted
            case actions.ByPlayer() | Leave():
                return action.player == player
            case actions.Accept(number) | actions.Decline(number):
                return self.challenge(number).defender == player
            case actions.Withdraw(number):
                return self.challenge(number).challenger == player
            case RecordResult(fixture):
                game = sets.game_of(*sets.find_game(self, fixture))
                return game.open and player in game.fixture.players
        return False

    def ruled_against(self, action: Action, player: int) -> Collection[int]:
        match action:
            case actions.Rule(number, loser) | actions.GiveUp(loser, number) if loser != player:
                found = [self.challenge(number)]
            case actions.Decline(number) if not self.is_own(action, player):
                found = [self.challenge(number)]
            case actions.Redate(number):
                found = [self.challenge(number)]
            case Leave(removed) if removed != player:
                found = [one for one in self.ladder.open.values() if removed in one.players]
            case actions.Place(moved, rank) if moved == player and self.started:
                was = self.ladder.rank_of(player) or len(self.ladder.order) + 1
                return self.ladder.order[rank - 1 : was - 1]
            case _:
                found = []
        return [challenge.opponent(player) for challenge in found if player in challenge.players]

    def concerns(self, fact: Fact) -> Collection[int]:
        return facts.players_in(fact)

    def touches(self, fact: Fact) -> Collection[str]:
        if not isinstance(fact, facts.Accepted | facts.Counted | facts.Ended | facts.Corrected):
            return ()
        named = Challenge(fact.number, fact.challenger, fact.defender, Terms(), fact.on, Status.ENDED)
        return [named.key(game) for game in GAMES]
