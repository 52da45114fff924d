"""Marking and translating. Placeholders are `{named}`, so that a translation can reorder them."""

import gettext
from functools import cache
from pathlib import Path


@cache
def _catalogue() -> gettext.NullTranslations:
    return gettext.translation("tiltyard", Path(__file__).with_name("locale"), fallback=True)


def _(message: str, /, **params: object) -> str:
    return _catalogue().gettext(message).format(**params)


def ngettext(singular: str, plural: str, count: int, /, **params: object) -> str:
    return _catalogue().ngettext(singular, plural, count).format(count=count, **params)


def N_(message: str) -> str:  # noqa: N802 - the name that extraction tools look for
    """Mark a message that is translated later, where it is shown."""
    return message
