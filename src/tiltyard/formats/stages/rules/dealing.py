"""Deals the seeding list into groups. Groups are numbered from 0 and named A, B, C and so on."""

from collections.abc import Mapping, Sequence
from random import Random

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def group_name(index: int) -> str:
    """A to Z, and then AA, AB and so on, like the columns of a spreadsheet."""
    earlier, letter = divmod(index, len(_LETTERS))
    return (group_name(earlier - 1) if earlier else "") + _LETTERS[letter]


def group_index(name: str) -> int | None:
    """The group that has this name, in either case. None if the text is not a group's name."""
    if not (name.isascii() and name.isalpha() and len(name) <= 3):
        return None
    number = 0
    for letter in name.upper():
        number = number * len(_LETTERS) + _LETTERS.index(letter) + 1
    return number - 1


def snake(seeded: Sequence[int], groups: int) -> list[list[int]]:
    """Deal A B C C B A A and so on, so that the groups' sizes differ by one at most."""
    dealt: list[list[int]] = [[] for _ in range(groups)]
    for position, player in enumerate(seeded):
        row, column = divmod(position, groups)
        dealt[groups - 1 - column if row % 2 else column].append(player)
    return dealt


def drawn(seeded: Sequence[int], groups: int, rng: Random) -> list[list[int]]:
    """Draw the groups by lot from pots. Each row of the snake is a pot, and gives one player to a group."""
    pots = [seeded[start : start + groups] for start in range(0, len(seeded), groups)]
    return snake([player for pot in pots for player in rng.sample(pot, len(pot))], groups)


def with_fixed(
    dealt: Sequence[Sequence[int]], seeded: Sequence[int], fixed: Mapping[int, int]
) -> list[list[int]]:
    """The groups when some players have been given theirs. Each group is in seeding order.

    The others keep the sizes as even as they can, and stay where they were dealt while there is room.
    """
    homes = {player: fixed[player] for player in seeded if player in fixed}
    sizes = [0] * len(dealt)
    for group in homes.values():
        sizes[group] += 1
    room = [0] * len(dealt)
    for _ in range(len(seeded) - len(homes)):
        room[min(range(len(dealt)), key=lambda group: (sizes[group] + room[group], -len(dealt[group])))] += 1
    was = {player: group for group, players in enumerate(dealt) for player in players}
    for player in seeded:
        if player not in homes and room[was[player]]:
            homes[player] = was[player]
            room[was[player]] -= 1
    free = (group for group, places in enumerate(room) for _ in range(places))
    groups: list[list[int]] = [[] for _ in dealt]
    for player in seeded:
        groups[homes[player] if player in homes else next(free)].append(player)
    return groups
