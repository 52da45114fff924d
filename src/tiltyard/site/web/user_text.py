"""Checking the text that members write for others to read."""

import re
from collections.abc import Iterable

from tiltyard.core.players import Player, check_text
from tiltyard.core.refusal import Refusal
from tiltyard.site.limits import MAX_PROSE

_ADDRESS = re.compile(r"(?<![^\s:<(])[^\s@]+@[^\s@]+\.[^\s@]")
"""An e-mail address. A handle such as @anna@chess.example is none."""


def prose(typed: str, *, needed: bool = False) -> str:
    text = "\n".join(line.rstrip() for line in typed.strip().splitlines()).expandtabs(4)
    check_text(text.replace("\n", " "), MAX_PROSE)
    if needed and not text:
        raise Refusal("text.empty")
    return text


def check_no_address(text: str) -> None:
    if "@" in text and _ADDRESS.search(text[:MAX_PROSE]):
        raise Refusal("address.shown", text=text)


def check_no_addresses(players: Iterable[Player]) -> None:
    """Refuse players whose details hold an e-mail address.

    Most such addresses are somebody else's, and got there from the wrong column of a list.
    """
    for player in players:
        for text in (
            *(detail for detail in player if isinstance(detail, str)),
            *player.national,
            *player.people,
        ):
            check_no_address(text)
