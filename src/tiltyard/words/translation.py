"""Marks and translates messages. Placeholders are `{named}`, so that a translation can reorder them."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from itertools import accumulate
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # `tiltyard-pair` starts faster without these
    import gettext
    from pathlib import Path

DOMAIN = "tiltyard"
LOCALE = os.path.join(os.path.dirname(__file__), "locale")  # noqa: PTH118, PTH120
_folder = LOCALE

_language: ContextVar[str | None] = ContextVar("language", default=None)
_RIGHT_TO_LEFT = "[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
_OVERRIDES = "[\u202a-\u202e\u2066\u2067]"
"""The invisible characters that set the direction of all that follows them in a line."""
_ISOLATE, _END_OF_ISOLATE = "\u2068", "\u2069"


def use_catalogues_in(folder: str) -> None:
    """Look for the catalogues in another folder, as the quick page does. Call it before translating."""
    global _folder
    _folder = folder


@cache
def _catalogue_of(language: str | None) -> "gettext.NullTranslations":
    import gettext

    return gettext.translation(DOMAIN, _folder, [language] if language else None, fallback=True)


def _catalogue() -> "gettext.NullTranslations":
    return _catalogue_of(_language.get())


def compiled_catalogues() -> dict[str, "Path"]:
    from pathlib import Path

    return {path.parts[-3]: path for path in sorted(Path(LOCALE).glob(f"*/LC_MESSAGES/{DOMAIN}.mo"))}


@cache
def languages() -> dict[str, str]:
    """The name of each available language in that language, by its code."""
    names = {}
    for code in ("en", *compiled_catalogues()):
        with speaking(code):
            names[code] = pgettext("this catalogue's own language", "English")
    return dict(sorted(names.items(), key=lambda language: language[1]))


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Translate into this language within the block. Outside it, the language is the environment's."""
    before = _language.set(language)
    try:
        yield
    finally:
        _language.reset(before)


def spoken() -> str:
    return _catalogue().info().get("language", "en").replace("_", "-")


def isolated(value: object) -> object:
    """The value, wrapped in Unicode isolates if it is right-to-left text.

    Otherwise a name in Arabic or Hebrew reverses the result after it: 1–0 would show as 0–1.
    """
    if not isinstance(value, str) or value.isascii():
        return value
    text = without_overrides(value)
    return f"{_ISOLATE}{text}{_END_OF_ISOLATE}" if re.search(_RIGHT_TO_LEFT, text) else text


def without_overrides(text: str) -> str:
    """The text without the invisible characters that would turn round what is written after it.

    Isolates stay if they are properly paired, as those are that `isolated` has put into a sentence.
    """
    text = re.sub(_OVERRIDES, "", text)
    if _ISOLATE not in text and _END_OF_ISOLATE not in text:
        return text
    depths = list(accumulate((letter == _ISOLATE) - (letter == _END_OF_ISOLATE) for letter in text))
    paired = min(depths) == depths[-1] == 0
    return text if paired else text.replace(_ISOLATE, "").replace(_END_OF_ISOLATE, "")


def in_prose_digits(text: str) -> str:
    """The text with the language's own digits, for counts and dates in a sentence.

    Tables and results keep 0 to 9.
    """
    digits = pgettext("the digits of counts and dates", "0123456789")
    return text if digits.isascii() else text.translate(str.maketrans("0123456789", digits))


def _filled(message: str, params: dict[str, object]) -> str:
    if not params:
        return message.format()
    return message.format_map(
        {key: in_prose_digits(str(v)) if type(v) is int else isolated(v) for key, v in params.items()}
    )


def _(message: str, /, **params: object) -> str:
    return _filled(_catalogue().gettext(message), params)


def ngettext(singular: str, plural: str, count: int, /, **params: object) -> str:
    return _filled(_catalogue().ngettext(singular, plural, count), {"count": count, **params})


def pgettext(context: str, message: str, /, **params: object) -> str:
    """Translate a message in a context.

    Use it for a word that has another meaning elsewhere, and for the conventions of dates and numbers.
    """
    return _filled(_catalogue().pgettext(context, message), params)


def npgettext(context: str, singular: str, plural: str, count: int, /, **params: object) -> str:
    return _filled(_catalogue().npgettext(context, singular, plural, count), {"count": count, **params})


def N_(message: str) -> str:  # noqa: N802 - the name that extraction tools look for
    """Mark a message that is translated later, where it is shown."""
    return message
