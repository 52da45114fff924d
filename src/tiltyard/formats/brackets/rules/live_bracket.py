"""A bracket in play: who sits where, and which later tables a correction clears."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import copy
from datetime import datetime
from heapq import heapify, heappop, heappush
from typing import Generic, NamedTuple, Self, TypeVar

from tiltyard.core.crosstable import NOBODY
from tiltyard.core.refusal import Refusal
from tiltyard.formats.brackets.rules.graph import Bracket, Source, Track, table_labels
from tiltyard.formats.brackets.rules.validation import check_bracket

G = TypeVar("G")


class Placing(NamedTuple):
    order: tuple[int, ...]
    """The player in each place, best first. Later seats are filled from this order."""
    places: Mapping[int, int]
    """Each player's place. Players who are level share a place."""


class Ruling(NamedTuple):
    order: tuple[int, ...]
    reason: str


class Sitting(NamedTuple, Generic[G]):
    """The current state of one table: its players, its games and its outcome."""

    seats: tuple[int | None, ...]
    """The player in each seat: None while that is not known, or `NOBODY` if the seat will stay empty."""
    opened: datetime
    """The time at which the table's players last changed."""
    games: tuple[G, ...] = ()
    ruling: Ruling | None = None
    title: str = ""
    minimum: int = 0
    gone: tuple[int, ...] = ()
    """The players who withdrew before the table was decided, the latest first."""
    outcome: Placing | None = None

    @property
    def filled(self) -> bool:
        return None not in self.seats

    @property
    def playing(self) -> bool:
        return self.outcome is None and self.filled

    @property
    def begun(self) -> bool:
        return bool(self.games or self.ruling)

    @property
    def expected(self) -> int:
        """The number who will play here, including those who are still to come."""
        return len(self.seats) - len(self.gone)

    @property
    def seated(self) -> tuple[int, ...]:
        return tuple(player for player in self.seats if player)

    @property
    def players(self) -> tuple[int, ...]:
        return tuple(player for player in self.seats if player and player not in self.gone)


