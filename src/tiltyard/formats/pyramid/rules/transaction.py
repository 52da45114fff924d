"""Collects the facts of one decision.

Each is applied to a copy of the ladder, so the next can build on it.
"""

from collections.abc import Collection, Mapping
from datetime import date
from typing import Any

from tiltyard.core.format import Decision, Fact, Moment
from tiltyard.core.refusal import Notice, Refusal
from tiltyard.formats.pyramid.rules import facts
from tiltyard.formats.pyramid.rules.challenge import DECISIVE, Challenge, Ending, Status
from tiltyard.formats.pyramid.rules.ladder import Membership
from tiltyard.formats.pyramid.rules.past import move_after
from tiltyard.formats.pyramid.rules.state import PyramidState


class Transaction:
    def __init__(self, state: PyramidState, moment: Moment) -> None:
        self.state = state
        """The state before the decision, which is not changed."""
        self.ladder = state.ladder.copy()
        self.now, self.site = moment.now, moment.site
        self.today = state.day_of(moment.now)
        self.facts: list[Fact] = []
        self.notices: list[Notice] = []

    def member(self, player: int) -> Membership:
        if player not in self.ladder.members:
            raise Refusal("player.unknown")
        return self.ladder.members[player]

    def earlier(self, day: date | None) -> date:
        """The day on which something happened: the given one, checked, or else today."""
        if day and day > self.today:
            raise Refusal("date.future", text=day.isoformat())
        if day and day.year <= 1900:
            raise Refusal("date.unreadable", text=day.isoformat())
        return day or self.today

    def add(self, fact: Fact) -> Challenge | None:
        self.facts.append(fact)
        over = isinstance(fact, facts.OfChallenge) and fact.number in self.state.past.ended
        return None if over else self.ladder.apply(fact)

    def tell(
        self, kind: type[facts.OfChallenge], challenge: Challenge, on: date | None = None, **more: Any
    ) -> Challenge | None:
        return self.add(kind(challenge.number, *challenge.players, on or self.today, **more))

    def end(
        self, challenge: Challenge, how: Ending, winner: int | None = None, on: date | None = None
    ) -> None:
        """End a challenge, and move the player whom its result moves. Every challenge ends through here."""
        ended = self.tell(facts.Ended, challenge, on, how=how, winner=winner)
        assert ended
        if how in DECISIVE and (move := move_after(self.ladder.order, ended)):
            player, rank = move
            self.add(facts.Moved(player, on or self.today, rank, self.ladder.rank_of(player)))

    def void_outgoing(self, going: Collection[int]) -> None:
        """Void the challenges issued by those who are going.

        Do it first, so only those who stay win forfeits.
        """
        for challenge in [c for c in self.ladder.open.values() if c.challenger in going]:
            self.end(challenge, Ending.VOID)

    def remove(self, going: Mapping[int, facts.Departure]) -> None:
        self.void_outgoing(going)
        against = [c for c in self.ladder.open.values() if c.defender in going]
        for challenge in sorted(against, key=lambda c: c.ready is None):
            if challenge.ready:
                self.end(challenge, Ending.LEFT, challenge.challenger)
            else:
                self.end(challenge, Ending.VOID)
        for player, why in going.items():
            self.add(facts.Gone(player, self.today, why))

    def promote_waiting(self) -> None:
        """Make the earliest waiting challenge of each free defender ready."""
        for challenge in [c for c in self.ladder.open.values() if c.status is Status.WAITING]:
            if challenge.defender not in self.ladder.defending:
                self.tell(facts.BecameReady, challenge)

    def done(self) -> Decision:
        self.promote_waiting()
        engaged = self.ladder.engaged()
        self.remove(
            {
                p: facts.Departure.LEFT
                for p, m in self.ladder.members.items()
                if m.leaving and p not in engaged
            }
        )
        return Decision(self.facts, self.notices)
