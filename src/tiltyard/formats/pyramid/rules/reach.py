"""The pyramid's shape, and how far up it a rank can challenge."""

from math import isqrt

BONUS = ((600, 4), (400, 3), (200, 2))
"""A lead in rating, and the rows above one's own that it opens."""


def row(rank: int) -> int:
    return (1 + isqrt(8 * rank - 7)) // 2


def first_in(row_: int) -> int:
    return row_ * (row_ - 1) // 2 + 1


def best_target(rank: int, lead: int | None = None) -> int:
    """Every rank from this one down to one's own is in reach. There is no lead if either is unrated."""
    usual = 1 if rank == 3 else rank - row(rank) + 1
    rows = next((rows for needed, rows in BONUS if (lead or 0) >= needed), 0)
    return min(usual, first_in(max(row(rank) - rows, 1)))


def lead_needed(rank: int, target: int) -> int | None:
    """For a target beyond the usual reach; None if no lead is enough."""
    return next((lead for lead, _rows in reversed(BONUS) if best_target(rank, lead) <= target), None)
