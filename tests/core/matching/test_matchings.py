"""Our matchings against networkx."""

from itertools import combinations
from random import Random

import networkx
import pytest

from tiltyard.core.matching.cuts import has_thin_odd_cut
from tiltyard.core.matching.factors import factor, trimmed
from tiltyard.core.matching.masks import mask_of, pairs_of, span
from tiltyard.core.matching.optimum import Optimum
from tiltyard.core.matching.unweighted import Matching
from tiltyard.core.matching.weighted import cheapest, cheapest_by_vertex


def random_graph(rng, size):
    graph = networkx.gnp_random_graph(size, rng.choice([0.1, 0.2, 0.4, 0.9]), seed=rng)
    return graph, {vertex: mask_of(graph[vertex]) for vertex in graph}


def symmetric(rng, size, highest):
    costs = [[0] * size for _ in range(size)]
    for a in range(size):
        for b in range(a, size):
            costs[a][b] = costs[b][a] = rng.randint(0, highest)
    return costs


def perfect_matchings(graph, left):
    if not left:
        yield []
        return
    for partner in sorted(set(graph[left[0]]) & set(left)):
        for rest in perfect_matchings(graph, [v for v in left[1:] if v != partner]):
            yield [(left[0], partner), *rest]


@pytest.mark.parametrize("seed", range(10))
def test_largest_matching(seed):
    rng = Random(seed)
    for _ in range(30):
        graph, masks = random_graph(rng, rng.randint(1, 40))
        matching = Matching(masks, span(0, len(masks)))
        trees = matching.maximise()
        assert networkx.is_matching(graph, set(pairs_of(matching.mates)))
        assert len(matching.mates) == 2 * len(networkx.max_weight_matching(graph, maxcardinality=True))
        assert len(trees) == len(masks) - len(matching.mates)
        assert Matching(masks, span(0, len(masks))).fewest_singles() == len(trees)


def test_a_start_keeps_only_its_pairs_that_are_edges_among_the_vertices():
    graph = {vertex: span(0, 8) ^ 1 << vertex for vertex in range(8)}
    graph[4] ^= 1 << 5
    graph[5] ^= 1 << 4
    start = {vertex: vertex ^ 1 for vertex in range(10)}
    matching = Matching(graph, mask_of([0, 1, 2, 4, 5, 6]), start)
    assert (matching.mates, matching.singles) == ({0: 1, 1: 0}, mask_of([2, 4, 5, 6]))
    assert matching.complete()
    assert sorted(matching.mates) == [0, 1, 2, 4, 5, 6]


@pytest.mark.parametrize("highest", [2, 50, 2**400])
@pytest.mark.parametrize("seed", range(5))
def test_cheapest_perfect_matching(seed, highest):
    rng = Random(seed)
    for _ in range(25):
        size = 2 * rng.randint(1, 13)
        graph, masks = random_graph(rng, size)
        kinds = [rng.randrange(size) if seed % 2 else rng.randrange(min(size, 4)) for _ in range(size)]
        costs = symmetric(rng, size, highest)
        for a, b in graph.edges:
            graph[a][b]["weight"] = highest - costs[kinds[a]][kinds[b]]
        expected = networkx.max_weight_matching(graph, maxcardinality=True)
        solution = cheapest(
            masks, [mask_of(v for v in graph if kinds[v] == kind) for kind in range(size)], costs
        )
        assert (solution is not None) == networkx.is_perfect_matching(graph, expected)
        if solution:
            found = set(pairs_of(solution.mates))
            assert networkx.is_perfect_matching(graph, found)
            assert sum(graph[a][b]["weight"] for a, b in found) == sum(
                graph[a][b]["weight"] for a, b in expected
            )


@pytest.mark.parametrize("seed", range(10))
def test_settling_in_order_gives_the_first_of_the_cheapest(seed):
    rng = Random(seed)
    for _ in range(40):
        graph, masks = random_graph(rng, 10)
        costs = symmetric(rng, 10, rng.choice([1, 3]))
        if solution := cheapest_by_vertex(masks, costs):
            optimum, chosen = Optimum(solution), []
            for vertex in range(10):
                if optimum.open >> vertex & 1:
                    chosen.append((vertex, optimum.settle(vertex)))
            every = perfect_matchings(graph, list(range(10)))
            assert chosen == min(every, key=lambda pairs: sum(costs[a][b] for a, b in pairs))


@pytest.mark.parametrize("seed", range(5))
def test_thin_odd_cuts(seed):
    rng = Random(seed)
    for _ in range(20):
        graph, masks = random_graph(rng, 8)
        thinnest = min(
            networkx.cut_size(graph, side) for size in (1, 3) for side in combinations(graph, size)
        )
        assert not has_thin_odd_cut(masks, span(0, 8), thinnest)
        assert has_thin_odd_cut(masks, span(0, 8), thinnest + 1)


@pytest.mark.parametrize("seed", range(5))
def test_subgraphs_of_given_degrees(seed):
    rng = Random(seed)
    for _ in range(40):
        graph, masks = random_graph(rng, 6)
        degrees = {vertex: max(0, graph.degree(vertex) - rng.choice([0, 1, 1, 2])) for vertex in graph}
        subsets = combinations(graph.edges, sum(degrees.values()) // 2)
        exists = any(all(sum(v in edge for edge in edges) == degrees[v] for v in graph) for edges in subsets)
        narrowed = trimmed(masks, degrees)
        found = narrowed and factor(narrowed, degrees)
        assert bool(found) == exists
        assert (
            not found
            or {vertex: (mask & masks[vertex]).bit_count() for vertex, mask in found.items()} == degrees
        )
