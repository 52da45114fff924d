"""Players as callers give them, and finding one again by a name or a start number."""

import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from tiltyard.files.details import with_details
from tiltyard.files.lists import reading
from tiltyard.files.lists.entries import PlayerList, tidy
from tiltyard.files.lists.typed import typed_player
from tiltyard.files.reading import about, read_bytes
from tiltyard.rules.players import Player, Roster, alphabetical, folded
from tiltyard.rules.refusal import Refusal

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
    """The id. A whole name wins over a start number, and that over a part of a name. #3 is a number."""
    text = tidy(str(who))
    typed = folded(text)
    found = [] if isinstance(who, int) else [p for p in order if folded(roster[p].name) == typed]
    if not found and (number := re.fullmatch(r"#?(\d{1,5})", text)):
        found = [player for place, player in enumerate(order, 1) if place == int(number[1])]
    elif not found and (words := _words(text)):
        known = {p: _words(f"{roster[p].name} {roster[p].club}") for p in order}
        named = [p for p in order if any(w.startswith(words[0]) for w in _words(roster[p].name))]
        found = [p for p in named if set(words) <= set(known[p])] or [
            p for p in named if all(_begins(word, known[p]) for word in words)
        ]
    if len(found) > 1:
        numbers = {player: number for number, player in enumerate(order, 1)}
        raise Refusal(
            "player.ambiguous", text=text, choices=[f"#{numbers[p]} {roster[p].name}" for p in found]
        )
    if not found:
        raise Refusal("player.not_found", text=text)
    return found[0]


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,()]+", alphabetical(text))


def _begins(word: str, words: list[str]) -> bool:
    """Team 1 is not a short form of Team 12."""
    return word in words if word[-1].isdecimal() else any(whole.startswith(word) for whole in words)
