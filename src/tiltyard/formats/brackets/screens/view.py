"""What the drawing of a bracket is told about each table."""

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
    """With no player it is drawn as where its player will come from."""

    player: int | None = None
    name: str = ""
    points: str = ""
    place: int | None = None
    """Once the table is decided, which of its places this player holds. No two hold the same."""
    advanced: bool = False
    withdrawn: bool = False
    vacant: bool = False
    """Nobody will come."""


class TableView(NamedTuple):
    seats: Sequence[SeatView]
    """In the order of the table's own."""
    stage: TableStatus = TableStatus.WAITING
    title: str = ""
    link: str = ""
    label: str = ""
    """If not the usual one, such as U1.2."""
