"""An independent check of a plan, and a bound on its length. It knows nothing of how plans are made."""

from collections import Counter, defaultdict
from datetime import timedelta
from itertools import combinations, pairwise
from math import ceil


def clashes(games, minutes, rest=0):
    """The pairs of games that share a court or a player too closely. A game is (court, start, players)."""
    found = []
    for one, other in combinations(games, 2):
        apart = abs(one[1].timestamp() - other[1].timestamp()) / 60
        if (one[0] == other[0] and apart < minutes) or (
            set(one[2]) & set(other[2]) and apart < minutes + rest
        ):
            found.append((one, other))
    return found


def twice_running(games, minutes):
    """How often a player has less than a game's length between two games."""
    starts = defaultdict(list)
    for _court, start, players in games:
        for player in players:
            starts[player].append(start)
    gaps = (later - earlier for own in starts.values() for earlier, later in pairwise(sorted(own)))
    return sum(gap < timedelta(minutes=2 * minutes) for gap in gaps)


def slots_used(games, minutes):
    starts = [start.timestamp() for _court, start, _players in games]
    return (max(starts) - min(starts)) / 60 / minutes + 1


def least_for_groups(sizes, courts, cycles=1):
    """No more games fit in a slot than there are courts, or than a group has pairs."""
    games = [cycles * size * (size - 1) // 2 for size in sizes]
    return max(
        ceil(sum(games) / courts), *(ceil(n / (size // 2)) for n, size in zip(games, sizes, strict=True))
    )


def least_for_knockout(players, courts):
    """The last slot holds one game at most, the one before it two, then four, and so on."""
    slots, left = 0, players - 1
    while left > 0:
        left -= min(courts, 2**slots)
        slots += 1
    return slots


def least_for_graph(feeders, courts):
    """A bound for games that wait for others: `feeders` has for each game, in order, those it waits for.

    The games with at least `a` games in a row before them and `b` after them must fit in between.
    """
    before, after = [], [0] * len(feeders)
    for own in feeders:
        before.append(max((before[index] + 1 for index in own), default=0))
    for index in reversed(range(len(feeders))):
        for feeder in feeders[index]:
            after[feeder] = max(after[feeder], after[index] + 1)
    kinds = Counter(zip(before, after, strict=True))
    return max(
        a + ceil(count / courts) + b
        for a in set(before)
        for b in set(after)
        if (count := sum(n for (x, y), n in kinds.items() if x >= a and y >= b))
    )
