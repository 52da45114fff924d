"""Parses and checks the codes of tie-breaks, such as BH/C1."""

import re
from collections.abc import Iterable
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
"""Every tie-break, with the modifiers it takes besides /R."""

NOT_IN_ROUND_ROBINS = ("BH", "FB", "AOB")

_MODIFIER = re.compile(r"[-/]([CM][1-9]|L[-+]\d{1,2}|U\d{1,4}|[PFR])", re.ASCII)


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


def parse_tiebreak(text: str) -> Tiebreak:
    typed = "".join(text.upper().split())
    name = re.split("[-/]", typed)[0]
    rest = typed[len(name) :]
    name = "REP" if name == "GE" else name
    if name not in MODIFIERS:
        raise Refusal("tiebreak.unknown", text=text, known=list(MODIFIERS))
    found = _MODIFIER.findall(rest)
    given = {modifier[0]: int(modifier[1:] or 0) for modifier in found}
    twice = len(given) < len(found) or given.keys() >= {"C", "M"}
    if _MODIFIER.sub("", rest) or twice or not given.keys() <= set(MODIFIERS[name] + "R"):
        raise Refusal("tiebreak.modifier", text=text, known=[f"/{m}" for m in MODIFIERS[name] + "R"])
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
    )


def check_fits(tiebreak: Tiebreak, convention: Convention) -> None:
    if convention is Convention.ROUND_ROBIN and tiebreak.name in NOT_IN_ROUND_ROBINS:
        raise Refusal("tiebreak.round_robin", text=tiebreak.code)


def parse_tiebreaks(codes: str | Iterable[str]) -> list[Tiebreak]:
    listed = re.findall(r"[^,;\s]+", codes) if isinstance(codes, str) else list(codes)
    if len(listed) > MAX_TIEBREAKS:
        raise Refusal("tiebreak.too_many", limit=MAX_TIEBREAKS)
    return [parse_tiebreak(code) for code in listed]
