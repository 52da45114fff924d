"""Marking and translating. Placeholders are `{named}`, so that a translation can reorder them."""

import gettext
import re
from functools import cache
from pathlib import Path

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff]")


@cache
def _catalogue() -> gettext.NullTranslations:
    return gettext.translation("tiltyard", Path(__file__).with_name("locale"), fallback=True)


def isolated(value: object) -> object:
    """Or else a name in Arabic or Hebrew turns the result after it round: 1–0 would show as 0–1."""
    return f"\u2068{value}\u2069" if isinstance(value, str) and _RIGHT_TO_LEFT.search(value) else value


def _filled(message: str, params: dict[str, object]) -> str:
    return message.format_map({key: isolated(value) for key, value in params.items()})


def _(message: str, /, **params: object) -> str:
    return _filled(_catalogue().gettext(message), params)


def ngettext(singular: str, plural: str, count: int, /, **params: object) -> str:
    return _filled(_catalogue().ngettext(singular, plural, count), {"count": count, **params})


def N_(message: str) -> str:  # noqa: N802 - the name that extraction tools look for
    """Mark a message that is translated later, where it is shown."""
    return message
