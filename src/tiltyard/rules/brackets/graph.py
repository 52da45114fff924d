"""A bracket without names: its tables, and where each seat's player comes from.

A started tournament stores this, so the names and defaults here are part of the file format.
"""

from enum import StrEnum
from typing import NamedTuple


class Track(StrEnum):
    UPPER = "upper"
    LOWER = "lower"
    THIRD_PLACE = "third-place"
    FINAL = "final"


class Source(NamedTuple):
    place: int
    """From 1. At a table; or else in the draw, which is the seeding list of a knockout between two."""
    table: int | None = None
    """Its index among the bracket's tables."""


class Table(NamedTuple):
    round: int
    """Its index among the bracket's rounds."""
    seats: tuple[Source, ...]
    advance: int


class Round(NamedTuple):
    track: Track
    number: int
    """From 1, within the track. A second final is played only if the lower track wins the first."""
    byes: tuple[Source, ...] = ()
    """Who sits it out. Each is still the source of a seat in a later round."""


class Bracket(NamedTuple):
    """Both are in an order in which they can be played. A place that no seat takes is out."""

    rounds: tuple[Round, ...]
    tables: tuple[Table, ...]
