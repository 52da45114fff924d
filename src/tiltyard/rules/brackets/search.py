"""The plans of one tier, in order. They are counted first, so that any number of them can be skipped."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from tiltyard.rules.brackets.graph import Track
from tiltyard.rules.brackets.plan import Plan, PlanRound, final_of
from tiltyard.rules.brackets.reach import Effort, Queues, Reach
from tiltyard.rules.brackets.shapes import Cut

SEARCH_STEPS = 8_000_000

_TRACKS = (Track.UPPER, Track.LOWER)


class Start(NamedTuple):
    """What the first round may be."""

    cuts: Sequence[Cut]
    late: int
    """The late byes of every plan."""
    shape: tuple[int, ...] = ()
    """The only one allowed, if any."""


class _Node:
    """Queues at some point of a plan."""

    __slots__ = ("moves", "queues", "used", "ways")

    def __init__(self, queues: Queues, used: int) -> None:
        self.queues = queues
        self.used = used
        """The fewest tables that lead here."""
        self.moves: list[tuple[Track, Cut, _Node]] = []
        self.ways: dict[int, int] = {}
        """How many ways there are to finish, by their number of tables."""


class Search:
    """Of plans with at least one round before the final."""

    def __init__(self, reach: Reach, start: Start) -> None:
        self.reach = reach
        self.shapes = reach.shapes
        self.start = start
        self.root = Queues(self.shapes.players, 0, start.late)

    def _after(self, queues: Queues, track: Track, cut: Cut) -> Queues:
        upper, lower, late = queues
        losers = cut.losers
        if queues is not self.root:
            late -= cut.byes
        if track is Track.LOWER:
            return Queues(upper, lower - losers, late)
        return Queues(upper - losers, lower + losers if self.reach.double else 0, late)

    def _cuts(self, queues: Queues, track: Track) -> Sequence[Cut]:
        if queues is self.root:
            return self.start.cuts if track is Track.UPPER else ()
        queue = queues.upper if track is Track.UPPER else queues.lower
        return self.shapes.cuts(queue, min(queues.late, self.reach.most_late))

    def _shape_count(self, queues: Queues, cut: Cut) -> int:
        return 1 if queues is self.root and self.start.shape else self.shapes.count_of(cut)

    def _losses_due(self, queues: Queues) -> tuple[int, int]:
        """The fewest that each track must still see before the final."""
        sizes = self.shapes.sizes
        out = max(0, queues.upper + queues.lower - sizes[-1])
        return (max(0, queues.upper - sizes[0] + 1), out) if self.reach.double else (out, 0)

    def _fewest_tables(self, queues: Queues, rounds: int) -> int:
        """A bound from below, with the final."""
        upper, lower = self._losses_due(queues)
        most = self.shapes.most_losers
        return max(rounds, 1 - -upper // most - -lower // most)

    def lengths(self) -> Iterator[int]:
        """The numbers of rounds that plans have, rising."""
        effort = Effort(SEARCH_STEPS)
        firsts = {self._after(self.root, Track.UPPER, cut) for cut in self.start.cuts}
        ever = self.reach.ever(self.start.late, effort)
        firsts = {queues for queues in firsts if ever.get(queues.upper, 0) >> queues.lower & 1}
        for rounds in count(1) if firsts else ():
            grids = [
                self.reach.within(rounds, late, Track.UPPER, effort) for late in range(self.root.late + 1)
            ]
            if any(grids[-1].get(upper, 0) >> lower & 1 for upper, lower, _late in firsts):
                yield rounds + 1
            elif rounds > 1 and not any(grids):
                return

    def listed(self, lengths: Iterator[int], skip: int = 0) -> Iterator[Plan]:
        effort = Effort(SEARCH_STEPS)
        for rounds in lengths:
            least = self._fewest_tables(self.root, rounds)
            done, limit, more = 0, least, True
            while more:
                root, more = self._explored(rounds, limit, effort)
                for tables, ways in sorted(root.ways.items()):
                    if tables > done:
                        if skip < ways:
                            yield from self._plans(root, tables, skip)
                        skip = max(0, skip - ways)
                done, limit = limit, limit + 1 + (limit - least) // 2

    def _explored(self, rounds: int, limit: int, effort: Effort) -> tuple[_Node, bool]:
        """All plans of so many rounds and up to `limit` tables, and whether more tables may give more."""
        layers, more = [[_Node(self.root, 0)]], False
        for left in range(rounds - 1, 0, -1):
            grids = {
                track: [self.reach.within(left, late, track, effort) for late in range(self.root.late + 1)]
                for track in _TRACKS
            }
            reached: dict[Queues, _Node] = {}
            for node in layers[-1]:
                queues, steps = node.queues, 0
                spare = (limit - node.used - 1) * self.shapes.most_losers - sum(self._losses_due(queues))
                for track in _TRACKS:
                    for cut in self._cuts(queues, track):
                        if cut.waste > spare:
                            more = True
                            break
                        steps += 4
                        after = self._after(queues, track, cut)
                        if not grids[track][after.late].get(after.upper, 0) >> after.lower & 1:
                            continue
                        used = node.used + cut.tables
                        if used + self._fewest_tables(after, left) > limit:
                            more = True
                            continue
                        if (target := reached.get(after)) is None:
                            target = reached[after] = _Node(after, used)
                        target.used = min(target.used, used)
                        node.moves.append((track, cut, target))
                effort.spend(steps + 8 * len(node.moves))
            layers.append(list(reached.values()))
        for node in layers.pop():
            node.ways = {1: 1}
        for layer in reversed(layers):
            for node in layer:
                more |= self._total(node, limit - node.used, effort)
        return layers[0][0], more

    def _total(self, node: _Node, limit: int, effort: Effort) -> bool:
        """Add up its ways of at most `limit` tables, and say whether any were over that."""
        over = False
        node.moves = [move for move in node.moves if move[2].ways]
        for _track, cut, target in node.moves:
            shapes = self._shape_count(node.queues, cut)
            effort.spend(len(target.ways))
            for tables, ways in target.ways.items():
                if (tables := tables + cut.tables) <= limit:
                    node.ways[tables] = node.ways.get(tables, 0) + shapes * ways
                else:
                    over = True
        return over

    def _plans(self, node: _Node, tables: int, skip: int) -> Iterator[Plan]:
        """The ways to finish with just so many tables, but for the first `skip`."""
        if not node.moves:
            yield (final_of(node.queues.upper + node.queues.lower),)
        for track in _TRACKS:
            targets = {cut: target for its_track, cut, target in node.moves if its_track is track}
            weights = {
                cut: ways for cut, target in targets.items() if (ways := target.ways.get(tables - cut.tables))
            }
            fixed = self.start.shape if node.queues is self.root else ()
            for shape, cut, within in self._rounds(weights, fixed, self.shapes.sizes, skip):
                round_ = PlanRound(track, shape, cut.advance, cut.byes)
                for rest in self._plans(targets[cut], tables - cut.tables, within):
                    yield (round_, *rest)
            skip = max(0, skip - sum(self._shape_count(node.queues, c) * w for c, w in weights.items()))

    def _rounds(
        self, weights: dict[Cut, int], shape: tuple[int, ...], sizes: tuple[int, ...], skip: int
    ) -> Iterator[tuple[tuple[int, ...], Cut, int]]:
        """The shapes that begin so, largest first, each with a cut and how many of its plans to skip."""
        seated = sum(shape)
        if all(cut.seated == seated for cut in weights):
            for cut in sorted(weights, key=lambda cut: cut.advance):
                if skip < weights[cut]:
                    yield shape, cut, skip
                skip = max(0, skip - weights[cut])
            return
        size = sizes[-1]
        for times in range(max(cut.seated - seated for cut in weights) // size, -1, -1):
            seats, tables = seated + times * size, len(shape) + times
            fitting = {
                cut: shapes
                for cut in weights
                if (size > cut.advance or not times)
                and (
                    shapes := self.shapes.count(
                        cut.seated - seats, cut.tables - tables, cut.advance, size - 1
                    )
                )
            }
            plans = sum(shapes * weights[cut] for cut, shapes in fitting.items())
            if skip < plans:
                kept = {cut: weights[cut] for cut in fitting}
                yield from self._rounds(kept, shape + (size,) * times, sizes[:-1], skip)
            skip = max(0, skip - plans)
