"""Pairs a field too large to solve exactly: down the score groups, with an exact solution at either end."""

from collections.abc import Hashable
from itertools import groupby

from tiltyard.core.matching.masks import Graph, Mates, lowest, mask_of, members, pairs_of
from tiltyard.core.matching.unweighted import Matching
from tiltyard.core.outcomes import Colour
from tiltyard.core.progress import Progress
from tiltyard.formats.swiss.rules.club.exact import Pairs, best_first
from tiltyard.formats.swiss.rules.club.field import ClubField

_END_PAIRS = 10
"""The number of pairs solved exactly at each end, where groups are small and their players have often met."""


def down_the_groups(field: ClubField, graph: Graph, bye: int | None, progress: Progress) -> Pairs:
    """Pair everybody but `bye`, which `graph` must allow. Pairs that have met are the last resort."""
    vertices = [vertex for vertex in range(field.size) if vertex != bye]
    standards = _standards(field)
    mates: Mates = {}
    carried = 0
    for _, group in groupby(vertices, key=field.scores.__getitem__):
        progress(len(mates), field.size)
        residents = list(group)
        matching = Matching(field.graph, carried | mask_of(residents))
        _seat_carried(matching, carried, standards)
        for standard in standards:
            _top_against_bottom(matching, residents, standard)
        mates |= matching.mates
        carried = matching.singles
    # Pair those left over by pairing the bottom again, reaching only as far up as is needed.
    reach = 2 * _END_PAIRS
    for edges in (field.graph, graph):
        while len(mates) < len(vertices):
            low = vertices[-reach:]
            window = mask_of(low) | mask_of(mates[v] for v in low if v in mates) | carried
            matching = Matching(edges, window)
            for a, b in pairs_of(mates):
                if window >> a & 1:
                    matching.join(a, b)
            matching.maximise()
            mates |= matching.mates
            carried = matching.singles
            if reach >= len(vertices):
                break
            reach *= 2
    pairs = pairs_of(mates)
    pairs[:_END_PAIRS] = _solved_again(field, graph, pairs[:_END_PAIRS], bye)
    pairs.sort(key=max)
    pairs[-_END_PAIRS:] = _solved_again(field, graph, pairs[-_END_PAIRS:], bye)
    return pairs


def _solved_again(field: ClubField, graph: Graph, pairs: Pairs, bye: int | None) -> Pairs:
    return next(best_first(field, graph, sorted(vertex for pair in pairs for vertex in pair), bye))


def _standards(field: ClubField) -> list[Graph]:
    """Graphs of the allowed pairs, from the strictest down. Each gives up the least important aim left."""
    standards = [field.graph]

    def also_parting(labels: list[Hashable]) -> None:
        alike: dict[Hashable, int] = {}
        for vertex, label in enumerate(labels):
            if label:
                alike[label] = alike.get(label, 0) | 1 << vertex
        if alike:
            unlike = {label: ~mask for label, mask in alike.items()}
            standards.insert(0, {v: mask & unlike.get(labels[v], -1) for v, mask in standards[0].items()})

    also_parting(list(field.clubs))
    also_parting([next((c for c in Colour if record.too_much_of(c)), None) for record in field.records])
    also_parting(list(field.dues))
    return standards


def _seat_carried(matching: Matching, carried: int, standards: list[Graph]) -> None:
    for vertex in members(carried):
        for standard in standards:
            if vertex not in matching.mates and (choices := standard[vertex] & matching.singles):
                matching.join(vertex, lowest(choices))


def _top_against_bottom(matching: Matching, residents: list[int], standard: Graph) -> None:
    """Give each of the top half the free partner nearest to their opposite number, and then pair the rest."""
    half = len(residents) // 2
    bottom = mask_of(residents[half:])
    for vertex, ideal in zip(residents[:half], residents[half:], strict=False):
        if vertex not in matching.mates and (choices := standard[vertex] & matching.singles & bottom):
            above = (choices & (1 << ideal) - 1).bit_length() - 1
            below = lowest(choices >> ideal) + ideal
            nearer_above = below < ideal or (above >= 0 and ideal - above <= below - ideal)
            matching.join(vertex, above if nearer_above else below)
    matching.graph = standard
    matching.maximise()
