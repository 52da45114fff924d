"""The current state of a ladder. Nothing here grows with the years, so that a copy is cheap."""

from copy import copy
from datetime import date, datetime
from typing import NamedTuple

from tiltyard.core.format import Fact
from tiltyard.core.limits import MAX_RATING
from tiltyard.core.refusal import Refusal, require
from tiltyard.core.results import Result
from tiltyard.formats.pyramid.rules import facts
from tiltyard.formats.pyramid.rules.challenge import (
    FORFEITS,
    GAMES,
    PACES,
    Challenge,
    Ending,
    PlayedGame,
    Status,
)
from tiltyard.formats.pyramid.rules.periods import DAY, HOLIDAY
from tiltyard.formats.pyramid.rules.settings import PyramidSettings

_ENDINGS = {
    Status.OFFERED: {Ending.TAKEN_UP, Ending.PASSED_OVER, Ending.LAPSED, Ending.WITHDRAWN, Ending.VOID},
    Status.WAITING: {Ending.WITHDRAWN, Ending.VOID},
    Status.READY: {*FORFEITS, Ending.VOID},
    Status.PLAYING: {Ending.FINISHED, Ending.GIVEN_UP, Ending.LEFT, Ending.RULED, Ending.VOID},
}


class Membership(NamedTuple):
    active: date
    """The day from which their inactivity is counted."""
    has_account: bool = False
    warned: date | None = None
    spared: datetime | None = None
    """The time before which they are not removed."""
    holidays: frozenset[date] = frozenset()
    away_until: date | None = None
    leaving: bool = False
    defended: date = date.min
    """The day on which their last defence ended."""


