"""How a cup's groups are filled."""

from collections.abc import Sequence

from tiltyard.formats.groups.rules.facts import Groups, StageName

LARGEST_GROUP = 5
GOING_ON = {StageName.QUALIFICATION: 2, StageName.SEMIFINAL: 1, StageName.FINAL: 1, StageName.DECIDER: 1}
"""The number of players who go on from each group of a stage."""


def group_count(players: int) -> int:
    return max(2, -(-players // LARGEST_GROUP))


def snake(seeded: Sequence[int]) -> Groups:
    """The groups, filled from the seeding list in snake order: A B C C B A A ..."""
    count = group_count(len(seeded))
    lap = [*range(count), *reversed(range(count))]
    return tuple(
        tuple(player for place, player in enumerate(seeded) if lap[place % len(lap)] == group)
        for group in range(count)
    )


def semifinal_for(group: int, place: int) -> int:
    """The semifinal that a place in a group leads to, all counted from 0.

    The winners of A, C, E and G go to the first, and each runner-up to the one that the winner does not go
    to.
    """
    return (group + place) % 2


def semifinals(qualified: Sequence[Sequence[int]], seeded: Sequence[int]) -> Groups:
    """The two semifinal groups.

    `qualified` has each group's winner and runner-up, as far as there are any.
    """
    goes_to = {
        player: semifinal_for(group, place)
        for group, players in enumerate(qualified)
        for place, player in enumerate(players)
    }
    return tuple(tuple(player for player in seeded if goes_to.get(player) == side) for side in (0, 1))
