"""Cheapest perfect matchings, on integers of any size.

This is Edmonds' primal-dual method. Every vertex has a price, and an edge is *tight* when it costs
exactly the prices of its ends. Each step matches as many vertices as tight edges allow, shrinks the odd
parts that block progress, and moves prices until a new edge is tight.

Costs are given between *classes* of vertices. Vertices of one class and price are handled as one mask,
so a step is linear in the vertices and quadratic only in the classes.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from tiltyard.core.matching.masks import Graph, Mates, lowest, members
from tiltyard.core.matching.unweighted import Matching

Costs = Sequence[Sequence[int]]
"""A symmetric table: the cost of an edge by the classes of its ends."""


class Solution(NamedTuple):
    """One cheapest matching, and a description of them all.

    They are the perfect matchings of `edges` in which exactly one edge leaves each of `odd_sets`.
    """

    mates: Mates
    edges: Graph
    odd_sets: list[int]


def cheapest(graph: Graph, classes: Sequence[int], costs: Costs) -> Solution | None:
    """Match all the vertices of `classes` (disjoint masks) at least cost; None if they cannot all be."""
    return _Solver(graph, classes, costs).solve()


def cheapest_by_vertex(graph: Graph, costs: Costs) -> Solution | None:
    """As `cheapest`, for vertices 0, 1, 2 ... that each have their own row of costs."""
    return cheapest(graph, [1 << vertex for vertex in range(len(costs))], costs)


_Group = tuple[int, int, int]
"""The vertices of one class and price, as (class, price, mask)."""


class _Gap(NamedTuple):
    """How far a rising group's price can go before an edge to one of `groups` is tight."""

    step: int
    mask: int
    costs: list[int]
    room: int
    """The smallest value of cost minus price among `groups`."""
    groups: list[_Group]


