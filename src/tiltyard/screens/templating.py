"""Jinja, set up for our templates. Everything is escaped; nothing is marked safe."""

import re
from collections.abc import Callable, Hashable
from datetime import date
from functools import lru_cache
from itertools import zip_longest

from jinja2 import BaseLoader, Environment, StrictUndefined

from tiltyard.files.exports.sheet import readable, shown
from tiltyard.screens.assets import scripts, styles
from tiltyard.screens.seating import FORFEITS, board_of
from tiltyard.words import figures, sports
from tiltyard.words.authors import author
from tiltyard.words.scorelines import scoreline
from tiltyard.words.translation import _, ngettext, pgettext, spoken
from tiltyard.words.venues import venue_words

_ROWS_KEPT = 5000


def environment(loader: BaseLoader) -> Environment:
    made = Environment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    made.globals.update(
        _=_,
        ngettext=ngettext,
        pgettext=pgettext,
        language=spoken,
        shown=shown,
        sport_words=sports,
        venue_words=venue_words,
        scoreline=scoreline,
        board_of=board_of,
        forfeits=FORFEITS,
        drawn_once=_drawn_once,
        styles=styles,
        scripts=scripts,
    )
    made.filters.update(
        points=figures.points,
        score=figures.score,
        result=figures.result,
        names=figures.names,
        date=figures.day,
        day=_day,
        author=author,
        instant=figures.instant,
        number=figures.number,
        change=figures.change,
        readable=readable,
        with_scores=_with_scores,
    )
    return made


def _drawn_once(key: Hashable, caller: Callable[[], str]) -> str:
    """A call block's text. With a key, which must hold all that it depends on, it is kept.

    A result changes one row of a round, so the other rows need not be drawn again.
    """
    if not key:
        return caller()
    if not (kept := _place_for(spoken(), key)):
        kept.append(caller())
    return kept[0]


@lru_cache(_ROWS_KEPT)
def _place_for(language: str, key: Hashable) -> list[str]:
    return []


def _with_scores(text: str) -> list[tuple[str, str | None]]:
    """A sentence as runs of words, each with the score after it. A line would break at a score's dash."""
    pieces = re.split(r"(?<!\S)([(\[]?\d{1,6}–\d{1,6}[\d()\].,]{0,6})(?!\S)", text)
    return list(zip_longest(pieces[::2], pieces[1::2]))


def _day(text: str) -> str:
    """An event's date for display. It may be only a month, or a text that could not be read."""
    try:
        return figures.day(date.fromisoformat(text)).replace(" ", "\xa0")
    except ValueError:
        return text
