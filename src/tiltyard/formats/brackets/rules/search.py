"""The search for a tier's plans: by rising number of rounds, and within that by rising number of tables.

It goes only through queues from which the final can be reached, and stops where too many tables are used.
"""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from tiltyard.formats.brackets.rules.graph import Track
from tiltyard.formats.brackets.rules.order import TRACKS, Node, PlanGroup
from tiltyard.formats.brackets.rules.reach import Effort, Queues, Reach, holds
from tiltyard.formats.brackets.rules.shapes import Cut

SEARCH_STEPS = 8_000_000


class FirstRound(NamedTuple):
    """The constraints on a plan's first round."""

    cuts: Sequence[Cut]
    late: int
    """The number of late byes that every plan has."""
    shape: tuple[int, ...] = ()
    """The only shape that is allowed, or empty for any."""


class Search:
    """A search for the plans that have at least one round before the final."""

    def __init__(self, reach: Reach, start: FirstRound) -> None:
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
        """The fewest losses that the upper and the lower track must still have before the final."""
        sizes = self.shapes.sizes
        out = max(0, queues.upper + queues.lower - sizes[-1])
        return (max(0, queues.upper - sizes[0] + 1), out) if self.reach.double else (out, 0)

    def _fewest_tables(self, queues: Queues, rounds: int) -> int:
        """A lower bound on the number of tables still to be played, including the final."""
        upper, lower = self._losses_due(queues)
        most = self.shapes.most_losers
        return max(rounds, 1 - -upper // most - -lower // most)

    def lengths(self) -> Iterator[int]:
        """The numbers of rounds that plans can have, in rising order."""
        effort = Effort(SEARCH_STEPS)
        firsts = {self._after(self.root, Track.UPPER, cut) for cut in self.start.cuts}
        ever = self.reach.ever(self.start.late, effort)
        firsts = {queues for queues in firsts if holds(ever, queues)}
        for rounds in count(1) if firsts else ():
            grids = [
                self.reach.within(rounds, late, Track.UPPER, effort) for late in range(self.root.late + 1)
            ]
            if any(holds(grids[-1], queues) for queues in firsts):
                yield rounds + 1
            elif rounds > 1 and not any(grids):
                return

    def with_fewest_byes(self, rounds: int) -> "Search":
        """This search, narrowed to the fewest first-round byes that any plan of `rounds` rounds has."""
        grid = self.reach.within(rounds - 1, self.root.late, Track.UPPER, Effort(SEARCH_STEPS))
        cuts = [cut for cut in self.start.cuts if holds(grid, self._after(self.root, Track.UPPER, cut))]
        fewest = min(cut.byes for cut in cuts)
        return Search(self.reach, self.start._replace(cuts=[cut for cut in cuts if cut.byes == fewest]))

    def groups(self, lengths: Iterator[int]) -> Iterator[PlanGroup]:
        """The groups of plans with these numbers of rounds, in order.

        The numbers must come from `lengths()`.
        """
        effort = Effort(SEARCH_STEPS)
        for rounds in lengths:
            grid = self.reach.within(rounds - 1, self.root.late, Track.UPPER, effort)
            least = min(
                cut.tables + self._fewest_tables(after, rounds - 1)
                for cut in self.start.cuts
                if holds(grid, after := self._after(self.root, Track.UPPER, cut))
            )
            done, limit, more = 0, least, True
            while more:
                root, more = self._explored(rounds, limit, effort)
                fresh = sorted(tables for tables in root.ways if tables > done)
                yield from (
                    PlanGroup(self.shapes, root, self.start.shape, rounds, tables) for tables in fresh
                )
                done, limit = limit, limit + 1 + (limit - least) // 2

    def _explored(self, rounds: int, limit: int, effort: Effort) -> tuple[Node, bool]:
        """The graph of all plans with `rounds` rounds and up to `limit` tables.

        Returns its root, and whether a higher limit may give more plans.
        """
        layers, more = [[Node(self.root, 0)]], False
        for left in range(rounds - 1, 0, -1):
            grids = {
                track: [self.reach.within(left, late, track, effort) for late in range(self.root.late + 1)]
                for track in TRACKS
            }
            reached: dict[Queues, Node] = {}
            for node in layers[-1]:
                queues, steps = node.queues, 0
                spare = (limit - node.used - 1) * self.shapes.most_losers - sum(self._losses_due(queues))
                for track in TRACKS:
                    for cut in self._cuts(queues, track):
                        if cut.waste > spare:
                            more = True
                            break
                        steps += 4
                        after = self._after(queues, track, cut)
                        if not holds(grids[track][after.late], after):
                            continue
                        used = node.used + cut.tables
                        if used + self._fewest_tables(after, left) > limit:
                            more = True
                            continue
                        if (target := reached.get(after)) is None:
                            target = reached[after] = Node(after, used)
                        target.used = min(target.used, used)
                        node.moves[track, cut] = target
                effort.spend(steps + 8 * len(node.moves))
            layers.append(list(reached.values()))
        for node in layers.pop():
            node.ways = {1: 1}
        for layer in reversed(layers):
            for node in layer:
                more |= self._total(node, limit - node.used, effort)
        return layers[0][0], more

    def _total(self, node: Node, limit: int, effort: Effort) -> bool:
        """Count the node's ways to finish within `limit` tables, and return whether any needed more."""
        over = False
        node.moves = {move: target for move, target in node.moves.items() if target.ways}
        for (_track, cut), target in node.moves.items():
            shapes = self._shape_count(node.queues, cut)
            effort.spend(len(target.ways))
            for tables, ways in target.ways.items():
                if (tables := tables + cut.tables) <= limit:
                    node.ways[tables] = node.ways.get(tables, 0) + shapes * ways
                else:
                    over = True
        return over
