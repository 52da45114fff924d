"""Direct encounter (C.07 article 6). It orders a tied group, and has no value of its own."""

from collections.abc import Collection
from fractions import Fraction
from itertools import accumulate, groupby

from tiltyard.core.outcomes import FORFEITS, PLAYED
from tiltyard.core.standings.basis import Basis, Convention
from tiltyard.core.standings.codes import Tiebreak


def games_among(
    basis: Basis, tiebreak: Tiebreak, player: int, group: Collection[int]
) -> list[tuple[int, int, int]]:
    """A player's games against the group, each as (round, opponent, points)."""
    forfeits = tiebreak.forfeits_played or basis.convention is Convention.ROUND_ROBIN
    games = PLAYED | FORFEITS if forfeits else PLAYED
    return [
        (number, opponent, points)
        for number, (opponent, _, outcome, points) in enumerate(basis.table.turns[player], 1)
        if opponent in group and outcome in games
    ]


def direct_encounter(basis: Basis, tiebreak: Tiebreak, group: list[int]) -> list[list[int]]:
    """Split a tied group into smaller ones, best first. Each is then split again on its own games."""
    settled, waiting = [], [group]
    while waiting:
        tied = waiting.pop()
        parts = _split(basis, tiebreak, tied) if len(tied) > 1 else [tied]
        if len(parts) == 1:
            settled.append(tied)
        else:
            waiting += reversed(parts)
    return settled


def _split(basis: Basis, tiebreak: Tiebreak, group: list[int]) -> list[list[int]]:
    among = set(group)
    worst: dict[int, Fraction | int] = {}
    unmet = {}
    for player in group:
        meetings: dict[int, list[int]] = {}
        for _, opponent, points in games_among(basis, tiebreak, player, among):
            meetings.setdefault(opponent, []).append(points)
        if basis.games_a_pair:
            worst[player] = sum(map(sum, meetings.values()))
            unmet[player] = basis.games_a_pair * (len(group) - 1) - sum(map(len, meetings.values()))
        else:
            worst[player] = sum(Fraction(sum(m), len(m)) if len(m) > 1 else m[0] for m in meetings.values())
            unmet[player] = len(group) - 1 - len(meetings)
    order = sorted(group, key=lambda player: -worst[player])
    if not any(unmet.values()):
        return [list(level) for _, level in groupby(order, key=worst.__getitem__)]
    best = [worst[player] + basis.table.scoring.win * unmet[player] for player in order]
    best_from = list(accumulate(reversed(best), max))[::-1]
    placed = 0
    while placed < len(order) - 1 and worst[order[placed]] > best_from[placed + 1]:
        placed += 1
    rest = set(order[placed:])
    return [[player] for player in order[:placed]] + [[player for player in group if player in rest]]
