"""Plays a move from its start to its end, lap by lap."""

from typing import Literal, NamedTuple

from tiltyard.games.bao.rules.block import blocked_hole
from tiltyard.games.bao.rules.position import (
    DIRECTIONS,
    FORCED,
    HOUSE,
    KICHWA,
    RING,
    SEEDS,
    WORKING_HOUSE,
    Position,
)
from tiltyard.games.bao.rules.starts import Start

MOST_LAPS = 10_000
"""The most laps in a move. One that would go on after that is taken to be endless."""
TAX = 2

Ending = Literal["empty hole", "house", "choice", "blocked hole", "front row emptied", "endless"]
"""The reason why a move ended. `choice` is a stop in the house where the player could have gone on safari."""


class Lap(NamedTuple):
    kind: Literal["store", "lift", "tax", "capture"]
    source: int | None
    """The hole that the seeds come from, or None for the store. A capture's hole is the opponent's."""
    path: tuple[int, ...]
    """The mover's holes that get a seed each."""


_PATHS = {way: [tuple((first + way * n) % 16 for n in range(SEEDS)) for first in RING] for way in DIRECTIONS}
_EMPTY_ROW = (0,) * 8


def sow(
    position: Position, start: Start, safari: bool = False, laps: list[Lap] | None = None
) -> tuple[Position, Ending]:
    """Play a move, and return the opponent's position and why the move ended. Each lap is added to `laps`."""
    mover, before, other, store, other_store, house, other_house, blocked = position
    hole, direction, capturing = start
    own = list(before)
    namua = store > 0
    taxing = namua and house and hole == HOUSE and own[hole] >= WORKING_HOUSE
    if namua:
        store -= 1
        own[hole] += 1
        if laps is not None:
            laps.append(Lap("store", None, (hole,)))
    elif capturing:
        house = other_house = False

    takes = namua and capturing
    ending: Ending
    sown = 0
    while True:
        if takes:
            source = 7 - hole
            direction = FORCED.get(hole, direction)
            path = _PATHS[direction][KICHWA[direction]][: other[source]]
            other = (*other[:source], 0, *other[source + 1 :])
            if source == HOUSE:
                other_house = False
        else:
            source = hole
            seeds = TAX if taxing else own[hole]
            path = _PATHS[direction][(hole + direction) % 16][:seeds]
            own[hole] -= seeds
            if hole == HOUSE and not taxing:
                house = False
        if laps is not None:
            laps.append(Lap("capture" if takes else "tax" if taxing else "lift", source, path))
        for hole in path:
            own[hole] += 1
        sown += 1

        if takes and other[:8] == _EMPTY_ROW:
            ending = "front row emptied"
            break
        if own[hole] == 1:
            ending = "empty hole"
            break
        taxing = False
        takes = capturing and hole < 8 and other[7 - hole] > 0
        if takes:
            continue
        if hole == blocked and not capturing:
            ending = "blocked hole"
            break
        if hole == HOUSE and namua and house and own[hole] >= WORKING_HOUSE and not (capturing and safari):
            ending = "choice" if capturing else "house"
            break
        if sown >= MOST_LAPS:
            ending = "endless"
            break

    block = None if namua or capturing else blocked_hole(own, other, other_house)
    return Position(1 - mover, other, tuple(own), other_store, store, other_house, house, block), ending
