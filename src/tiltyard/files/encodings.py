"""What a user is told about a guessed encoding, and the encodings that can be picked in its place."""

from collections.abc import Iterable
from typing import Literal

from tiltyard.words.figures import listing, quoted
from tiltyard.words.translation import N_, _

Picker = Literal["option", "argument", "menu", "import", "upload"]
"""How another encoding is picked: by `--encoding`, by an argument in Python, from a menu on the same page,
by `tiltyard import` where the command at hand has no such option, or by uploading the file again."""

NAMES_SHOWN = 8

MENU = {
    "utf-8": N_("Unicode (UTF-8)"),
    "cp1252": N_("Western European (Windows-1252)"),
    "cp1250": N_("Central European (Windows-1250)"),
    "cp1251": N_("Cyrillic (Windows-1251)"),
    "cp1253": N_("Greek (Windows-1253)"),
    "cp1254": N_("Turkish (Windows-1254)"),
    "cp1255": N_("Hebrew (Windows-1255)"),
    "cp1256": N_("Arabic (Windows-1256)"),
    "cp1257": N_("Baltic (Windows-1257)"),
    "cp1258": N_("Vietnamese (Windows-1258)"),
    "iso8859-2": N_("Central European (ISO 8859-2)"),
    "koi8-r": N_("Cyrillic (KOI8-R)"),
    "cp850": N_("Western European (DOS)"),
    "cp866": N_("Cyrillic (DOS)"),
    "mac-roman": N_("Western European (Mac)"),
    "gb18030": N_("Simplified Chinese (GB 18030)"),
    "cp950": N_("Traditional Chinese (Big5)"),
    "cp932": N_("Japanese (Shift JIS)"),
    "cp949": N_("Korean (Windows-949)"),
    "cp874": N_("Thai (Windows-874)"),
}
"""The encodings that a page offers, by Python's name, each with a label that is yet to be translated."""


def accents_note(names: Iterable[str], detected: str, picker: Picker) -> str | None:
    """The note that shows the names with accents, so that a user can see whether `detected` was right.

    There is none if no name has an accent, or if the file is Unicode, which cannot be mistaken.
    """
    accented = list(dict.fromkeys(name for name in names if not name.isascii()))
    if not accented or detected.startswith("utf"):
        return None
    read = _(
        "The file does not say its encoding, so it was read as {encoding}. Check these names: {names}.",
        encoding=_(MENU[detected]) if detected in MENU else detected,
        names=listing([quoted(name) for name in _telling(accented)], NAMES_SHOWN),
    )
    other = "cp1250" if detected == "cp1252" else "cp1252"
    if picker == "menu":
        way = _("If they look wrong, pick another encoding.")
        return f"{read} {way}"
    if picker == "upload":
        way = _("If they look wrong, upload the file again and pick another encoding.")
        return f"{read} {way}"
    example = {
        "option": f"--encoding {other}",
        "argument": f'encoding="{other}"',
        "import": f"tiltyard import --encoding {other}",
    }[picker]
    way = _(
        "If they look wrong, read the file again with another encoding, as in {example}.", example=example
    )
    return f"{read} {way}"


def _telling(names: list[str]) -> list[str]:
    """The names, first those with a letter not yet seen, since code pages have many letters in common."""
    seen: set[str] = set()
    telling, others = [], []
    for name in names:
        letters = {letter for letter in name if not letter.isascii()}
        if letters <= seen:
            others.append(name)
        else:
            telling.append(name)
        seen |= letters
    return [*telling, *others]
