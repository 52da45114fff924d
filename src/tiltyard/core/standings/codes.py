"""Parses and checks the codes of tie-breaks, such as BH/C1."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from tiltyard.core.limits import MAX_TIEBREAKS
from tiltyard.core.refusal import Refusal
from tiltyard.core.standings.basis import Convention

MODIFIERS = {
    "PTS": "",
    "DE": "P",
    "WIN": "",
    "WON": "P",
    "BPG": "P",
    "BWG": "P",
    "PS": "C",
    "REP": "",
    "STD": "",
    "TPN": "",
    "BH": "CMPF",
    "FB": "CMP",
    "AOB": "PF",
    "SB": "CMP",
    "KS": "LP",
    "ARO": "CMU",
    "TPR": "U",
    "PTP": "U",
    "APRO": "U",
    "APPO": "U",
    "RTNG": "U",
}
"""Every tie-break of chess, with the modifiers it takes besides /R."""

SPORT_MODIFIERS = {
    "PTS": "HAS",
    "MWON": "HAS",
    "PLD": "S",
    "DIF": "HAS",
    "FOR": "HAS",
    "RAT": "HAS",
    "SDIF": "HAS",
    "SRAT": "HAS",
    "TWO": "",
    "LAST": "",
    "OMW": "T",
    "GW": "T",
    "OGW": "T",
    "OWR": "",
    "OOWR": "",
}
"""The same for the tie-breaks that other sports add."""

NOT_IN_ROUND_ROBINS = ("BH", "FB", "AOB")

_MODIFIER = re.compile(r"[-/]([CM][1-9]|L[-+]\d{1,2}|U\d{1,4}|[PFRHAST])", re.ASCII)


class Tiebreak(NamedTuple):
    code: str
    name: str
    cut_low: int = 0
    cut_high: int = 0
    limit_steps: int = 0
    forfeits_played: bool = False
    fore: bool = False
    reverse: bool = False
    unrated: int | None = None
    mutual: bool = False
    """/H: only the matches among those who are level count. A run of such steps shares one table."""
    applied_again: bool = False
    """/A: after this step, each smaller set that is still level gets the run of mutual steps again."""
    starts_again: bool = False
    """/S: if this step splits a set, each part goes back to the start of the latest run of mutual steps."""
    third: bool = False
    """/T: a percentage is raised to a third, and not to 0.33."""

    @property
    def of_sports(self) -> bool:
        """Whether it is one of those that sports add to the tie-breaks of chess."""
        return self.name not in MODIFIERS or self.mutual or self.applied_again or self.starts_again

    @property
    def among_level(self) -> bool:
        """Whether it looks only at the games among those who are level."""
        return self.mutual or self.name in ("DE", "TWO", "LAST")


def modifiers_of(name: str) -> str:
    """The letters of the modifiers that a tie-break takes."""
    return MODIFIERS.get(name, "") + SPORT_MODIFIERS.get(name, "") + "R"


@lru_cache(256)
def parse_tiebreak(text: str) -> Tiebreak:
    typed = "".join(text.upper().split())
    name = re.split("[-/]", typed)[0]
    rest = typed[len(name) :]
    name = "REP" if name == "GE" else name
    if name not in MODIFIERS and name not in SPORT_MODIFIERS:
        raise Refusal("tiebreak.unknown", text=text, known=list(MODIFIERS | SPORT_MODIFIERS))
    taken = modifiers_of(name)
    found = _MODIFIER.findall(rest)
    given = {modifier[0]: int(modifier[1:] or 0) for modifier in found}
    twice = len(given) < len(found) or given.keys() >= {"C", "M"}
    if _MODIFIER.sub("", rest) or twice or not given.keys() <= set(taken):
        raise Refusal("tiebreak.modifier", text=text, known=[f"/{m}" for m in taken])
    return Tiebreak(
        "/".join([name, *found]),
        name,
        cut_low=given.get("C", 0) + given.get("M", 0),
        cut_high=given.get("M", 0),
        limit_steps=given.get("L", 0),
        forfeits_played="P" in given,
        fore="F" in given or name == "FB",
        reverse="R" in given,
        unrated=given.get("U"),
        mutual="H" in given,
        applied_again="A" in given,
        starts_again="S" in given,
        third="T" in given,
    )


def check_fits(tiebreak: Tiebreak, convention: Convention) -> None:
    if convention is Convention.ROUND_ROBIN and tiebreak.name in NOT_IN_ROUND_ROBINS:
        raise Refusal("tiebreak.round_robin", text=tiebreak.code)


def parse_tiebreaks(codes: str | Iterable[str]) -> list[Tiebreak]:
    listed = re.findall(r"[^,;\s]+", codes) if isinstance(codes, str) else list(codes)
    if len(listed) > MAX_TIEBREAKS:
        raise Refusal("tiebreak.too_many", limit=MAX_TIEBREAKS)
    return [parse_tiebreak(code) for code in listed]
