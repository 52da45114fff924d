"""Finds odd cuts. Every perfect matching crosses each one, so they limit the disjoint matchings."""

from tiltyard.core.matching.masks import Graph, members


def has_thin_odd_cut(graph: Graph, vertices: int, needed: int) -> bool:
    """Whether fewer than `needed` edges leave some odd set of the (even number of) vertices.

    If such a cut exists, then splitting again and again along any thin cut comes upon one.
    """
    edges = {vertex: graph[vertex] & vertices for vertex in members(vertices)}
    waiting = [vertices]
    while waiting:
        group = waiting.pop()
        source, *others = members(group)
        for sink in others:
            if side := _thin_cut(edges, source, sink, needed):
                waiting += [group & side, group & ~side]
                break
        else:
            # No thin cut divides this group. If all such groups were even, every thin cut would be even too.
            if group.bit_count() % 2:
                return True
    return False


def _thin_cut(edges: Graph, source: int, sink: int, needed: int) -> int:
    """The source's side of a cut with fewer than `needed` edges, or 0 if that many paths reach the sink."""
    room = dict(edges)
    for _ in range(needed):
        came_from = {}
        seen, queue = 1 << source, [source]
        for vertex in queue:
            for reached in members(room[vertex] & ~seen):
                came_from[reached] = vertex
                queue.append(reached)
            seen |= room[vertex]
            if seen >> sink & 1:
                break
        else:
            return seen
        step = sink
        while step != source:
            before = came_from[step]
            if room[step] >> before & 1:
                room[before] ^= 1 << step
            else:
                room[step] |= 1 << before
            step = before
    return 0
