"""The rounds that a queue of players can play at tables of certain sizes.

A set of small numbers is held as the bits of an int.
"""

from collections.abc import Collection, Iterator
from typing import NamedTuple

_WIDTH = 80  # bits for a count of shapes: 512 has fewer than 2^73 partitions


class Cut(NamedTuple):
    """The figures of a round without its exact shape.

    All shapes with these figures lead to the same queues.
    """

    waste: int
    """How many more players would lose if the tables were the largest allowed, and the fewest advanced."""
    tables: int
    advance: int
    seated: int
    byes: int

    @property
    def losers(self) -> int:
        return self.seated - self.tables * self.advance


def members(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


class Shapes:
    def __init__(self, players: int, sizes: tuple[int, ...], advances: Collection[int] = ()) -> None:
        """Tabulate the rounds for these `sizes`, in rising order.

        Empty `advances` lets any number advance.
        """
        self.players = players
        self.sizes = sizes
        allowed = [a for a in range(1, sizes[-1]) if not advances or a in advances]
        self.most_losers = sizes[-1] - min(allowed, default=1)
        """The most players who can lose at one table."""
        self.seating = [0] * (players + 1)
        """For each number who advance from a round, the set of numbers that the round can have seated."""
        self._seats = {advance: self._seats_by_tables(advance) for advance in allowed}
        for advance, by_tables in self._seats.items():
            for tables, seats in enumerate(by_tables, 1):
                self.seating[tables * advance] |= seats
        self._cuts: dict[tuple[int, int], list[Cut]] = {}
        self._series: dict[tuple[int, ...], list[int]] = {}
        self._counts: dict[tuple[int, int, int, int], int] = {}

    def _seats_by_tables(self, advance: int) -> list[int]:
        found, seats = list[int](), 1
        while True:
            before, seats = seats, 0
            for size in self.sizes:
                if size > advance:
                    seats |= before << size
            seats &= (2 << self.players) - 1
            if not seats:
                return found
            found.append(seats)

    def cuts(self, queue: int, most_byes: int) -> list[Cut]:
        """The cuts that a queue can play with up to `most_byes` byes, the least wasteful first."""
        if (queue, most_byes) not in self._cuts:
            self._cuts[queue, most_byes] = sorted(
                Cut(tables * (self.most_losers + advance) - seated, tables, advance, seated, queue - seated)
                for seated in range(max(queue - most_byes, self.sizes[0]), queue + 1)
                for advance, by_tables in self._seats.items()
                for tables in range(
                    -(-seated // self.sizes[-1]), min(len(by_tables), seated // (advance + 1)) + 1
                )
                if by_tables[tables - 1] >> seated & 1
            )
        return self._cuts[queue, most_byes]

    def count_of(self, cut: Cut) -> int:
        return self.count(cut.seated, cut.tables, cut.advance, self.sizes[-1])

    def count(self, seated: int, tables: int, advance: int, largest: int) -> int:
        """The number of shapes with these totals, whose tables are above `advance` and at most `largest`."""
        key = (seated, tables, advance, largest)
        if key not in self._counts:
            sizes = tuple(size for size in self.sizes if advance < size <= largest)
            if not sizes or not 0 <= tables * sizes[0] <= seated <= tables * sizes[-1]:
                return int(seated == tables == 0)
            spare = seated - tables * sizes[0]
            self._counts[key] = self._packed(sizes, tables) >> spare * _WIDTH & (1 << _WIDTH) - 1
        return self._counts[key]

    def _packed(self, sizes: tuple[int, ...], tables: int) -> int:
        """The counts of all shapes with this many tables, packed side by side into one int.

        They are indexed by the number of seats beyond those of the smallest shape.
        """
        if len(sizes) == 1:
            return 1
        series = self._series.setdefault(sizes, [1])
        for more in range(len(series), tables + 1):
            with_largest = series[-1] << (sizes[-1] - sizes[0]) * _WIDTH
            within_field = (1 << (self.players - more * sizes[0] + 1) * _WIDTH) - 1
            series.append(self._packed(sizes[:-1], more) + with_largest & within_field)
        return series[tables]
