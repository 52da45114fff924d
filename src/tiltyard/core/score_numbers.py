"""The numbers of a score, and the one way in which a record writes them."""

import re
from typing import NamedTuple

Pair = tuple[int, int]

_NUMBER = r"-?\d{1,6}"
_PART = re.compile(rf"(\[)?({_NUMBER})-({_NUMBER})(?:-(\d{{1,6}}))?(?(1)\]|(?:\((\d{{1,6}})\))?)", re.ASCII)
_SHOOT_OUT = re.compile(r"\((\d{1,6})-(\d{1,6})\)", re.ASCII)
RETIREMENTS = ("+:-", "-:+")
"""The sign that ends a score, by the side that wins because the other retired."""


class Part(NamedTuple):
    """Two numbers of a score: the goals, the legs, or one set. The first side's comes first."""

    first: int
    second: int
    drawn: int | None = None
    """The drawn games of a match of cards."""
    tiebreak: int | None = None
    """The points of the side that lost a tennis set's tie-break."""
    match_tiebreak: bool = False
    """Whether this is a match tie-break, played in place of the deciding set."""

    @property
    def pair(self) -> Pair:
        return self.first, self.second

    def __str__(self) -> str:
        text = f"{self.first}-{self.second}" + (f"-{self.drawn}" if self.drawn else "")
        text += "" if self.tiebreak is None else f"({self.tiebreak})"
        return f"[{text}]" if self.match_tiebreak else text


class Numbers(NamedTuple):
    """A score taken apart. Only a sport can say whether it is possible."""

    parts: tuple[Part, ...]
    extra_time: bool = False
    shoot_out: Pair | None = None
    awarded_to: int | None = None
    """The side, 0 or 1, whose opponent retired."""

    @property
    def leader(self) -> int | None:
        """The side that won without a shoot-out, or None after a draw."""
        if self.awarded_to is not None:
            return self.awarded_to
        return ahead(sets_won(self.parts))

    @property
    def turned(self) -> "Numbers":
        """The same score from the second side's view."""
        return self._replace(
            parts=tuple(part._replace(first=part.second, second=part.first) for part in self.parts),
            shoot_out=self.shoot_out and self.shoot_out[::-1],
            awarded_to=None if self.awarded_to is None else 1 - self.awarded_to,
        )

    def __str__(self) -> str:
        words = [str(part) for part in self.parts]
        words += ["aet"] if self.extra_time else []
        words += ["({}-{})".format(*self.shoot_out)] if self.shoot_out else []
        words += [] if self.awarded_to is None else [RETIREMENTS[self.awarded_to]]
        return " ".join(words)


def ahead(pair: Pair) -> int | None:
    """The side with the larger number, or None if they are level."""
    return None if pair[0] == pair[1] else int(pair[0] < pair[1])


def sets_won(parts: tuple[Part, ...]) -> Pair:
    winners = [ahead(part.pair) for part in parts]
    return winners.count(0), winners.count(1)


def numbers_in(text: str) -> Numbers:
    """Take apart a score that is spaced and spelt as a record writes it, or raise a `ValueError`."""
    words = text.split(" ")
    awarded_to = RETIREMENTS.index(words.pop()) if words[-1] in RETIREMENTS else None
    shoot_out = None
    if words and (found := _SHOOT_OUT.fullmatch(words[-1])):
        shoot_out = int(found[1]), int(found[2])
        words.pop()
    extra_time = words[-1:] == ["aet"]
    parts = [_PART.fullmatch(word) for word in words[: len(words) - extra_time]]
    if not parts or not all(parts):
        raise ValueError(text)
    return Numbers(tuple(_part(found) for found in parts if found), extra_time, shoot_out, awarded_to)


def _part(found: re.Match[str]) -> Part:
    drawn, tiebreak = (None if figure is None else int(figure) for figure in found.group(4, 5))
    return Part(int(found[2]), int(found[3]), drawn, tiebreak, bool(found[1]))
