"""Sets of vertices as the bits of one integer, so that a whole row of a graph is tested at once."""

from collections.abc import Iterable

Graph = dict[int, int]
"""Each vertex's neighbours as a mask. Symmetric, and without loops."""

Mates = dict[int, int]
"""Each matched vertex's partner, in both directions."""


def mask_of(vertices: Iterable[int]) -> int:
    mask = 0
    for vertex in vertices:
        mask |= 1 << vertex
    return mask


def span(start: int, stop: int) -> int:
    return (1 << stop) - (1 << start)


def lowest(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


def members(mask: int) -> list[int]:
    """The vertices in rising order."""
    found = []
    while mask:
        top = mask.bit_length() - 1
        found.append(top)
        mask ^= 1 << top
    found.reverse()
    return found


def pairs_of(mates: Mates) -> list[tuple[int, int]]:
    return sorted(pair for pair in mates.items() if pair[0] < pair[1])
