"""The pyramid's shape, and how far up it a rank can challenge."""

from math import isqrt

BONUS = ((600, 4), (400, 3), (200, 2))
"""The leads in rating that extend a player's reach, each with the number of rows above that it opens."""


def row(rank: int) -> int:
    return (1 + isqrt(8 * rank - 7)) // 2


def first_in(row_: int) -> int:
    return row_ * (row_ - 1) // 2 + 1


def best_target(rank: int, lead: int | None = None) -> int:
    """The best rank that `rank` can challenge. Every rank between the two is in reach as well.

    `lead` is the challenger's lead in rating, or None if either player is unrated.
    """
    usual = 1 if rank == 3 else rank - row(rank) + 1
    rows = next((rows for needed, rows in BONUS if (lead or 0) >= needed), 0)
    return min(usual, first_in(max(row(rank) - rows, 1)))


def lead_needed(rank: int, target: int) -> int | None:
    """The lead in rating needed for a target beyond the usual reach, or None if no lead is enough."""
    return next((lead for lead, _rows in reversed(BONUS) if best_target(rank, lead) <= target), None)