class LiveBracket(Generic[G]):
    """A bracket with its draw and the current state of every table.

    It is immutable: each change returns a new one and settles only the tables that it affects, so an action
    is cheap to try out.
    """

    def __init__(
        self,
        bracket: Bracket,
        draw: tuple[int, ...],
        at: datetime,
        judge: Callable[[Sitting[G], int], Placing | None],
        titles: Iterable[str] = (),
    ) -> None:
        """Seat the draw. `judge` decides a filled table, given the number who advance from it."""
        check_bracket(bracket, len(draw))
        self.bracket, self.draw, self._judge = bracket, draw, judge
        self.labels = table_labels(bracket)
        self.indexes = {label: index for index, label in enumerate(self.labels)}
        self.finals = [index for index in range(len(bracket.tables)) if self.track(index) is Track.FINAL]
        self.feeds: list[set[int]] = [set() for _table in bracket.tables]
        self.first_tables: dict[int, int] = {}
        """The index of the first table for each place in the draw. Places count from 0."""
        self.boards: list[int] = []
        """Each table's number in its round."""
        for index, table in enumerate(bracket.tables):
            follows = index and bracket.tables[index - 1].round == table.round
            self.boards.append(self.boards[-1] + 1 if follows else 1)
            for place, source in table.seats:
                if source is None:
                    self.first_tables[place - 1] = index
                else:
                    self.feeds[source].add(index)
        self.withdrawn: tuple[int, ...] = ()
        """The players who have withdrawn, the latest first."""
        named = iter(titles)
        self.sittings: list[Sitting[G]] = [
            Sitting((None,) * len(t.seats), at, title=next(named, "")) for t in bracket.tables
        ]
        self.cleared: list[int] = []
        """The tables that lost their games and rulings in the last revision, since their players changed."""
        self._settle(range(len(self.sittings)), at)

    def track(self, index: int) -> Track:
        return self.bracket.rounds[self.bracket.tables[index].round].track

    def find(self, text: str) -> int:
        """The index of the table with this typed id. If a round has one table, the round's name is enough."""
        typed = re.sub(r"^FINAL\s*", "F", text.strip().upper()).replace("THIRD", "3RD").replace("3RD", "3rd")
        if typed in self.indexes:
            return self.indexes[typed]
        if f"{typed}.1" in self.indexes and f"{typed}.2" not in self.indexes:
            return self.indexes[f"{typed}.1"]
        raise Refusal("table.unknown", text=text, first=self.labels[0], last=self.labels[-1])

    def unneeded(self, index: int) -> bool:
        return index in self.finals[1:] and self.sittings[index].seats == (NOBODY, NOBODY)

    @property
    def champion(self) -> int | None:
        """The winner of the last final: None until it is decided, or `NOBODY` if everybody has forfeited."""
        last = self.finals[0] if self.unneeded(self.finals[-1]) else self.finals[-1]
        return outcome.order[0] if (outcome := self.sittings[last].outcome) else None

    @property
    def finished(self) -> bool:
        return self.champion is not None and all(sitting.outcome for sitting in self.sittings)

    def last_tables(self) -> dict[int, int]:
        """The index of the table where each player sits, or sat last."""
        return {player: index for index, sitting in enumerate(self.sittings) for player in sitting.seated}

    def after(self, index: int) -> Iterator[int]:
        """The index of every table that this one leads to, directly or through others."""
        ahead, seen = [index], {index}
        while ahead:
            fresh = self.feeds[ahead.pop()] - seen
            seen |= fresh
            ahead += fresh
            yield from fresh

    def with_sitting(self, index: int, sitting: Sitting[G], at: datetime) -> Self:
        made = self._copy()
        made.sittings[index] = sitting
        made._settle([index], at)
        return made

    def with_swap(self, one: int, other: int, at: datetime) -> Self:
        made = self._copy()
        made.draw = tuple({one: other, other: one}.get(player, player) for player in self.draw)
        made._settle({self.first_table(one), self.first_table(other)}, at)
        return made

    def first_table(self, player: int) -> int:
        return self.first_tables[self.draw.index(player)]

    def without(self, player: int, at: datetime) -> Self:
        made = self._copy()
        made.withdrawn = (player, *self.withdrawn)
        made._settle([self.last_tables()[player]], at)
        return made

    def in_the_way(self) -> list[int]:
        """The tables that block a correction: those it cleared that no other cleared table feeds."""
        cleared = set(self.cleared)
        behind = {later for index in cleared for later in self.feeds[index]}
        return sorted(cleared - behind)

    def _copy(self) -> Self:
        made = copy(self)
        made.sittings, made.cleared = self.sittings.copy(), []
        return made

    def _settle(self, changed: Iterable[int], at: datetime) -> None:
        """Decide these tables again, and refill or empty the seats after them."""
        forced = set(changed)
        queued, queue = set(forced), list(forced)
        heapify(queue)
        while queue:
            index = heappop(queue)
            sitting, seats = self.sittings[index], self._seats(index)
            if seats == sitting.seats and index not in forced:
                continue
            if set(seats) != set(sitting.seats):
                if sitting.begun:
                    self.cleared.append(index)
                sitting = Sitting(seats, at, title=sitting.title, minimum=sitting.minimum)
            self.sittings[index] = self._judged(sitting._replace(seats=seats), index)
            for later in self.feeds[index] - queued:
                queued.add(later)
                heappush(queue, later)

    def _seats(self, index: int) -> tuple[int | None, ...]:
        seats = tuple(map(self.holder, self.bracket.tables[index].seats))
        if index in self.finals[1:] and None not in seats and seats[0] != self._challenger():
            return NOBODY, NOBODY
        return seats

    def _challenger(self) -> int | None:
        """The finalist who has lost before."""
        return self.sittings[self.finals[0]].seats[1]

    def holder(self, source: Source) -> int | None:
        if source.table is None:
            return self.draw[source.place - 1]
        outcome = self.sittings[source.table].outcome
        return outcome.order[source.place - 1] if outcome else None

    def _judged(self, sitting: Sitting[G], index: int) -> Sitting[G]:
        advance = self.bracket.tables[index].advance
        # A later withdrawal does not change a table that stays decided.
        if sitting.outcome and (outcome := self._judge(sitting, advance)):
            return sitting._replace(outcome=outcome)
        sitting = sitting._replace(gone=tuple(p for p in self.withdrawn if p in sitting.seats))
        return sitting._replace(outcome=self._judge(sitting, advance) if sitting.filled else None)
