"""Finding a player by a name, a part of one, or a start number."""

import re
from collections.abc import Sequence

from tiltyard.core.players import Roster, alphabetical, folded
from tiltyard.core.refusal import Refusal


def fitting(text: str, order: Sequence[int], roster: Roster) -> list[int]:
    """The players whom a text may mean.

    A whole name wins over a start number, and that over a part of a name. #3 is a number.
    """
    typed = folded(text)
    if found := [p for p in order if folded(roster[p].name) == typed]:
        return found
    if number := re.fullmatch(r"#?(\d{1,5})", text):
        return [player for place, player in enumerate(order, 1) if place == int(number[1])]
    if not (words := _words(text)):
        return []
    called = {p: " ".join((roster[p].name, *roster[p].people)) for p in order}
    named = [p for p in order if any(w.startswith(words[0]) for w in _words(called[p]))]
    known = {p: _words(f"{called[p]} {roster[p].club}") for p in named}
    return [p for p in named if set(words) <= set(known[p])] or [
        p for p in named if all(_begins(word, known[p]) for word in words)
    ]


def the_one(text: str, found: Sequence[int], order: Sequence[int], roster: Roster) -> int:
    if len(found) > 1:
        numbers = {player: number for number, player in enumerate(order, 1)}
        raise Refusal(
            "player.ambiguous", text=text, choices=[f"#{numbers[p]} {roster[p].name}" for p in found]
        )
    if not found:
        raise Refusal("player.not_found", text=text)
    return found[0]


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,()/]+", alphabetical(text))


def _begins(word: str, words: list[str]) -> bool:
    """Whether one of the words begins with this one. A number must match whole: Team 1 is not Team 12."""
    return word in words if word[-1].isdecimal() else any(whole.startswith(word) for whole in words)
