"""Compares the holders of one place across groups, for example to find the best thirds."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import inf
from typing import NamedTuple

from tiltyard.core.outcomes import DRAWS, WINS, Outcome, Scoring
from tiltyard.core.results import Score
from tiltyard.core.scored import places
from tiltyard.core.sports.sport import Sport
from tiltyard.core.sports.tallies import match_points, tallies

Played = tuple[int, int, Score]
"""A finished game: its first player, its second, and the score."""


class Figures(NamedTuple):
    """A player's totals over some games."""

    played: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0
    points: int = 0
    """In tenths."""
    scored: int = 0
    conceded: int = 0
    sets_won: int = 0
    sets_lost: int = 0
    sets_alone: int = 0
    """The games of which only the sets are known, so that `scored` and `conceded` lack them."""


class Compared(NamedTuple):
    """A row of the table across groups. Equal ranks are a tie that remains."""

    rank: int
    player: int
    group: int
    figures: Figures


def figures(games: Iterable[Played], sport: Sport, scoring: Scoring) -> dict[int, Figures]:
    """The totals of each player who has a game. A shoot-out counts as a draw."""
    rows = defaultdict[int, list[Figures]](list)
    for *players, score in games:
        sides = players, score.outcomes, match_points(sport, scoring, score), tallies(sport, score)
        for player, outcome, points, tally in zip(*sides, strict=True):
            won, drawn = outcome in WINS or outcome is Outcome.FORFEIT_WIN, outcome in DRAWS
            counts = tally.scored, tally.conceded, tally.sets_won, tally.sets_lost, not tally.complete
            rows[player].append(Figures(1, won, drawn, not (won or drawn), points, *counts))
    return {player: Figures(*map(sum, zip(*own, strict=True))) for player, own in rows.items()}


def across_groups(
    tables: Sequence[Sequence[int]], place: int, games: Iterable[Played], sport: Sport, scoring: Scoring
) -> list[Compared]:
    """The holders of a place, best first. `tables` has each group's players, best first.

    Games against the bottom places that the smallest of their groups lacks are left out. They are ranked by
    points, difference, scored and wins; in a sport with sets by wins, points, set ratio and point ratio.
    """
    having = {group: table for group, table in enumerate(tables) if len(table) >= place}
    smallest = min(map(len, having.values()), default=0)
    left_out = {player for table in having.values() for player in table[smallest:]}
    holders = {table[place - 1]: group for group, table in having.items()}
    counted = (g for g in games if not holders.keys().isdisjoint(g[:2]) and left_out.isdisjoint(g[:2]))
    totals = figures(counted, sport, scoring)
    own = [totals.get(player, Figures()) for player in holders]
    merits = _by_sets(own) if sport.has_sets else [_by_points(one) for one in own]
    rows = zip(places(merits), holders, holders.values(), own, strict=True)
    return sorted((Compared(*row) for row in rows), key=lambda row: (row.rank, row.group))


def tied_at(rows: Sequence[Compared], count: int) -> list[int]:
    """The players who share a rank across the line after `count` rows."""
    if not 0 < count < len(rows) or rows[count - 1].rank != rows[count].rank:
        return []
    return [row.player for row in rows if row.rank == rows[count].rank]


def _by_points(own: Figures) -> tuple[Fraction | float, ...]:
    return own.points, own.scored - own.conceded, own.scored, own.won


def _by_sets(everybody: Sequence[Figures]) -> list[tuple[Fraction | float, ...]]:
    """The point ratio is skipped among those still level if one of them has a game without its points."""
    firsts = [(own.won, own.points, _ratio(own.sets_won, own.sets_lost)) for own in everybody]
    unknown = {first for first, own in zip(firsts, everybody, strict=True) if own.sets_alone}
    return [
        (*first, 0 if first in unknown else _ratio(own.scored, own.conceded))
        for first, own in zip(firsts, everybody, strict=True)
    ]


def _ratio(won: int, lost: int) -> Fraction | float:
    return Fraction(won, lost) if lost else inf if won else 0
