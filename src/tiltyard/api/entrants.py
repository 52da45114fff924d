"""Players as callers give them, and finding one again by a name or a start number."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from tiltyard.core.naming import fitting, the_one
from tiltyard.core.players import Player, Roster
from tiltyard.files.details import with_details
from tiltyard.files.lists import reading
from tiltyard.files.lists.doubts import Answers
from tiltyard.files.lists.entries import tidy
from tiltyard.files.lists.pairs import with_pairs
from tiltyard.files.reading import about, read_bytes

PathLike = str | os.PathLike[str]
Players = str | Iterable[str | Player]
"""A pasted list; or lines such as "Anna 1850", and `Player`s."""
Who = str | int
"""A name, enough of one, or a start number."""


def read_players(
    path: PathLike,
    *,
    encoding: str | None = None,
    columns: Mapping[Any, str] | None = None,
    skip_lines: Iterable[int] = (),
    keep_lines: Iterable[int] = (),
    split_lines: Iterable[int] = (),
    pair_lines: Iterable[int] = (),
    sheet: str | None = None,
) -> list[Player]:
    """The players of a text, CSV, TSV, xlsx or TRF file.

    If the list is in doubt, `UnclearList` is raised, which names the arguments that would answer it.
    """
    answers = _answers(columns, skip_lines, keep_lines, split_lines, pair_lines)._replace(sheet=sheet)
    with about(Path(path)):
        data = read_bytes(Path(path), reading.MAX_BYTES)
        return reading.settled(reading.review_file(data, encoding, answers), _as_arguments).players


def parse_players(
    text: str,
    *,
    columns: Mapping[Any, str] | None = None,
    skip_lines: Iterable[int] = (),
    keep_lines: Iterable[int] = (),
    split_lines: Iterable[int] = (),
    pair_lines: Iterable[int] = (),
) -> list[Player]:
    """The players of a pasted list. Its doubts are answered as for `read_players`."""
    answers = _answers(columns, skip_lines, keep_lines, split_lines, pair_lines)
    return reading.settled(reading.review_text(text, answers), _as_arguments).players


def _answers(columns: Mapping[Any, str] | None, *lines: Iterable[int]) -> Answers:
    skip, keep, split, pair = map(frozenset, lines)
    if not all(type(line) is int for line in skip | keep | split | pair):
        raise TypeError("a line is given by its number, as in skip_lines=[1]")
    meanings = {str(key): meaning for key, meaning in dict(columns or {}).items()}
    return Answers(meanings, skip, keep, split, pair_lines=pair)


def _as_arguments(answers: Answers) -> str:
    return ", ".join(f"{name}={value!r}" for name, value in answers.given().items())


def as_players(players: Players) -> tuple[Player, ...]:
    if isinstance(players, str):
        listed = reading.review_text(players)
        return tuple(
            reading.settled(listed, lambda said: f"parse_players(text, {_as_arguments(said)})").players
        )
    given = list(players)
    if not all(isinstance(player, str | Player) for player in given):
        raise TypeError('a player is a line such as "Anna 1850", or a Player')
    typed = iter(with_pairs([reading.typed_player(line) for line in given if isinstance(line, str)]))
    return tuple(next(typed) if isinstance(p, str) else with_details(p, {}) for p in given)


def find_player(who: Who, order: Sequence[int], roster: Roster) -> int:
    """The id of the player whom a name, a part of one or a start number means."""
    text = tidy(str(who))
    if isinstance(who, int):
        return the_one(text, order[who - 1 : who] if who > 0 else (), order, roster)
    return the_one(text, fitting(text, order, roster), order, roster)
