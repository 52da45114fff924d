"""Which tie-breaks make sense in which sport."""

from collections.abc import Iterable

from tiltyard.core.refusal import Refusal
from tiltyard.core.sports.sport import Counting, Sport
from tiltyard.core.standings.codes import Tiebreak

_WITHOUT_SCORES = frozenset({Counting.CHESS, Counting.WINNER})
_WITH_SCORES = frozenset(Counting) - _WITHOUT_SCORES
_COUNTED_IN = {
    **dict.fromkeys(("BPG", "BWG", "STD", "TPR", "PTP", "APRO", "APPO"), _WITHOUT_SCORES),
    **dict.fromkeys(("DIF", "FOR", "RAT"), _WITH_SCORES),
    **dict.fromkeys(("SDIF", "SRAT"), frozenset({Counting.SETS, Counting.TENNIS})),
    **dict.fromkeys(("GW", "OGW"), frozenset({Counting.GAMES})),
}
"""The tie-breaks that need a certain kind of score."""


def suits(tiebreak: Tiebreak, sport: Sport) -> bool:
    if sport.counting is Counting.CHESS:
        return not tiebreak.of_sports
    return sport.counting in _COUNTED_IN.get(tiebreak.name, Counting)


def check_suits(tiebreaks: Iterable[Tiebreak], sport: Sport) -> None:
    for tiebreak in tiebreaks:
        if not suits(tiebreak, sport):
            raise _refusal(tiebreak, sport)


def _refusal(tiebreak: Tiebreak, sport: Sport) -> Refusal:
    if sport.counting is Counting.CHESS:
        return Refusal("tiebreak.not_chess", text=tiebreak.code)
    if not tiebreak.of_sports:
        return Refusal("tiebreak.only_chess", text=tiebreak.code)
    if tiebreak.name in ("SDIF", "SRAT"):
        return Refusal("tiebreak.needs_sets", text=tiebreak.code)
    if tiebreak.name in ("GW", "OGW"):
        return Refusal("tiebreak.needs_cards", text=tiebreak.code)
    return Refusal("tiebreak.needs_scores", text=tiebreak.code)
