"""Represents all the cheapest matchings at once, and narrows them choice by choice until one is left."""

from collections.abc import Sequence

from tiltyard.core.matching.masks import Graph, Mates, lowest, mask_of, members, span
from tiltyard.core.matching.unweighted import Matching
from tiltyard.core.matching.weighted import Costs, Solution, cheapest


class Optimum:
    """The cheapest matchings that agree with the choices so far. `mates` is always one of them.

    A choice is first tried on the tight edges alone, which is quick and, without odd sets, exact. Only
    when the result leaves an odd set twice is a weighted problem solved again.
    """

    def __init__(self, solution: Solution) -> None:
        self.open = mask_of(solution.mates)
        self._adopt(solution)

    def _adopt(self, solution: Solution) -> None:
        self.mates, self._edges, self._odd_sets = solution

    def forbid(self, these: int, those: int, afresh: int = 0) -> bool:
        """Keep the matchings with no pair between two sets. If there are none, change nothing.

        Matching the vertices of `afresh` anew, in order, comes close to what `settle` will give them.
        """
        edges = dict(self._edges)
        _cut(edges, these & self.open, those & self.open)
        matching = Matching(edges, self.open)
        matching.mates, matching.singles = dict(self.mates), 0
        if any(those >> self.mates[vertex] & 1 for vertex in members(these & self.open)):
            matching.release((these | afresh) & self.open)
            if not matching.complete():
                return False
        solution: Solution | None = Solution(matching.mates, edges, self._odd_sets)
        if self._costs_more(self.mates, matching.mates):
            solution = self._solve(edges, [self.open], [[0]])
        if solution is None or self._costs_more(self.mates, solution.mates):
            return False
        self._adopt(solution)
        return True

    def preferring(self, classes: Sequence[int], costs: Costs) -> Mates:
        """The cheapest of these matchings by a further table of costs."""
        solution = self._solve(self._edges, classes, costs)
        assert solution is not None
        return solution.mates

    def settle(self, vertex: int) -> int:
        """Give `vertex` the lowest partner it can have, and take the pair out."""
        while (first := lowest(self._edges[vertex] & self.open)) != self.mates[vertex]:
            before = dict(self.mates) if self._odd_sets else self.mates
            if self._reroute(vertex, first) and self._costs_more(before, self.mates):
                self.mates = before
                self._bisect(vertex)
        del self.mates[vertex], self.mates[first]
        pair = 1 << vertex | 1 << first
        self.open ^= pair
        if self._odd_sets:
            self._shrink_odd_sets(pair)
        return first

    def _reroute(self, vertex: int, wanted: int) -> bool:
        """Try to pair the two. If that fails, drop the edges which the failure shows to be useless."""
        matching = Matching(self._edges, 0)
        matching.mates = self.mates
        left, jilted = self.mates[vertex], self.mates[wanted]
        matching.split(vertex)
        matching.split(wanted)
        others = self.open ^ 1 << vertex
        if matching.augment(left, others ^ 1 << wanted) is None:
            matching.join(vertex, wanted)
            return True
        matching.join(wanted, jilted)
        tree = matching.augment(left, others)
        assert tree is not None
        matching.join(vertex, left)
        _cut(self._edges, tree.inner | 1 << vertex, self.open ^ tree.outer)
        return False

    def _bisect(self, vertex: int) -> None:
        own = 1 << vertex
        while earlier := members(self._edges[vertex] & self.open & span(0, self.mates[vertex])):
            half = span(0, earlier[(len(earlier) - 1) // 2] + 1)
            if not self.forbid(own, ~half):
                self.forbid(own, half)

    def _shrink_odd_sets(self, pair: int) -> None:
        kept = []
        for odd_set in self._odd_sets:
            rest = odd_set & self.open
            if (odd_set & pair).bit_count() == 1:
                _cut(self._edges, rest, self.open ^ rest)
            elif rest & (rest - 1):
                kept.append(rest)
        self._odd_sets = kept

    def _costs_more(self, before: Mates, after: Mates) -> bool:
        if not self._odd_sets:
            return False
        changed = after.items() - before.items()
        return any(
            sum((odd_set >> new & 1) - (odd_set >> before[a] & 1) for a, new in changed if odd_set >> a & 1)
            for odd_set in self._odd_sets
        )

    def _solve(self, edges: Graph, classes: Sequence[int], costs: Costs) -> Solution | None:
        """Find the matching that leaves the odd sets least often, and among those the cheapest by `costs`."""
        parts = [(kind, 0, mask & self.open) for kind, mask in enumerate(classes)]
        for index, odd_set in enumerate(self._odd_sets):
            parts = [
                (kind, inside_of | flag, mask & side)
                for kind, inside_of, mask in parts
                for flag, side in ((1 << index, odd_set), (0, ~odd_set))
                if mask & side
            ]
        exit_cost = (max(map(max, costs)) - min(map(min, costs))) * self.open.bit_count() + 1
        table = [
            [costs[kind][k] + exit_cost * (inside_of ^ sets).bit_count() for k, sets, _ in parts]
            for kind, inside_of, _ in parts
        ]
        return cheapest(edges, [mask for _, _, mask in parts], table)


def _cut(edges: Graph, these: int, those: int) -> None:
    for side, other in ((these, ~those), (those, ~these)):
        for vertex in members(side):
            edges[vertex] &= other
