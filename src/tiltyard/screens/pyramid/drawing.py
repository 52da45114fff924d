"""The pyramid as stones, and a rank's course as a line."""

from collections.abc import Sequence
from datetime import date
from textwrap import wrap
from typing import NamedTuple
from unicodedata import east_asian_width

from tiltyard.rules.players import Roster
from tiltyard.rules.pyramid.reach import first_in, row
from tiltyard.screens.graph import Graph

WIDTH = 100
"""Of a stone, in the drawing's units."""
_LETTERS = 11


class Stone(NamedTuple):
    player: int
    rank: int
    x: int
    row: int
    """From 0."""
    lines: list[str]


def stones(order: Sequence[int], roster: Roster) -> list[list[Stone]]:
    """Row by row. A last row that is not full fills from the left, so that nobody moves as it grows."""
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
    """Two at most. A long word is cut short, since half of it on the next line would read as another."""
    room = _LETTERS // 2 + 1 if any(east_asian_width(letter) in "WF" for letter in name) else _LETTERS
    first, *rest = wrap(name, room - 2, break_long_words=False, break_on_hyphens=False) or [name]
    lines = [first, " ".join(rest)] if rest else [first]
    return [line if len(line) <= room else f"{line[: room - 1].rstrip()}…" for line in lines]


def rank_graph(course: Sequence[tuple[date, int | None]], today: date) -> Graph | None:
    """Steps through time, with the best rank on top."""
    ranks = [rank for _day, rank in course if rank]
    if len(set(ranks)) < 2:
        return None
    best, worst, first = min(ranks), max(ranks), course[0][0]
    days = (max(today, *(day for day, _rank in course)) - first).days + 1

    def height(rank: int) -> float:
        return round(100 * (rank - best) / (worst - best), 2)

    # Several changes on one day share it, and a change that was dated back keeps its place in the order.
    moments, latest = [], 0
    for place, (day, _rank) in enumerate(course):
        latest = max(latest, (day - first).days)
        moments.append(round(100 * (latest + place / len(course)) / days, 2))
    points = [
        f"{moment},{height(rank)}"
        for (_day, rank), since, until in zip(course, moments, [*moments[1:], 100], strict=True)
        for moment in (since, until)
        if rank
    ]
    levels = sorted({best + round((worst - best) * quarter / 4) for quarter in range(5)})
    return Graph(" ".join(points), [(height(rank), rank) for rank in levels])
