"""Factors: subgraphs in which each vertex has a given degree. Several disjoint matchings make one."""

from collections.abc import Mapping

from tiltyard.core.matching.masks import Graph, mask_of, members, span
from tiltyard.core.matching.unweighted import Matching


def trimmed(graph: Graph, degrees: Mapping[int, int]) -> Graph | None:
    """The graph without the edges that plainly cannot be in a factor, or None if plainly there is no factor.

    A vertex with no edge to spare needs them all, which may use up its neighbours' share.
    """
    edges, changed = dict(graph), True
    while changed:
        changed = False
        needy = mask_of(vertex for vertex, degree in degrees.items() if edges[vertex].bit_count() <= degree)
        for vertex, degree in degrees.items():
            claimed = edges[vertex] & needy
            if not claimed.bit_count() <= degree <= edges[vertex].bit_count():
                return None
            if claimed.bit_count() == degree and claimed != edges[vertex]:
                for other in members(edges[vertex] ^ claimed):
                    edges[other] ^= 1 << vertex
                edges[vertex], changed = claimed, True
    return edges


def doubtful_edges(graph: Graph, degrees: Mapping[int, int]) -> Graph:
    """The edges that could be left out, because both of their ends have more edges than they need."""
    rich = [vertex for vertex, degree in degrees.items() if graph[vertex].bit_count() > degree]
    among = mask_of(rich)
    return {vertex: graph[vertex] & among for vertex in rich}


def factor(graph: Graph, degrees: Mapping[int, int]) -> Graph | None:
    """A factor with these degrees, or None. It is found by Tutte's reduction to a perfect matching.

    Each doubtful edge becomes two joined ends. An end that is matched to one of its vertex's spare slots
    instead means that the edge is left out.
    """
    doubtful = doubtful_edges(graph, degrees)
    ends = {end: index for index, end in enumerate((a, b) for a in doubtful for b in members(doubtful[a]))}
    gadget = {index: 1 << ends[b, a] for (a, b), index in ends.items()}
    for vertex, neighbours in doubtful.items():
        own = [ends[vertex, other] for other in members(neighbours)]
        slots = range(len(gadget), len(gadget) + graph[vertex].bit_count() - degrees[vertex])
        gadget |= dict.fromkeys(slots, mask_of(own))
        for index in own:
            gadget[index] |= span(slots.start, slots.stop)
    matching = Matching(gadget, span(0, len(gadget)))
    if not matching.complete():
        return None
    kept = dict(graph)
    for (a, b), index in ends.items():
        if matching.mates[index] >= len(ends):
            kept[a] ^= 1 << b
    return kept
