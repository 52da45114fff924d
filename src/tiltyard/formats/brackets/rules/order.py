"""Orders the plans that have equal numbers of rounds and tables.

They are counted first, so any number of them can be skipped without being listed.
"""

from collections.abc import Iterator
from typing import NamedTuple

from tiltyard.formats.brackets.rules.graph import Track
from tiltyard.formats.brackets.rules.plan import Plan, PlanRound, final_of
from tiltyard.formats.brackets.rules.reach import Queues
from tiltyard.formats.brackets.rules.shapes import Cut, Shapes

TRACKS = (Track.UPPER, Track.LOWER)

_Weights = dict[Cut, int]
"""For each cut, the number of plans that follow any one of its shapes."""


class Node:
    """A state of the search: the queues at some point of a plan, and the rounds that can follow."""

    __slots__ = ("moves", "queues", "used", "ways")

    def __init__(self, queues: Queues, used: int) -> None:
        self.queues = queues
        self.used = used
        """The fewest tables with which this state can be reached."""
        self.moves: dict[tuple[Track, Cut], Node] = {}
        self.ways: dict[int, int] = {}
        """How many ways there are to finish, by their number of tables."""


class PlanGroup(NamedTuple):
    """All the plans with a given number of rounds and of tables.

    They are compared round by round: upper comes before lower, then the larger shape comes first, then the
    round from which fewer advance.
    """

    shapes: Shapes
    root: Node
    first: tuple[int, ...]
    """The only shape that the first round may have, if any."""
    rounds: int
    tables: int

    @property
    def size(self) -> int:
        return self.root.ways[self.tables]

    def plans(self, skip: int) -> Iterator[Plan]:
        if not self.root.moves:
            yield (final_of(self.root.queues.upper + self.root.queues.lower),)
        for track in TRACKS:
            weights = self._weights(track)
            for shape, cut, within in self._rounds(weights, self.first, self.shapes.sizes, skip):
                round_ = PlanRound(track, shape, cut.advance, cut.byes)
                yield from ((round_, *rest) for rest in self._after(track, cut).plans(within))
            skip = max(0, skip - self._completed(weights, self.first, self.shapes.sizes[-1]))

    def before(self, plan: Plan) -> int:
        """The number of this group's plans that come before `plan`, which is one of them."""
        track, shape, advance, _byes = plan[0]
        if track is Track.FINAL:
            return 0
        weights, sizes = self._weights(track), self.shapes.sizes
        earlier = self._completed(self._weights(Track.UPPER), (), sizes[-1]) if track is Track.LOWER else 0
        for at, size in enumerate((*shape, 0)):
            # Count the plans whose shape begins the same, and then has a larger table.
            largest = shape[at - 1] if at else sizes[-1]
            if size < largest:
                earlier += self._completed(weights, shape[:at], largest)
                earlier -= self._completed(weights, shape[:at], size)
        alike = {cut.advance: cut for cut in weights if (cut.seated, cut.tables) == (sum(shape), len(shape))}
        earlier += sum(weights[cut] for fewer, cut in alike.items() if fewer < advance)
        return earlier + self._after(track, alike[advance]).before(plan[1:])

    def _weights(self, track: Track) -> _Weights:
        return {
            cut: ways
            for (its_track, cut), target in self.root.moves.items()
            if its_track is track and (ways := target.ways.get(self.tables - cut.tables))
        }

    def _after(self, track: Track, cut: Cut) -> "PlanGroup":
        return PlanGroup(
            self.shapes, self.root.moves[track, cut], (), self.rounds - 1, self.tables - cut.tables
        )

    def _endings(self, cuts: _Weights, shape: tuple[int, ...], largest: int) -> dict[Cut, int]:
        """For each cut, how many of its shapes begin with `shape` and go on with tables up to `largest`."""
        seated, tables = sum(shape), len(shape)
        return {
            cut: endings
            for cut in cuts
            if (not shape or shape[-1] > cut.advance)
            and (endings := self.shapes.count(cut.seated - seated, cut.tables - tables, cut.advance, largest))
        }

    def _completed(self, weights: _Weights, shape: tuple[int, ...], largest: int) -> int:
        return sum(endings * weights[cut] for cut, endings in self._endings(weights, shape, largest).items())

    def _rounds(
        self, weights: _Weights, shape: tuple[int, ...], sizes: tuple[int, ...], skip: int
    ) -> Iterator[tuple[tuple[int, ...], Cut, int]]:
        """The shapes that begin with `shape`, largest first, each with a cut and how many plans to skip."""
        seated = sum(shape)
        if all(cut.seated == seated for cut in weights):
            for cut in sorted(weights, key=lambda cut: cut.advance):
                if skip < weights[cut]:
                    yield shape, cut, skip
                skip = max(0, skip - weights[cut])
            return
        size = sizes[-1]
        for times in range(max(cut.seated - seated for cut in weights) // size, -1, -1):
            longer = shape + (size,) * times
            fitting = self._endings(weights, longer, size - 1)
            plans = sum(endings * weights[cut] for cut, endings in fitting.items())
            if skip < plans:
                yield from self._rounds({cut: weights[cut] for cut in fitting}, longer, sizes[:-1], skip)
            skip = max(0, skip - plans)
