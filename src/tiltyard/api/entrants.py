"""Players as callers give them, and finding one again by a name or a start number."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from tiltyard.files.details import with_details
from tiltyard.files.lists import reading
from tiltyard.files.lists.entries import PlayerList, tidy
from tiltyard.files.lists.typed import typed_player
from tiltyard.files.reading import about, read_bytes
from tiltyard.rules.naming import fitting, the_one
from tiltyard.rules.players import Player, Roster

PathLike = str | os.PathLike[str]
Players = str | Iterable[str | Player]
"""A pasted list; or lines such as "Anna 1850", and `Player`s."""
Who = str | int
"""A name, enough of one, or a start number."""


def read_players(path: PathLike, *, encoding: str | None = None) -> list[Player]:
    """The players of a text, CSV, TSV, xlsx or TRF file."""
    return read_list(path, encoding).players


def read_list(path: PathLike, encoding: str | None = None, *, surname_first: bool = False) -> PlayerList:
    with about(Path(path)):
        return reading.read_list(
            read_bytes(Path(path), reading.MAX_BYTES), encoding, surname_first=surname_first
        )


def as_players(players: Players) -> tuple[Player, ...]:
    if isinstance(players, str):
        return tuple(reading.read_text(players).players)
    given = list(players)
    if not all(isinstance(player, str | Player) for player in given):
        raise TypeError('a player is a line such as "Anna 1850", or a Player')
    return tuple(typed_player(p) if isinstance(p, str) else with_details(p, {}) for p in given)


def find_player(who: Who, order: Sequence[int], roster: Roster) -> int:
    """The id."""
    text = tidy(str(who))
    if isinstance(who, int):
        return the_one(text, order[who - 1 : who] if who > 0 else (), order, roster)
    return the_one(text, fitting(text, order, roster), order, roster)
