"""A bracket without names: its tables, and where each seat's player comes from.

A started tournament stores this, so the names and defaults here are part of the file format.
"""

from collections import Counter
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


class BracketRound(NamedTuple):
    track: Track
    number: int
    """From 1, within the track. A second final is played only if the lower track wins the first."""
    byes: tuple[Source, ...] = ()
    """Who sits it out. Each is still the source of a seat in a later round."""


class Bracket(NamedTuple):
    """Both are in an order in which they can be played. A place that no seat takes is out."""

    rounds: tuple[BracketRound, ...]
    tables: tuple[Table, ...]


def onward(bracket: Bracket) -> dict[Source, tuple[int, int]]:
    """Where each place leads: the index of a table, and of the seat there."""
    return {
        source: (index, seat)
        for index, table in enumerate(bracket.tables)
        for seat, source in enumerate(table.seats)
    }


def table_labels(bracket: Bracket) -> list[str]:
    """By table: U1.2 is table 2 of upper round 1. They are typed in commands, so are not translated."""
    labels, seen = [], Counter[int]()
    for table in bracket.tables:
        track, number, _byes = bracket.rounds[table.round]
        seen[table.round] += 1
        if track is Track.FINAL:
            labels.append("F" if number == 1 else f"F{number}")
        elif track is Track.THIRD_PLACE:
            labels.append("3rd")
        else:
            labels.append(f"{track[0].upper()}{number}.{seen[table.round]}")
    return labels
