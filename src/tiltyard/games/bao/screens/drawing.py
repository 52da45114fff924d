"""Where the holes and the seeds are drawn."""

from collections.abc import Collection
from math import cos, sin, sqrt
from typing import NamedTuple

from tiltyard.games.bao.rules.position import HOUSE, NORTH, ROWS, SOUTH, Position, hole_name

_COLUMNS = [28 + 49 * n for n in range(8)]
_LINES = (43, 125, 216, 298)
_MOST_DRAWN = 22
"""The most seeds that are drawn, which is a full store. Beyond it, only the figure tells how many there are.
"""
_GOLDEN_ANGLE = 2.39996


def _pile(seeds: int) -> str:
    """A path of dots that grows like a sunflower, kept in the middle of its hole."""
    spots = [
        (3.9 * sqrt(n + 0.5) * cos(n * _GOLDEN_ANGLE), 3.9 * sqrt(n + 0.5) * sin(n * _GOLDEN_ANGLE))
        for n in range(seeds)
    ]
    left, top = (sum(spot[axis] for spot in spots) / max(seeds, 1) for axis in (0, 1))
    spread = 1.25 if seeds < 9 else 1
    return "".join(f"M{(x - left) * spread:.1f} {(y - top) * spread:.1f}h.01" for x, y in spots)


PILES = [_pile(seeds) for seeds in range(_MOST_DRAWN + 1)]


def pile(seeds: int) -> str:
    return PILES[min(seeds, _MOST_DRAWN)]


class Hole(NamedTuple):
    name: str
    x: int
    y: int
    seeds: int
    pile: str
    marks: list[str]


def marks(position: Position) -> dict[str, str]:
    """The mark, "house" or "blocked", of each hole that has one."""
    found = {hole_name(side, HOUSE): "house" for side in (SOUTH, NORTH) if position.has_house(side)}
    if position.blocked is not None:
        found[hole_name(position.mover, position.blocked)] = "blocked"
    return found


def holes(
    position: Position, nearest: int = SOUTH, last: str | None = None, legal: Collection[str] = ()
) -> list[Hole]:
    """The holes to draw, in reading order. `last` is the hole that the last move started from."""
    rows = ROWS if nearest == SOUTH else tuple(row[::-1] for row in ROWS[::-1])
    marked = marks(position)
    drawn = []
    for y, row in zip(_LINES, rows, strict=True):
        for x, place in zip(_COLUMNS, row, strict=True):
            name, seeds = hole_name(*place), position.seeds(*place)
            own = [marked.get(name), name == last and "last", name in legal and "legal"]
            drawn.append(Hole(name, x, y, seeds, pile(seeds), [mark for mark in own if mark]))
    return drawn
