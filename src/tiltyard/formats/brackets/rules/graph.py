"""The structure of a bracket, without players: its tables, and where each seat's player comes from.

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
    """A place, from 1, at `table`.

    Without a table it is a place in the draw, which in a knockout between two is the seeding list.
    """
    table: int | None = None
    """The index of the table in the bracket, or None for the draw."""


class Table(NamedTuple):
    round: int
    """The index of the table's round in the bracket."""
    seats: tuple[Source, ...]
    advance: int


class BracketRound(NamedTuple):
    track: Track
    number: int
    """The number within the track, from 1. A second final is played only if the lower track wins the first.
    """
    byes: tuple[Source, ...] = ()
    """Those who sit the round out. Each is still the source of a seat in a later round."""


class Bracket(NamedTuple):
    """The rounds and tables of a knockout, each listed in an order in which they can be played.

    A player whose place leads to no seat is out.
    """

    rounds: tuple[BracketRound, ...]
    tables: tuple[Table, ...]


def onward(bracket: Bracket) -> dict[Source, tuple[int, int]]:
    """The seat that each place leads to, as the index of a table and the index of the seat there."""
    return {
        source: (index, seat)
        for index, table in enumerate(bracket.tables)
        for seat, source in enumerate(table.seats)
    }


def table_labels(bracket: Bracket) -> list[str]:
    """The id of each table, such as U1.2 for table 2 of upper round 1.

    Ids are typed in commands, so they are not translated.
    """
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
