"""Counts the plans for a field without listing them, working forwards from the first round."""

from collections import Counter, defaultdict
from functools import cache

from tiltyard.core.refusal import Refusal
from tiltyard.formats.brackets.rules.graph import Track
from tiltyard.formats.brackets.rules.reach import Reach
from tiltyard.formats.brackets.rules.search import FirstRound

COUNT_STEPS = 5_000_000


def counted(reach: Reach, start: FirstRound, rounds: int | None) -> int:
    """The number of plans that have at least one round before the final."""
    shapes, players = reach.shapes, reach.shapes.players
    lower_lengths = players + 1 if reach.double else 1
    tick = rounds is not None

    @cache
    def moves(queue: int, late: int) -> list[tuple[int, int, int]]:
        """The rounds that a queue can play, as (byes, losers, the number of rounds with those figures)."""
        found = Counter[tuple[int, int]]()
        for cut in shapes.cuts(queue, min(late, reach.most_late)):
            found[cut.byes, cut.losers] += shapes.count_of(cut)
        return [(*move, ways) for move, ways in found.items()]

    # arrivals[track just played][upper queue, late byes to go, rounds to go][lower queue] is the number of
    # ways to get there.
    arrivals = {
        track: defaultdict[tuple[int, int, int], list[int]](lambda: [0] * lower_lengths)
        for track in (Track.UPPER, Track.LOWER)
    }
    by_upper, by_lower = arrivals.values()
    for cut in start.cuts:
        row = by_upper[players - cut.losers, start.late, (rounds or 0) - tick]
        row[cut.losers * reach.double] += 1 if start.shape else shapes.count_of(cut)
    total = steps = 0
    while by_upper or by_lower:
        key = upper, late, left = max((*by_upper, *by_lower))
        goes_on = not tick or left > 1
        dropped, stayed, live = by_upper[key], by_lower[key], []
        for lower in reversed(range(lower_lengths)):
            if ways := dropped[lower] + stayed[lower]:
                live.append((lower, ways))
                steps += len(moves(lower, late))
                for byes, losers, weight in moves(lower, late) if goes_on else ():
                    row = by_lower[upper, late - byes, left - tick] if byes or tick else stayed
                    row[lower - losers] += ways * weight
        steps += (len(live) + 40) * len(moves(upper, late)) + lower_lengths + len(by_upper)
        if steps > COUNT_STEPS:
            raise Refusal("plan.too_many")
        for byes, losers, weight in moves(upper, late) if goes_on else ():
            row, dropping = by_upper[upper - losers, late - byes, left - tick], losers * reach.double
            for lower, ways in live:
                row[lower + dropping] += ways * weight
        for track, rows in arrivals.items():
            row = rows.pop(key)
            if not late and left == tick:
                total += sum(row[lower] for lower, _ways in live if reach.is_final(upper, lower, track))
    return total
