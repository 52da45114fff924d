"""The tie-breaks that a form offers, in words, for the template `tiebreaks.html`."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from tiltyard.core.sports.presets import PRESETS
from tiltyard.core.sports.sport import Sport
from tiltyard.core.standings.codes import MODIFIERS, SPORT_MODIFIERS, Tiebreak, modifiers_of, parse_tiebreak
from tiltyard.core.standings.suitable import suits
from tiltyard.words.tiebreaks import NAMES, cut_name, tiebreak_meaning, tiebreak_name

_CUT_COUNTS = range(1, 10)
_SPORTS = [preset.sport for preset in PRESETS.values()]
_REPLACED = ("DE", "WIN", "WON")
"""A sport with scores has steps of its own for these, so it is not offered them."""


class Offer(NamedTuple):
    """A tie-break that can be added to the list."""

    code: str
    name: str
    meaning: str
    modifiers: str
    """The letters of the modifiers that it takes."""
    cuts: list[tuple[str, str]]
    """Each way of leaving out terms, as a modifier and its words."""
    sports: list[str]
    """The sports for which it is offered."""
    names: dict[str, str]
    """Its name in those of them that have their own, such as “Goal difference”."""


def offers(without: Collection[str] = (), name_of: Callable[[Tiebreak], str] = tiebreak_name) -> list[Offer]:
    """Every tie-break but those named, with the most used ones first."""
    listed = dict.fromkeys((*SPORT_MODIFIERS, "BH", "BH/C1", "SB", "DE", *NAMES))
    codes = [*(code for code in listed if code != "PTS"), "PTS"]
    return [_offer(t, name_of(t)) for t in map(parse_tiebreak, codes) if t.name not in without]


def _offer(tiebreak: Tiebreak, name: str) -> Offer:
    def is_offered(sport: Sport) -> bool:
        return suits(tiebreak, sport) and not (sport.has_numbers and tiebreak.name in _REPLACED)

    sports = list(filter(is_offered, _SPORTS))
    names = {sport.name: tiebreak_name(tiebreak, sport) for sport in sports if tiebreak.of_sports}
    return Offer(
        tiebreak.code,
        name,
        tiebreak_meaning(tiebreak),
        modifiers_of(tiebreak.name),
        _cuts(tiebreak.code),
        [sport.name for sport in sports],
        {sport: own for sport, own in names.items() if own != name},
    )


def _cuts(code: str) -> list[tuple[str, str]]:
    cuts = [
        f"{letter}{count}" for letter in "CM" if letter in MODIFIERS.get(code, "") for count in _CUT_COUNTS
    ]
    return [(cut, cut_name(parse_tiebreak(f"{code}/{cut}"))) for cut in cuts]
