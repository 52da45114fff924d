"""Text in SVG, which neither wraps nor shortens itself."""

import re
import unicodedata
from functools import lru_cache

from markupsafe import Markup, escape

from tiltyard.words.translation import isolated

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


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
    """A guess on the wide side, since the reader's font is not known."""
    if unicodedata.category(letter) in ("Mn", "Me", "Cf"):
        return 0
    if unicodedata.east_asian_width(letter) in "WF" or letter in "MWmwЖШЩЮМФжшщю@%":
        return 1.05
    if letter in " .,:;'’!|-()fijlrtI":
        return 0.38
    return 0.74 if letter.isupper() else 0.62 if letter.isascii() else 0.66


def width_of(text: str, size: int) -> int:
    return round(size * sum(map(_ems, text)))


def shortened(text: str, size: int, room: int) -> str:
    if width_of(text, size) > room:
        used = float(size)
        for at, letter in enumerate(text):
            if (used := used + size * _ems(letter)) > room:
                text = text[:at].rstrip(" \u200d") + "…"
                break
    return str(isolated(text))
