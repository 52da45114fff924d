"""The board, as the player to move sees it.

A player's sixteen holes are a ring: 0 to 7 are the front row from their left, and 8 to 15 the back row from
their right. Front hole `n` faces the opponent's `7 - n`. With that, every rule is the same for both.
"""

from collections.abc import Sequence
from typing import NamedTuple

SOUTH, NORTH = 0, 1
CLOCKWISE, ANTICLOCKWISE = 1, -1
DIRECTIONS = (ANTICLOCKWISE, CLOCKWISE)

RING, FRONT, BACK = range(16), range(8), range(8, 16)
HOUSE = 4
WORKING_HOUSE = 6
"""The fewest seeds with which a house has its special powers."""
SEEDS = 64

KICHWA = {CLOCKWISE: 0, ANTICLOCKWISE: 7}
"""The kichwa (end hole) at which captured seeds enter, for each direction of sowing."""
FORCED = {0: CLOCKWISE, 1: CLOCKWISE, 6: ANTICLOCKWISE, 7: ANTICLOCKWISE}
"""The forced direction of a capture from a kichwa or a kimbi (the hole beside it): from its own end."""

_NAMES = tuple(
    tuple([f"{front}{hole + 1}" for hole in FRONT] + [f"{back}{16 - hole}" for hole in BACK])
    for front, back in ("AB", "ab")
)

ROWS = tuple(
    tuple((side, hole) for hole in holes)
    for side, holes in ((NORTH, BACK), (NORTH, FRONT[::-1]), (SOUTH, FRONT), (SOUTH, BACK[::-1]))
)
"""Each hole's side and place in its ring, as the board is printed: from South's seat."""


def hole_name(side: int, hole: int) -> str:
    return _NAMES[side][hole]


def hole_named(side: int, name: str) -> int | None:
    return _NAMES[side].index(name) if name in _NAMES[side] else None


class Position(NamedTuple):
    mover: int
    own: tuple[int, ...]
    other: tuple[int, ...]
    own_store: int
    other_store: int
    own_house: bool
    other_house: bool
    blocked: int | None = None
    """The front hole of the player to move that is blocked, if any."""

    @classmethod
    def from_rows(
        cls,
        rows: Sequence[Sequence[int]],
        stores: Sequence[int] = (0, 0),
        houses: Sequence[bool] = (False, False),
        mover: int = SOUTH,
        blocked: int | None = None,
    ) -> "Position":
        """The position with these `rows`, as they are printed.

        `stores` and `houses` are South's and North's.
        """
        seeds = {
            place: count
            for places, counts in zip(ROWS, rows, strict=True)
            for place, count in zip(places, counts, strict=True)
        }
        own, other = (tuple(seeds[side, hole] for hole in RING) for side in (mover, 1 - mover))
        waiting = 1 - mover
        return cls(mover, own, other, stores[mover], stores[waiting], houses[mover], houses[waiting], blocked)

    @property
    def namua(self) -> bool:
        """Whether the coming move is in namua, the phase with seeds in the store. If not, it is in mtaji."""
        return self.own_store > 0

    def seeds(self, side: int, hole: int) -> int:
        return (self.own if side == self.mover else self.other)[hole]

    def store(self, side: int) -> int:
        return self.own_store if side == self.mover else self.other_store

    def has_house(self, side: int) -> bool:
        return self.own_house if side == self.mover else self.other_house

    def rows(self) -> list[list[int]]:
        return [[self.seeds(*place) for place in row] for row in ROWS]


_FIRST_RING = (0, 0, 0, 0, 6, 2, 2, 0) + (0,) * 8
START = Position(SOUTH, _FIRST_RING, _FIRST_RING, 22, 22, True, True)
