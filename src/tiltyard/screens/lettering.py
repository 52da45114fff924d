"""SVG elements, and the fitting of text, which in SVG neither wraps nor shortens itself."""

import re
import unicodedata
from functools import lru_cache

from markupsafe import Markup, escape

from tiltyard.words.translation import isolated

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_JOINS_CONSONANTS = 9  # the combining class of a virama


def tag(name: str, *children: object, **attributes: object) -> Markup:
    """An element. Children are escaped unless they are elements, and empty attributes are left out."""
    written = "".join(
        f' {key.strip("_").replace("_", "-")}="{value if isinstance(value, int) else escape(value)}"'
        for key, value in attributes.items()
        if value not in (None, "")
    )
    inside = "".join(
        child if isinstance(child, Markup) else escape(_NOT_IN_XML.sub("\ufffd", str(child)))
        for child in children
    )
    return Markup(f"<{name}{written}>{inside}</{name}>")


@lru_cache(maxsize=4096)
def _ems(letter: str) -> float:
    """A letter's width in ems. It is a guess on the wide side, since the reader's font is not known."""
    if letter == "\N{BENGALI SIGN VIRAMA}":
        return -0.3  # the letters that it joins share their room
    if unicodedata.category(letter) in ("Mn", "Me", "Cf"):
        return 0
    if unicodedata.category(letter) == "Mc":
        return 0.66 if unicodedata.decomposition(letter) else 0.38  # some vowels stand on both sides
    if unicodedata.east_asian_width(letter) in "WF" or letter in "MWmwЖШЩЮМФжшщю@%":
        return 1.05
    if letter in " .,:;'’!|-()fijlrtI":
        return 0.38
    return 0.74 if letter.isupper() else 0.62 if letter.isascii() else 0.66


def width_of(text: str, size: int) -> int:
    return round(size * sum(map(_ems, text)))


def fitting_size(text: str, size: int, room: int) -> int:
    """The largest font size up to `size` at which the whole text fits."""
    return max(1, min(size, size * room // max(width_of(text, size), 1)))


def _inside_a_syllable(before: str, letter: str) -> bool:
    return unicodedata.category(letter).startswith("M") or unicodedata.combining(before) == _JOINS_CONSONANTS


def shortened(text: str, size: int, room: int) -> str:
    if width_of(text, size) > room:
        used = float(size)
        for at, letter in enumerate(text):
            if (used := used + size * _ems(letter)) > room:
                while at and _inside_a_syllable(text[at - 1], text[at]):
                    at -= 1
                text = text[:at].rstrip(" \u200d") + "…"
                break
    return str(isolated(text))
