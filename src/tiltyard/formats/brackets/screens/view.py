"""The data that the drawing of a bracket takes for each table."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple


class TableStatus(StrEnum):
    WAITING = "waiting"
    PLAYING = "playing"
    DONE = "done"
    UNNEEDED = "unneeded"
    """A second final that is not played."""


class SeatView(NamedTuple):
    """One seat of a drawn table.

    Without a player, it is drawn as the place that its player will come from, which `name` may say.
    """

    player: int | None = None
    name: str = ""
    points: str = ""
    place: int | None = None
    """Once the table is decided, which of its places this player holds. No two hold the same."""
    advanced: bool = False
    withdrawn: bool = False
    vacant: bool = False
    """Whether the seat will stay empty."""


class TableView(NamedTuple):
    seats: Sequence[SeatView]
    """The seats, in the same order as the bracket's table has them."""
    stage: TableStatus = TableStatus.WAITING
    title: str = ""
    link: str = ""
    detail: str = ""
    """The sets of its score, or how else it came about."""