class _Solver:
    def __init__(self, graph: Graph, classes: Sequence[int], costs: Costs) -> None:
        self.vertices = sum(classes)
        self.graph = {vertex: graph[vertex] & self.vertices for vertex in members(self.vertices)}
        # Multiplying by four makes the first prices even, and so keeps every later price a whole number.
        self.costs = [[4 * cost for cost in row] for row in costs]
        self.between = dict(self.graph)  # the edges that no blossom hides
        self.hidden: Graph = {}  # the tight edges inside blossoms
        self.known_reach: dict[int, int] = {}  # a cache, valid until `between` changes
        self.tops: list[int] = []
        self.children: dict[int, list[int]] = {}
        self.blossom_price: dict[int, int] = {}
        self.groups = self._first_prices(classes)
        self.tight = self._tight_edges()

    def solve(self) -> Solution | None:
        mates: Mates = {}
        while True:
            tight = self.tight
            matching = Matching(*_shrunk(tight, self.vertices, self.tops), mates)
            trees, stranded = matching.grow_forest()
            mates = matching.mates
            if not matching.singles:
                return self._unfold(tight, mates)
            inner = self._with_blossoms(sum(tree.inner for tree in trees))
            outer = self._with_blossoms(sum(tree.outer for tree in trees) | stranded)
            for tree in trees:
                for part in tree.parts:
                    if part & (part - 1):
                        self._shrink(self._with_blossoms(part), tight)
            if not self._move_prices(outer, inner):
                return None

    def _first_prices(self, classes: Sequence[int]) -> list[_Group]:
        """Each class's price, as high as its edges allow, which saves many steps."""
        near = []
        for mask in classes:
            reach = self._reach(mask)
            near.append([other for other, others in enumerate(classes) if reach & others])
        rows = self.costs
        prices = [min((rows[kind][k] for k in kinds), default=0) // 2 for kind, kinds in enumerate(near)]
        for kind, kinds in enumerate(near):
            row = rows[kind]
            prices[kind] = min((row[k] // 2 if k == kind else row[k] - prices[k] for k in kinds), default=0)
        return [(kind, prices[kind], mask) for kind, mask in enumerate(classes) if mask]

    def _reach(self, mask: int) -> int:
        """All the neighbours of these vertices."""
        if mask not in self.known_reach:
            self.known_reach[mask] = reduce(or_, map(self.between.__getitem__, members(mask)), 0)
        return self.known_reach[mask]

    def _forget_reach(self, vertices: int) -> None:
        self.known_reach = {mask: reach for mask, reach in self.known_reach.items() if not mask & vertices}

    def _tight_edges(self) -> Graph:
        tight = {}
        for kind, price, mask in self.groups:
            row = self.costs[kind]
            level = sum([others for k, other_price, others in self.groups if row[k] - other_price == price])
            for vertex in members(mask):
                tight[vertex] = self.between[vertex] & level
        return tight

    def _with_blossoms(self, nodes: int) -> int:
        for top in self.tops:
            if top & nodes:
                nodes |= top
        return nodes

    def _shrink(self, blossom: int, tight: Graph) -> None:
        self.children[blossom] = [top for top in self.tops if top & blossom]
        self.tops = [top for top in self.tops if not top & blossom] + [blossom]
        self.blossom_price[blossom] = 0
        self._forget_reach(blossom)
        outside = ~blossom
        for vertex in members(blossom):
            self.hidden[vertex] = self.hidden.get(vertex, 0) | tight[vertex] & blossom
            self.between[vertex] &= outside

    def _expand(self, blossom: int) -> None:
        children = self.children.pop(blossom)
        del self.blossom_price[blossom]
        self.tops.remove(blossom)
        self.tops += children
        self._forget_reach(blossom)
        for vertex in members(blossom):
            own = next((child for child in children if child >> vertex & 1), 0)
            self.hidden[vertex] &= own
            self.between[vertex] = self.graph[vertex] & ~own

    def _move_prices(self, outer: int, inner: int) -> bool:
        """Raise the outer prices and lower the inner ones as far as allowed. False if nothing limits it."""
        rising, falling, still = (
            [(kind, price, mask & part) for kind, price, mask in self.groups if mask & part]
            for part in (outer, inner, self.vertices ^ outer ^ inner)
        )
        gaps = list(self._gaps(rising, still))
        limits = [self.blossom_price[top] for top in self.tops if top & inner] + [gap.step for gap in gaps]
        if not limits:
            return False
        step = min(limits)
        merged: dict[tuple[int, int], int] = {}
        for groups, change in ((rising, step), (falling, -step), (still, 0)):
            for kind, price, mask in groups:
                merged[kind, price + change] = merged.get((kind, price + change), 0) | mask
        self.groups = [(kind, price, mask) for (kind, price), mask in merged.items()]
        for top in self.tops:
            self.blossom_price[top] += step if top & outer else -step if top & inner else 0
        if spent := [top for top in self.tops if not self.blossom_price[top]]:
            for top in spent:
                self._expand(top)
            self.tight = self._tight_edges()
        else:
            self._update_tight(outer, inner, [gap for gap in gaps if gap.step == step])
        return True

    def _gaps(self, rising: list[_Group], still: list[_Group]) -> Iterator[_Gap]:
        """The gaps from each rising group to the nearest still groups, and to rising ones from itself on."""
        for place, (kind, price, mask) in enumerate(rising):
            row, reach = self.costs[kind], self._reach(mask)
            for groups, shared_by in ((still, 1), (rising[place:], 2)):
                if rooms := [row[k] - other_price for k, other_price, others in groups if reach & others]:
                    least = min(rooms)
                    yield _Gap((least - price) // shared_by, mask, row, least, groups)

    def _update_tight(self, outer: int, inner: int, closed: list[_Gap]) -> None:
        """Update the tight edges after the prices moved, which is quicker than finding them afresh."""
        tight, between = self.tight, self.between
        for part, kept in ((outer, inner), (inner, outer), (self.vertices ^ outer ^ inner, ~inner)):
            for vertex in members(part):
                tight[vertex] &= kept
        for _step, mask, row, least, groups in closed:
            level = sum([others for k, other_price, others in groups if row[k] - other_price == least])
            for these, those in ((mask, level), (level, mask)):
                for vertex in members(these):
                    tight[vertex] |= between[vertex] & those

    def _unfold(self, tight: Graph, top_mates: Mates) -> Solution:
        """Turn a matching of shrunk blossoms into one of vertices, from the outside in."""
        if not self.tops:
            return Solution(top_mates, tight, [])
        edges = {vertex: mask | self.hidden.get(vertex, 0) for vertex, mask in tight.items()}
        mates: Mates = {}
        entered: list[tuple[int, int]] = []

        def link(node_mates: Mates, blossoms: Iterable[int]) -> None:
            whole = {lowest(blossom): blossom for blossom in blossoms}
            for a, b in node_mates.items():
                if a < b:
                    near, far = whole.get(a, 1 << a), whole.get(b, 1 << b)
                    start = next(vertex for vertex in members(near) if edges[vertex] & far)
                    end = lowest(edges[start] & far)
                    mates[start], mates[end] = end, start
                    entered.extend(door for door in ((near, start), (far, end)) if door[0] in self.children)

        link(top_mates, self.tops)
        for blossom, door in entered:
            taken = next((child for child in self.children[blossom] if child >> door & 1), 1 << door)
            if taken in self.children:
                entered.append((taken, door))
            others = [child for child in self.children[blossom] if child != taken]
            rest = Matching(*_shrunk(edges, blossom ^ taken, others))
            rest.complete()
            link(rest.mates, others)
        return Solution(mates, edges, list(self.children))


def _shrunk(edges: Graph, vertices: int, blossoms: list[int]) -> tuple[Graph, int]:
    """The graph and its vertices, with each blossom replaced by its lowest member."""
    if not blossoms:
        return edges, vertices
    plain = vertices ^ sum(blossoms)
    graph = {vertex: edges[vertex] & plain for vertex in members(plain)}
    for blossom in blossoms:
        reach = 0
        for vertex in members(blossom):
            reach |= edges[vertex]
        touched = sum(other & -other for other in blossoms if other != blossom and other & reach)
        graph[lowest(blossom)] = reach & plain | touched
        own = blossom & -blossom
        for vertex in members(reach & plain):
            graph[vertex] |= own
    return graph, plain | sum(blossom & -blossom for blossom in blossoms)
