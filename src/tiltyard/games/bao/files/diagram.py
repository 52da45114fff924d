"""Reads a start position other than the usual one, as a puzzle gives it above its moves."""

import re
from collections.abc import Sequence

from tiltyard.files.errors import FileError
from tiltyard.games.bao.rules.position import HOUSE, NORTH, SEEDS, SOUTH, START, WORKING_HOUSE, Position
from tiltyard.words.translation import _

Line = tuple[int, str]
"""A line's number, and its words with single spaces between them."""

_HEADING = re.compile(r"(# ?)?Start:", re.IGNORECASE)
_ROWS = ("b8..b1", "a8..a1", "A1..A8", "B1..B8")
_REST = re.compile(
    r"stores: South (\d\d?), North (\d\d?); houses owned: South (True|False), North (True|False); "
    r"to move: (South|North)",
    re.IGNORECASE,
)
_EXAMPLE = "stores: South 0, North 0; houses owned: South False, North False; to move: South"


def take_opening(lines: Sequence[Line]) -> tuple[Position, Sequence[Line]]:
    """The position to start from, and the lines without its diagram."""
    at = next((n for n, (_number, text) in enumerate(lines) if _HEADING.fullmatch(text)), len(lines))
    diagram = [(number, text.lstrip("# ")) for number, text in lines[at + 1 : at + 6]]
    if not diagram or not diagram[0][1].startswith(_ROWS[0]):
        return START, lines
    diagram += [(diagram[-1][0] + 1, "")] * (5 - len(diagram))
    rows = [_row(label, *line) for label, line in zip(_ROWS, diagram, strict=False)]
    if not (rest := _REST.fullmatch(diagram[4][1])):
        raise FileError(
            _("The start position must end with a line like “{line}”.", line=_EXAMPLE), diagram[4][0]
        )
    stores = [int(rest[1]), int(rest[2])]
    houses = [word.lower() == "true" for word in (rest[3], rest[4])]
    position = Position.from_rows(rows, stores, houses, SOUTH if rest[5].lower() == "south" else NORTH)
    _check(position, lines[at][0])
    return position, [*lines[:at], *lines[at + 6 :]]


def _row(label: str, number: int, text: str) -> list[int]:
    if not re.fullmatch(re.escape(label) + r":( \d\d?){8}", text):
        raise FileError(_("The start position needs “{row}:” and eight numbers here.", row=label), number)
    return [int(word) for word in text.split()[1:]]


def _check(position: Position, number: int) -> None:
    total = sum(position.own + position.other) + position.own_store + position.other_store
    if total != SEEDS:
        raise FileError(
            _("The start position has {total} seeds, not {seeds}.", total=total, seeds=SEEDS), number
        )
    if position.store(NORTH) - position.store(SOUTH) != (position.mover if position.namua else 0):
        raise FileError(_("The stores of the start position do not fit the player to move."), number)
    taxed = WORKING_HOUSE - 1
    if any(position.has_house(side) and position.seeds(side, HOUSE) < taxed for side in (SOUTH, NORTH)):
        raise FileError(_("An owned house has at least {seeds} seeds.", seeds=taxed), number)
    if not any(position.other[:8]):
        raise FileError(_("The start position is already won: a front row is empty."), number)
