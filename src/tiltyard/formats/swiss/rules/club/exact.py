"""Finds the best pairings of a small field exactly, in order of cost."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import count

from tiltyard.core.matching.masks import Graph, mask_of, pairs_of
from tiltyard.core.matching.weighted import cheapest_by_vertex
from tiltyard.formats.swiss.rules.club.field import ClubField

Pairs = list[tuple[int, int]]


def best_first(field: ClubField, graph: Graph, vertices: Sequence[int], bye: int | None) -> Iterator[Pairs]:
    """Every pairing of `vertices` (in rising order), from the cheapest up, by Lawler's partition."""
    costs = field.costs(vertices, bye)
    local = {
        i: mask_of(j for j, b in enumerate(vertices) if graph[a] >> b & 1) for i, a in enumerate(vertices)
    }
    heap: list[tuple[int, int, Pairs, Graph]] = []
    arrival = count()

    def consider(edges: Graph) -> None:
        if solution := cheapest_by_vertex(edges, costs):
            pairs = pairs_of(solution.mates)
            heappush(heap, (sum(costs[a][b] for a, b in pairs), next(arrival), pairs, edges))

    consider(local)
    while heap:
        _, _, pairs, edges = heappop(heap)
        yield [(vertices[a], vertices[b]) for a, b in pairs]
        # Every other pairing first differs from this one in its first pair, or in its second, and so on.
        for a, b in pairs:
            if edges[a] != 1 << b:
                consider(edges | {a: edges[a] ^ 1 << b, b: edges[b] ^ 1 << a})
                others = ~(1 << a | 1 << b)
                edges = {vertex: mask & others for vertex, mask in edges.items()} | {a: 1 << b, b: 1 << a}
