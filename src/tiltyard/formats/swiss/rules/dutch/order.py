"""Finds which of a bracket's equally good candidates the Handbook's sequence reaches first."""

from tiltyard.core.matching.masks import Mates, mask_of, members, span
from tiltyard.core.matching.optimum import Optimum


def earliest(optimum: Optimum, moved_down: int, residents: int) -> Mates:
    """Choose who is paired from above, their opponents, the exchange, and then the transposition."""
    chosen: Mates = {}

    def settle(players: int) -> None:
        for vertex in members(players):
            partner = optimum.settle(vertex)
            chosen[vertex], chosen[partner] = partner, vertex

    settle(_paired_from_above(optimum, moved_down, residents))
    remainder = residents & optimum.open
    players = members(remainder)
    floaters = sum(remainder >> optimum.mates[other] & 1 for other in members(optimum.open ^ remainder))
    pairs = (len(players) - floaters) // 2
    s1 = remainder & span(0, players[pairs]) if players else 0
    if not optimum.forbid(s1, ~(remainder ^ s1), afresh=remainder):
        s1 = _exchanged(optimum, players, pairs)
        possible = optimum.forbid(s1, ~(remainder ^ s1), afresh=remainder)
        assert possible
    settle(s1)
    return chosen | optimum.mates


def _paired_from_above(optimum: Optimum, moved_down: int, residents: int) -> int:
    players = members(moved_down)
    places = sum(residents >> optimum.mates[vertex] & 1 for vertex in players)
    paired = 0
    for vertex in players:
        # A player whose mate is already a resident needs no search. The next call of `forbid` fixes them too.
        if paired.bit_count() < places and (
            residents >> optimum.mates[vertex] & 1 or optimum.forbid(paired | 1 << vertex, ~residents)
        ):
            paired |= 1 << vertex
    if paired:
        optimum.forbid(paired, ~residents)
    return paired


def exchange_costs(s1_size: int, s2_size: int) -> list[int]:
    """The cost for each player of changing subgroup, such that exchanges come in the Handbook's order.

    From the top: the number swapped, their distance from the border, then the highest to leave S1 and the
    lowest to enter it.
    """
    distance = 1 << s1_size + s2_size + 1
    swap = distance * (s1_size + s2_size + 1) ** 2
    leaving = [swap + distance * (s1_size - i) - (1 << s2_size + i) for i in range(s1_size)]
    entering = [swap + distance * i - (1 << s2_size - 1 - i) for i in range(s2_size)]
    return leaving + entering


def side_change(costs: list[int], s1_size: int, head: int, partner: int | None) -> int:
    """The exchange cost of a pair, or of a floater, by their places in the remainder."""
    if partner is None:
        return costs[head] if head < s1_size else 0
    return costs[partner] if partner < s1_size else costs[head] if head >= s1_size else 0


def _exchanged(optimum: Optimum, players: list[int], pairs: int) -> int:
    """S1 after the first exchange that allows a best candidate.

    Players far from the border share the cost of the nearest of them. That flatters them, so if none is
    chosen even then, the answer is exact; otherwise look further.
    """
    remainder, s1 = mask_of(players), mask_of(players[:pairs])
    reach = 8
    while True:
        start, stop = max(pairs - reach, 0), min(pairs + reach, len(players))
        classes = [1 << vertex for vertex in players[start:stop]]
        classes[0] = mask_of(players[: start + 1])
        classes[-1] = mask_of(players[stop - 1 :])
        lumped = sum(mask for mask in (classes[0], classes[-1]) if mask.bit_count() > 1)
        border, places = pairs - start, range(stop - start)
        costs = exchange_costs(border, stop - pairs)
        floating = [side_change(costs, border, a, None) for a in places]
        table = [[side_change(costs, border, min(a, b), max(a, b)) for b in places] for a in places]
        mates = optimum.preferring(
            [*classes, optimum.open ^ remainder],
            [*([*row, cost] for row, cost in zip(table, floating, strict=True)), [*floating, 0]],
        )
        heads = mask_of(a for a in players if a < mates[a] and remainder >> mates[a] & 1)
        if not (heads ^ s1) & lumped:
            return heads
        # The number swapped is exact already, and says how far the exchange must reach at least.
        reach = 2 * max(reach, (s1 & ~heads).bit_count())
