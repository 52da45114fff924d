"""Reads a game's scores as people type them: Anna=10 Boris Petrov=6,5 Carla=-4."""

import re
from collections.abc import Collection, Sequence

from tiltyard.core.naming import fitting, the_one
from tiltyard.core.players import Roster
from tiltyard.core.refusal import Refusal
from tiltyard.core.scored import PlayerScore, parse_score

_MAX_TYPED = 10_000
_VALUE = re.compile(r"\s*([^\s,;]*(?:,\d[^\s,;]*)*)[\s,;]*")


def read_scores(
    text: str, seated: Collection[int], order: Sequence[int], roster: Roster
) -> list[PlayerScore]:
    """The scores in a typed text.

    Part of a name is enough, if it fits one of those `seated`. `order` gives the start numbers.
    """
    name, *rest = _numbered(text[:_MAX_TYPED], seated, order, roster).split("=")
    if not rest or len(text) > _MAX_TYPED:
        raise Refusal("scores.unreadable", text=text)
    scores = []
    for count, part in enumerate(rest, 1):
        if not name.strip():
            raise Refusal("scores.unreadable", text=text)
        player = find_seated(name.strip(), seated, order, roster)
        found = _VALUE.match(part)
        assert found
        value, name = found[1], part[found.end() :]
        # The score was left out, as in "Anna= Boris=6".
        if count < len(rest) and not name and part[:1].isspace():
            value = ""
        elif count == len(rest) and name:
            if not fitting(name, order, roster):
                raise Refusal("scores.unreadable", text=text)
            raise Refusal("score.missing", name=name.strip())
        scores.append(PlayerScore(player, parse_score(value, roster[player].name)))
    return scores


def _numbered(text: str, seated: Collection[int], order: Sequence[int], roster: Roster) -> str:
    """The text with each name that holds an equals sign replaced by its start number, so it is not split."""
    for player in sorted(seated, key=lambda player: -len(roster[player].name)):
        if "=" in (name := roster[player].name):
            whole = rf"(?<![^\s,;]){re.escape(name)}(?=\s*=)"
            text = re.sub(whole, f"#{order.index(player) + 1}", text, flags=re.IGNORECASE)
    return text


def find_seated(name: str, seated: Collection[int], order: Sequence[int], roster: Roster) -> int:
    """The player whom a typed name means.

    A player from elsewhere is returned only if nobody at the table fits, so that a refusal can name them.
    """
    found = fitting(name, order, roster)
    return the_one(name, [player for player in found if player in seated] or found, order, roster)
