"""What a list says, line by line, so that it can be shown before anything starts."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from tiltyard.core.players import Player
from tiltyard.files.lists.doubts import Doubt

MAX_LINES = 100_000
MAX_LINE_LENGTH = 20_000
MAX_COLUMNS = 200

_DIRECTION_MARKS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_INVISIBLE = dict.fromkeys(
    map(ord, "\ufeff\u200b\u2060\u2061\u2062\u2063\u2064\u00ad\x1a" + _DIRECTION_MARKS)
)


class Entry(NamedTuple):
    line: int
    player: Player
    email: str = ""
    """The player's address, which is kept apart because a record holds none."""


class Column(NamedTuple):
    label: str
    """Its header, if it has one."""
    meaning: str
    """What it holds: a key of `columns.MEANINGS`."""


class Line(NamedTuple):
    """One line of a list, as a preview shows it."""

    number: int
    text: str
    """The line as it was written. A quoted cell can make it run over several lines."""
    cells: Sequence[str]
    players: Sequence[Player]
    """Whom it enters, if it is taken."""
    taken: bool


class PlayerList(NamedTuple):
    entries: list[Entry]
    """The players. While there are doubts, these are only the likeliest reading."""
    notes: list[str]
    """What was skipped or left out."""
    doubts: Sequence[Doubt] = ()
    columns: Sequence[Column] = ()
    lines: Sequence[Line] = ()
    separator: str = ""
    """The character between its cells, if it has one."""

    @property
    def players(self) -> list[Player]:
        return [entry.player for entry in self.entries]


def tidy(text: str) -> str:
    """The text without stray spaces, or the invisible marks that pasting brings along."""
    if not text.isascii() or "\x1a" in text:
        text = unicodedata.normalize("NFC", text.translate(_INVISIBLE))
    return " ".join(text.split())
