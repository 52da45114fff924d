"""Whole numbers as people and spreadsheets write them, in the digits of any script."""

import re

_NONE = {"", "-", "–", "—", "?", "n/a", "na", "#n/a", "none", "null", "nan", "unrated", "unr", "unr.", "nr"}
_GROUPED = re.compile(r"\d{1,2}[,. '’]\d{3}(?:[.,]0{1,2})?")
_PLAIN = re.compile(r"(\d{1,12})(?:[.,](\d+))?")
_PROVISIONAL = re.compile(r"(?<=\d{3}) ?[?*A-Za-z]$")


def whole_number(text: str) -> int | None:
    """0 for a cell that says there is none; None if it is no such number."""
    if text.isdecimal() and len(text) <= 12:
        return int(text)
    text = _PROVISIONAL.sub("", text.removeprefix("'").removeprefix("+"))
    if text.lower() in _NONE:
        return 0
    if _GROUPED.fullmatch(text):
        return int("".join(re.findall(r"\d+", text)[:2]))
    if not (found := _PLAIN.fullmatch(text)):
        return None
    whole, decimals = int(found[1]), [int(digit) for digit in found[2] or "0"]
    # Rounding 1850.6 changes no seeding worth the name; rounding 4.5 would.
    return None if whole < 100 and any(decimals) else whole + (decimals[0] >= 5)
