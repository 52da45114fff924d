"""Whole numbers and ratings as people and spreadsheets write them, in the digits of any script."""

import re

from tiltyard.files.lists.remarks import says_paid

LIKELY_RATINGS = range(100, 4001)
"""The numbers that are taken for ratings without a header. Others belong to the name, as in Schalke 04."""

UNRATED = (
    r"unrated|unr\.?|ungraded|not rated|no rating|no elo|n/a|ohne(?: dwz| elo)?|senza elo|sans elo|"
    r"non classée?|sin elo|sem rating|без рейтинга|б/р"
)
_NONE = re.compile(
    rf"[-–—?]*|{UNRATED}|#n/a|na|nr|nc|none|null|nan|new|unknown|keine|нет|aucun|ninguno|nenhum|nessuno|"
    r"no tengo|não tenho",
    re.IGNORECASE,
)
_GROUPED = re.compile(r"\d{1,2}[,. '’]\d{3}(?:[.,]0{1,2})?")
_PLAIN = re.compile(r"(\d{1,12})(?:[.,](\d+))?")

_SYSTEM = r"(?i:elo|rating|rated|rtg|dwz|fide|uscf|ecf|cfc|рейтинг|эло|রেটিং)"
RATING = (
    rf"(?:{_SYSTEM}[:=. ]{{0,3}}){{0,2}}(?:[~≈] ?|(?i:ca|approx|about|around|est)\.? ?)?"
    r"(?P<number>[1-3][.,'’]\d{3}|\d{3,4}(?:\.\d{1,2})?)"
    # A count of games, as in the USCF's 1850P12 and the DWZ's 1850-42, or a mark for a provisional rating.
    r"(?:(?: ?[P/] ?| ?[-–] ?)[12]?\d{1,2}| ?\(P?\d{1,2}\)|ish|[A-Zpe?*+]| \(?[EFNPK]\)?(?=$|[)\]]))?"
    rf"(?: ?{_SYSTEM})?(?!\w)"
)
"""The pattern of a rating with all that people write around it."""
_DRESSED = re.compile(rf"[(\[]?{RATING}[)\]]?(?P<remark>.*)")


def whole_number(text: str) -> int | None:
    """The number in a cell: 0 if the cell says that there is none, and None if it holds something else."""
    if text.isdecimal() and len(text) <= 12:
        return int(text)
    text = text.strip("'\"‘’").removeprefix("+")
    if _NONE.fullmatch(text):
        return 0
    if _GROUPED.fullmatch(text):
        return int("".join(re.findall(r"\d+", text)[:2]))
    if not (found := _PLAIN.fullmatch(text)):
        return None
    whole, decimals = int(found[1]), [int(digit) for digit in found[2] or "0"]
    # Rounding 1850.6 changes no seeding worth the name; rounding 4.5 would.
    return None if whole < 100 and any(decimals) else whole + (decimals[0] >= 5)


def rating_in(text: str) -> int | None:
    """The rating in a cell: a `whole_number`, or one like Elo 1850, ~1850, 1850P12 or 1850 (paid)."""
    if (number := whole_number(text)) is not None:
        return number
    found = _DRESSED.fullmatch(text)
    return whole_number(found["number"]) if found and says_paid(found["remark"]) else None


def is_like_a_rating(text: str) -> bool:
    return (rating_in(text) or 0) in LIKELY_RATINGS