class Ladder:
    def __init__(self, settings: PyramidSettings) -> None:
        settings.check()
        self.settings = settings
        self.order: list[int] = []
        self.members: dict[int, Membership] = {}
        """Everybody on the ladder, ranked or newcomer, in order of entry."""
        self.former: dict[int, Membership] = {}
        self.open: dict[int, Challenge] = {}
        """The open challenges and offers, by rising number."""
        self.outgoing: dict[int, int] = {}
        self.defending: dict[int, int] = {}
        self.last_number = 0

    def copy(self) -> "Ladder":
        made = copy(self)
        vars(made).update(
            {name: copy(part) for name, part in vars(self).items() if type(part) in (list, dict)}
        )
        return made

    def rank_of(self, player: int) -> int | None:
        return self.order.index(player) + 1 if player in self.order else None

    def ranks(self) -> dict[int, int]:
        return {player: rank for rank, player in enumerate(self.order, 1)}

    def newcomers(self) -> list[int]:
        ranked = set(self.order)
        return [player for player in self.members if player not in ranked]

    def engaged(self) -> set[int]:
        """The players who have an open challenge.

        Waiting challenges need no check, since their defender is already defending another.
        """
        return {*self.outgoing, *self.defending}

    def queue(self, defender: int) -> list[Challenge]:
        return [c for c in self.open.values() if c.defender == defender and c.status is Status.WAITING]

    def offers(self) -> list[Challenge]:
        return [challenge for challenge in self.open.values() if challenge.status is Status.OFFERED]

    def between(self, player: int, other: int) -> Challenge | None:
        issued = (self.open[self.outgoing[one]] for one in (player, other) if one in self.outgoing)
        return next((challenge for challenge in issued if {player, other} == set(challenge.players)), None)

    def apply(self, fact: Fact) -> Challenge | None:
        """Apply a fact, and return the challenge that it ended, if any."""
        match fact:
            case facts.Issued():
                self._issue(fact)
            # Like a visit, a reminder blocks no undo, so its challenge may be gone.
            case facts.Reminded(number):
                if number in self.open:
                    self.open[number] = self.open[number]._replace(reminded=True)
            case facts.Seen(player) | facts.Unlinked(player) if player not in self.members:
                pass
            case facts.OfChallenge():
                challenge = self.open.get(fact.number)
                require(challenge is not None and challenge.players == (fact.challenger, fact.defender))
                if isinstance(fact, facts.Ended):
                    return self._end(self.open.pop(fact.number), fact)
                self.open[fact.number] = self._advance(self.open[fact.number], fact)
            case facts.OfPlayer():
                require(fact.player in self.members)
                self._of_player(fact, self.members[fact.player])
            case facts.Joined(players, on, ranked):
                for player in players:
                    require(player not in self.members)
                    holidays = self.former.pop(player).holidays if player in self.former else frozenset()
                    self.members[player] = Membership(on, holidays=holidays)
                self.order += players if ranked else ()
            case facts.Reordered(shifts):
                require(all(self.order[shift.was - 1 :][:1] == [shift.player] for shift in shifts))
                was = sorted({shift.was for shift in shifts})
                require(was == sorted(shift.rank for shift in shifts) and min(was, default=0) > 0)
                for shift in shifts:
                    self.order[shift.rank - 1] = shift.player
            case facts.Postponed(until, numbers, players):
                self.open |= {n: self.open[n]._replace(spared=until) for n in numbers if n in self.open}
                self.members |= {
                    p: self.members[p]._replace(spared=until) for p in players if p in self.members
                }
            case facts.PyramidChanged(settings):
                settings.check()
                self.settings = settings
        return None

    def _issue(self, fact: facts.Issued) -> None:
        challenger, defender = fact.challenger, fact.defender
        require(fact.number > self.last_number and fact.terms.days in PACES and challenger != defender)
        require(challenger in self.members and defender in self.order)
        require(all(0 <= (rating or 0) <= MAX_RATING for rating in fact.ratings))
        if not fact.offer:
            require(challenger not in self.outgoing and not self.between(challenger, defender))
            self.outgoing[challenger] = fact.number
        self.last_number = fact.number
        status = Status.OFFERED if fact.offer else Status.WAITING
        entry = not fact.offer and challenger not in self.order
        self.open[fact.number] = Challenge(
            fact.number, challenger, defender, fact.terms, fact.on, status, entry, fact.ratings
        )

    def _advance(self, challenge: Challenge, fact: facts.OfChallenge) -> Challenge:
        match fact, challenge.status:
            case facts.BecameReady(), Status.WAITING if challenge.defender not in self.defending:
                self.defending[challenge.defender] = challenge.number
                return challenge._replace(status=Status.READY, ready=fact.on)
            case facts.Accepted(terms=terms), Status.READY if terms.days in PACES:
                return challenge._replace(status=Status.PLAYING, terms=terms, accepted=fact.on)
            case facts.Redated(ready=ready), _ if (ready is None) == (challenge.ready is None):
                return challenge._replace(issued=fact.on, ready=ready)
            case facts.Counted() as game, Status.PLAYING:
                return counted(challenge, game)
        raise Refusal("record.fact")

    def _end(self, challenge: Challenge, fact: facts.Ended) -> Challenge:
        require(fact.how in _ENDINGS[challenge.status])
        if challenge.status is not Status.OFFERED:
            del self.outgoing[challenge.challenger]
            for player in challenge.players:
                self._restart(player, fact.on)
        if challenge.ready:
            del self.defending[challenge.defender]
            self._change(challenge.defender, defended=fact.on)
        return concluded(challenge, fact)

    def _of_player(self, fact: facts.OfPlayer, member: Membership) -> None:
        player = fact.player
        match fact:
            case facts.Moved() | facts.Placed():
                require(self.rank_of(player) == fact.was)
                require(0 < fact.rank <= len(self.order) + (fact.was is None))
                if fact.was:
                    del self.order[fact.was - 1]
                self.order.insert(fact.rank - 1, player)
            case facts.TookLastRank():
                require(player not in self.order)
                self.order.append(player)
            case facts.Gone():
                require(not any(player in challenge.players for challenge in self.open.values()))
                self.former[player] = _end_holiday(self.members.pop(player), fact.on)
                if player in self.order:
                    self.order.remove(player)
            case facts.Leaving(wanted=wanted):
                self._change(player, leaving=wanted)
            case facts.WentAway(on=first, days=days):
                require(member.away_until is None and 0 < days <= 2 * HOLIDAY)
                holiday = [first + day * DAY for day in range(days)]
                self._change(
                    player, holidays=member.holidays.union(holiday), away_until=holiday[-1], warned=None
                )
            case facts.CameBack(on=last):
                require(member.away_until is not None)
                self.members[player] = _end_holiday(member, last)
                self._restart(player, last)
            case facts.Seen():
                self._change(player, has_account=True)
                self._restart(player, fact.on)
            case facts.Unlinked():
                self._change(player, has_account=False, warned=None)
            case facts.Warned():
                self._change(player, warned=fact.on)

    def _restart(self, player: int, on: date) -> None:
        self._change(player, active=max(self.members[player].active, on), warned=None)

    def _change(self, player: int, **changes: object) -> None:
        self.members[player] = self.members[player]._replace(**changes)  # type: ignore[arg-type]


def counted(challenge: Challenge, fact: facts.Counted) -> Challenge:
    require(challenge.accepted is not None and fact.game in GAMES and fact.result is not Result.ADJOURNED)
    before = challenge.games[fact.game - 1]
    require((before and before.result) == fact.was)
    return challenge.with_game(
        fact.game, PlayedGame(fact.result, fact.on, fact.link) if fact.result else None
    )


def concluded(challenge: Challenge, fact: facts.Ended | facts.Corrected) -> Challenge:
    if fact.how is Ending.FINISHED:
        require(all(challenge.games) and fact.winner == challenge.ahead())
    else:
        require(fact.winner in (challenge.players if fact.how in FORFEITS else (None,)))
    return challenge._replace(status=Status.ENDED, ending=fact.how, winner=fact.winner, ended=fact.on)


def _end_holiday(member: Membership, last: date) -> Membership:
    return member._replace(away_until=None, holidays=frozenset(day for day in member.holidays if day <= last))
