"""The tie-breaks that a form offers, in words, for the template `tiebreaks.html`."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from tiltyard.core.standings.codes import MODIFIERS, Tiebreak, parse_tiebreak
from tiltyard.words.tiebreaks import NAMES, cut_name, tiebreak_meaning, tiebreak_name

_CUT_COUNTS = range(1, 10)


class Offer(NamedTuple):
    """A tie-break that can be added to the list."""

    code: str
    name: str
    meaning: str
    modifiers: str
    """The letters of the modifiers that it takes."""
    cuts: list[tuple[str, str]]
    """Each way of leaving out terms, as a modifier and its words."""


def offers(without: Collection[str] = (), name_of: Callable[[Tiebreak], str] = tiebreak_name) -> list[Offer]:
    """Every tie-break but those named, with the most used ones first."""
    codes = dict.fromkeys(("BH", "BH/C1", "SB", "DE", *(code for code in NAMES if code != "PTS"), "PTS"))
    return [
        Offer(t.code, name_of(t), tiebreak_meaning(t), MODIFIERS[t.name] + "R", _cuts(t.code))
        for t in map(parse_tiebreak, codes)
        if t.name not in without
    ]


def _cuts(code: str) -> list[tuple[str, str]]:
    cuts = [
        f"{letter}{count}" for letter in "CM" if letter in MODIFIERS.get(code, "") for count in _CUT_COUNTS
    ]
    return [(cut, cut_name(parse_tiebreak(f"{code}/{cut}"))) for cut in cuts]
