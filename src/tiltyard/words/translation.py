"""Marking and translating. Placeholders are `{named}`, so that a translation can reorder them."""

import gettext
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

LOCALE = Path(__file__).with_name("locale")

_language: ContextVar[str | None] = ContextVar("language", default=None)
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff]")


@cache
def _catalogue_of(language: str | None) -> gettext.NullTranslations:
    return gettext.translation("tiltyard", LOCALE, [language] if language else None, fallback=True)


def _catalogue() -> gettext.NullTranslations:
    return _catalogue_of(_language.get())


def languages() -> list[str]:
    return sorted({"en", *(path.parts[-3] for path in LOCALE.glob("*/LC_MESSAGES/tiltyard.mo"))})


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """For one reader among many. Outside it, the language is the environment's."""
    before = _language.set(language)
    try:
        yield
    finally:
        _language.reset(before)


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
