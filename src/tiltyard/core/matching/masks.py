"""Sets of vertices as the bits of one integer, so that a whole row of a graph is tested at once."""

from collections.abc import Iterable
from itertools import compress, count

Graph = dict[int, int]
"""Each vertex's neighbours as a mask. The graph is symmetric, and has no loops."""

Mates = dict[int, int]
"""Each matched vertex's partner, in both directions."""

_DIGIT_VALUES = bytes.maketrans(b"01", b"\0\1")


def mask_of(vertices: Iterable[int]) -> int:
    mask = 0
    for vertex in vertices:
        mask |= 1 << vertex
    return mask


def span(start: int, stop: int) -> int:
    return (1 << stop) - (1 << start)


def lowest(mask: int) -> int:
    """The lowest vertex, or -1 if there is none."""
    return (mask ^ mask - 1).bit_length() - 1 if mask else -1


def members(mask: int) -> list[int]:
    """The vertices in rising order."""
    if (size := mask.bit_count()) > 8:
        first = lowest(mask)
        if size * 12 > mask.bit_length() - first:
            # With this many members it is quicker to walk the binary digits, which happens in C.
            return list(compress(count(first), bin(mask >> first)[:1:-1].encode().translate(_DIGIT_VALUES)))
    found = []
    while mask:
        top = mask.bit_length() - 1
        found.append(top)
        mask ^= 1 << top
    found.reverse()
    return found


def pairs_of(mates: Mates) -> list[tuple[int, int]]:
    return [(a, mates[a]) for a in sorted(mates) if a < mates[a]]
