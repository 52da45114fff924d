"""Draws the pyramid as stones, and the history of a player's rank as a line."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from tiltyard.core.players import Roster
from tiltyard.formats.pyramid.rules.reach import first_in, row
from tiltyard.screens.graph import Graph
from tiltyard.screens.lettering import shortened, width_of

WIDTH = 100
"""The width of a stone, in the drawing's units."""
_TYPE, _ROOM = 13, 90  # a name's font size, and the width that it may take


class Stone(NamedTuple):
    player: int
    rank: int
    x: int
    row: int
    """The index of the row, from 0 at the top."""
    lines: list[str]


def stones(order: Sequence[int], roster: Roster) -> list[list[Stone]]:
    """The stones of each row.

    A last row that is not full fills from the left, so nobody moves as it grows.
    """
    rows = row(len(order)) if order else 0
    return [
        [
            Stone(
                player,
                rank,
                WIDTH * (rows - level) // 2 + WIDTH * place,
                level - 1,
                _lines(roster[player].name),
            )
            for place, player in enumerate(order[first_in(level) - 1 :][:level])
            for rank in [first_in(level) + place]
        ]
        for level in range(1, rows + 1)
    ]


def _lines(name: str) -> list[str]:
    """A name on at most two lines.

    A long word is cut short, since half of it on the next line would read as another word.
    """
    words = name.split() or [name]
    fit = [
        count
        for count in range(2, len(words) + 1)
        if width_of(" ".join(words[:count]), _TYPE) <= _ROOM - _TYPE
    ]
    first = max(fit, default=1)
    return [shortened(" ".join(line), _TYPE, _ROOM) for line in (words[:first], words[first:]) if line]


def rank_graph(rank_history: Sequence[tuple[date, int | None]], today: date) -> Graph | None:
    """A step graph of a rank over time, with the best rank on top, or None if the rank never changed."""
    ranks = [rank for _day, rank in rank_history if rank]
    if len(set(ranks)) < 2:
        return None
    best, worst, first = min(ranks), max(ranks), rank_history[0][0]
    days = (max(today, *(day for day, _rank in rank_history)) - first).days + 1

    def height(rank: int) -> float:
        return round(100 * (rank - best) / (worst - best), 2)

    # Several changes on one day share that day's width, and a backdated change keeps its place in the order.
    moments, latest = [], 0
    for place, (day, _rank) in enumerate(rank_history):
        latest = max(latest, (day - first).days)
        moments.append(round(100 * (latest + place / len(rank_history)) / days, 2))
    points = [
        f"{moment},{height(rank)}"
        for (_day, rank), since, until in zip(rank_history, moments, [*moments[1:], 100], strict=True)
        for moment in (since, until)
        if rank
    ]
    levels = sorted({best + round((worst - best) * quarter / 4) for quarter in range(5)})
    return Graph(" ".join(points), [(height(rank), rank) for rank in levels])
