"""Maximum matchings: a greedy pass, then Edmonds' augmenting paths for the vertices still single.

Tournament graphs are so dense that this takes nearly linear time.
"""

from typing import NamedTuple

from tiltyard.core.matching.masks import Graph, Mates, lowest, mask_of, members

_BRANCHES = range(3)
"""The edges followed from a vertex at one visit. In a dense graph, going deep ends sooner than going wide."""


class Tree(NamedTuple):
    """The alternating tree of a failed search. It has one more odd part than inner vertices to match them."""

    outer: int
    inner: int
    parts: list[int]


class Matching:
    """A matching among `vertices` that can be enlarged and moved to other vertices of the graph."""

    def __init__(self, graph: Graph, vertices: int, start: Mates | None = None) -> None:
        """Begin with the pairs of `start` that are edges among `vertices`."""
        self.graph = graph
        self.vertices = vertices
        self.mates: Mates = {}
        self.singles = vertices
        if start:
            self.mates = {a: b for a, b in start.items() if a in graph and graph[a] >> b & 1}
            matched = mask_of(self.mates)
            self.vertices, self.singles = vertices | matched, vertices & ~matched
            self.move_to(vertices)

    def join(self, a: int, b: int) -> None:
        self.mates[a] = b
        self.mates[b] = a
        self.singles ^= 1 << a | 1 << b

    def split(self, a: int) -> None:
        b = self.mates.pop(a)
        del self.mates[b]
        self.singles |= 1 << a | 1 << b

    def release(self, vertices: int) -> None:
        """Split every pair that has one of these vertices."""
        if not vertices:
            return
        mates = self.mates
        listed = members(vertices)
        partners = {mates.pop(vertex) for vertex in listed if vertex in mates}.difference(listed)
        for partner in partners:
            del mates[partner]
        self.singles |= vertices | mask_of(partners)

    def move_to(self, vertices: int) -> None:
        """Change the vertices, keeping the pairs that lie within both sets."""
        self.release(self.vertices & ~vertices)
        self.singles = (self.singles | vertices & ~self.vertices) & vertices
        self.vertices = vertices

    def complete(self) -> bool:
        """Match every vertex if that can be done, and return whether it could."""
        self._pair_greedily()
        while self.singles:
            if self.augment(lowest(self.singles), self.vertices):
                return False
        return True

    def fewest_singles(self) -> int:
        """Match as many vertices as possible, and return how many are left single.

        This is quicker than `maximise`, since it starts no search from the last single.
        """
        self._pair_greedily()
        within = self.vertices
        for root in members(self.singles):
            if (self.singles & within).bit_count() < 2:
                break
            if root not in self.mates and (tree := self.augment(root, within)):
                within ^= tree.outer | tree.inner
        return self.singles.bit_count()

    def maximise(self) -> list[Tree]:
        """Match as many vertices as possible, and return one tree for each that is left single."""
        trees, stranded = self.grow_forest()
        return trees + [Tree(1 << vertex, 0, [1 << vertex]) for vertex in members(stranded)]

    def grow_forest(self) -> tuple[list[Tree], int]:
        """Match as many as possible. Returns the trees, but the many trees of one vertex as a single mask."""
        self._pair_greedily()
        graph, mates = self.graph, self.mates
        trees = []
        # No augmenting path ever passes through a failed tree, so later searches skip it.
        within = self.vertices
        for root in members(self.singles):
            if graph[root] & within and root not in mates and (tree := self.augment(root, within)):
                trees.append(tree)
                within ^= tree.outer | tree.inner
        return trees, self.singles & within

    def _pair_greedily(self) -> None:
        graph, mates = self.graph, self.mates
        waiting, passed_over = self.singles, 0
        for a in members(waiting):
            if a in mates:
                continue
            waiting ^= 1 << a
            if choices := graph[a] & waiting:
                b = (choices ^ choices - 1).bit_length() - 1  # the lowest
                waiting ^= 1 << b
                mates[a] = b
                mates[b] = a
            else:
                passed_over |= 1 << a
        self.singles = passed_over

    def augment(self, root: int, within: int) -> Tree | None:
        """Match the single `root` along an alternating path inside `within`, or return the blocking tree."""
        graph, mates = self.graph, self.mates
        outer = 1 << root
        unseen = within ^ outer
        goals = self.singles & unseen
        came_from: dict[int, int] = {}
        if graph[root] & goals:
            self._flip(root, root, goals, came_from)
            return None
        if not graph[root] & unseen:
            return Tree(outer, 0, [outer])
        blossoms = _Blossoms(mates, came_from, root)
        queue = [root]
        for vertex in queue:
            for _ in _BRANCHES:
                if not (fresh := graph[vertex] & unseen):
                    break
                inner = fresh.bit_length() - 1
                reached = mates[inner]
                came_from[inner] = vertex
                if graph[reached] & goals:
                    self._flip(root, reached, goals, came_from)
                    return None
                bit = 1 << reached
                unseen ^= bit | 1 << inner
                outer |= bit
                blossoms.parts[reached] = bit
                queue.append(reached)
            else:
                queue.append(vertex)
            while across := graph[vertex] & (outer ^ blossoms.parts[blossoms.base(vertex)]):
                for reached in blossoms.shrink(vertex, across.bit_length() - 1):
                    if graph[reached] & goals:
                        self._flip(root, reached, goals, came_from)
                        return None
                    outer |= 1 << reached
                    queue.append(reached)
        return Tree(outer, within ^ unseen ^ outer, list(blossoms.parts.values()))

    def _flip(self, root: int, last: int, goals: int, came_from: dict[int, int]) -> None:
        mates = self.mates
        end = lowest(self.graph[last] & goals)
        self.singles ^= 1 << root | 1 << end
        while True:
            freed = mates.get(last)
            mates[last] = end
            mates[end] = last
            if freed is None:
                return
            end, last = freed, came_from[freed]


class _Blossoms:
    """The odd cycles that one search has shrunk, each known by its base."""

    def __init__(self, mates: Mates, came_from: dict[int, int], root: int) -> None:
        self.mates = mates
        self.came_from = came_from
        self.merged_into: dict[int, int] = {}
        self.parts = {root: 1 << root}

    def base(self, vertex: int) -> int:
        merged_into = self.merged_into
        top = vertex
        while top in merged_into:
            top = merged_into[top]
        while vertex != top:
            merged_into[vertex], vertex = top, merged_into[vertex]
        return top

    def shrink(self, a: int, b: int) -> list[int]:
        """Close the cycle through the edge a-b, and return the inner vertices that it turns outer."""
        top = self._meeting_point(a, b)
        turned = []
        for vertex, previous in ((a, b), (b, a)):
            while self.base(vertex) != top:
                self.came_from[vertex] = previous
                previous = self.mates[vertex]
                if vertex in self.parts:
                    self.parts[top] |= self.parts.pop(vertex) | 1 << previous
                    self.merged_into[vertex] = self.merged_into[previous] = top
                    turned.append(previous)
                vertex = self.came_from[previous]
        return turned

    def _meeting_point(self, a: int, b: int) -> int:
        seen = set()
        climbers = [a, b]
        for vertex in climbers:
            base = self.base(vertex)
            if base in seen:
                return base
            seen.add(base)
            if base in self.mates:
                climbers.append(self.came_from[self.mates[base]])
        raise AssertionError("both vertices hang from one root")
