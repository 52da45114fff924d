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
    Moment,
    RecordResult,
    actions_in,
)
from tiltyard.core.refusal import Refusal
from tiltyard.core.standings.ranking import Standing
from tiltyard.formats.pyramid.rules import (
    actions,
    attendance,
    deadlines,
    dependence,
    facts,
    periods,
    sets,
)
from tiltyard.formats.pyramid.rules.challenge import GAMES, Challenge, Status, Terms
from tiltyard.formats.pyramid.rules.settings import PyramidSettings
from tiltyard.formats.pyramid.rules.state import PyramidState
from tiltyard.formats.pyramid.rules.transaction import Transaction


class Pyramid(PyramidState, Format):
    name: ClassVar[str] = "pyramid"
    settings_type: ClassVar[type] = PyramidSettings
    fact_types: ClassVar[tuple[type[Fact], ...]] = facts.FACT_TYPES
    action_types: ClassVar[tuple[type[Action], ...]] = actions_in(actions)
    endless: ClassVar[bool] = True
    players_agree_terms: ClassVar[bool] = True
    withdrawn: ClassVar[Collection[int]] = ()
    """Always empty, because a player who leaves is taken off the list."""

    @property
    def started(self) -> bool:
        """Whether a challenge has been issued. A pyramid goes on taking entries after that."""
        return self.ladder.last_number > 0

    @property
    def finished(self) -> bool:
        return False

    def admit(self, newcomers: Sequence[int], action: Enter, moment: Moment) -> Decision:
        transaction = Transaction(self, moment)
        members = isinstance(action, Arrive)
        attendance.admit(transaction, newcomers, ranked=type(action) is Enter, members=members)
        return transaction.done()

    def record_result(self, action: RecordResult, moment: Moment) -> Decision:
        sets.record(transaction := Transaction(self, moment), action)
        return transaction.done()

    def leave(self, player: int, moment: Moment) -> Decision:
        attendance.leave(transaction := Transaction(self, moment), player)
        return transaction.done()

    def settle(self, moment: Moment) -> Decision:
        deadlines.settle(transaction := Transaction(self, moment))
        return transaction.done()

    def postpone_deadlines(self, until: datetime, moment: Moment) -> Decision:
        return Decision(deadlines.postponed(self.ladder, moment.now, until))

    def record_visits(self, players: Sequence[int], moment: Moment) -> Decision:
        attendance.record_visits(transaction := Transaction(self, moment), players)
        return transaction.done()

    def footprint(self, fact: Fact) -> Footprint:
        return dependence.footprint(fact)

    def after_undo(self, moment: Moment) -> Sequence[Fact]:
        return deadlines.postponed(self.ladder, moment.now, self._after(moment.now, periods.AFTER_UNDO))

    def entrants(self) -> list[int]:
        """The ranked players from the top, and then the newcomers."""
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
        """The players by rank. The points are sets won, and decide nothing."""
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

    def is_own(self, action: Action, player: int) -> bool:
        if isinstance(action, RecordResult):
            game = sets.game_of(*sets.find_game(self, action.fixture))
            return game.open and player in game.fixture.players
        return action.is_own(self, player)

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
