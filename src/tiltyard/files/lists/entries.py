"""What a list says, line by line, so that it can be shown before anything starts."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from tiltyard.files.errors import TooLarge
from tiltyard.rules.limits import MAX_PLAYERS
from tiltyard.rules.players import Player
from tiltyard.words.translation import _

MAX_LINES = 100_000
MAX_LINE_LENGTH = 20_000
MAX_COLUMNS = 200

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u2060\u200e\u200f\u00ad\x1a"))


class Row(NamedTuple):
    line: int
    cells: Sequence[str]


class Entry(NamedTuple):
    line: int
    player: Player
    email: str = ""
    """Beside the player, because a record holds no addresses."""


class PlayerList(NamedTuple):
    entries: list[Entry]
    notes: list[str]
    """What was skipped or left out."""

    @property
    def players(self) -> list[Player]:
        return [entry.player for entry in self.entries]


def tidy(text: str) -> str:
    """Without stray spaces, or the invisible marks that pasting brings along."""
    if not text.isascii() or "\x1a" in text:
        text = unicodedata.normalize("NFC", text.translate(_INVISIBLE))
    return " ".join(text.split())


def check_room(entries: Sequence[object], line: int) -> None:
    """Before adding one more."""
    if len(entries) >= MAX_PLAYERS:
        raise TooLarge(_("A tournament can have at most {limit} players.", limit=MAX_PLAYERS), line)
