"""The settings that suit a field of a given size, for an organiser who chooses none."""

from typing import NamedTuple


class Groups(NamedTuple):
    groups: int
    advance: int


def suggest_groups(players: int) -> Groups:
    """Groups of about four.

    A power of two of groups fills the bracket without byes, so it is chosen if the groups then have from
    three to five players.
    """
    even = [count for count in (1 << n for n in range(players.bit_length())) if 3 <= players / count <= 5]
    groups = even[0] if even else max(1, (players + 1) // 4)
    return Groups(groups, suggest_advance(players, groups))


def suggest_advance(players: int, groups: int) -> int:
    """How many of each group go on: two, or one from groups of two, or four if few large groups play."""
    smallest = players // groups
    if groups <= 2 and smallest >= 8:
        return 4
    return 2 if groups == 1 or smallest >= 3 else 1


def suggest_cut(players: int) -> int:
    """A top cut of at most half the field and at most eight. A small field plays only a final."""
    return 8 if players > 16 else 4 if players >= 8 else 2
