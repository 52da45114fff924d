"""Plain values, as people give them, turned into the settings of a knockout."""

import re
from collections.abc import Iterable
from datetime import UTC, date, datetime, time, tzinfo
from functools import partial
from typing import TypedDict, Unpack

from tiltyard.core.limits import MAX_TEXT
from tiltyard.core.players import check_text
from tiltyard.core.refusal import Refusal
from tiltyard.core.scored import Title
from tiltyard.files.choices import Points, choice, read_options, tenths, whole
from tiltyard.files.details import day
from tiltyard.files.lists.entries import tidy
from tiltyard.formats.brackets.rules.plan import MAX_TABLE
from tiltyard.formats.brackets.rules.settings import KnockoutSettings, Seeding, TablesSettings

Deadline = str | date | datetime | None
"""A day alone lasts until its last minute. It may name its own zone."""

_RANGE = r"(\d{1,3})(?: ?(?:[-–—]|\.\.|to) ?(\d{1,3})|( ?\+))?(?: players)?"
_LOW = r"(?:[ :;,]+(low|high)(?:est)?(?: wins)?)?"
# Without a colon or brackets, a number alone may be part of the name.
_BETWEEN = r"(?: ?[:;(] ?|(?:, ?| [-–—] | )(?=\d+ ?(?:[-–—+]|\.\.|to)))"
_TITLE = re.compile(rf"(.+?){_BETWEEN}{_RANGE}\)?{_LOW}\)?", re.IGNORECASE)
_CLOCK = re.compile(r"(.*?)[T ] ?(\d{1,2})(:\d\d(?::\d\d)?) ?(Z|UTC|[-+]\d\d:?\d\d)?", re.IGNORECASE)


class TablesOptions(TypedDict, total=False):
    """None leaves a setting as it is, here and for the knockout."""

    titles: str | Iterable[str | Title] | None
    k: int | None
    d: int | None
    w: Points | None


class KnockoutOptions(TypedDict, total=False):
    seeding: str | None
    double: bool | None
    third_place: bool | None
    second_final: bool | None
    best_of: int | None
    colours: bool | None


def read_title(text: str) -> Title:
    """Azul:2-4, Azul 2-4, Codenames:4+ or Hearts:4:low."""
    check_text(text := tidy(text), 2 * MAX_TEXT)
    if not (found := _TITLE.fullmatch(text)):
        raise Refusal("pool.unreadable", text=text)
    name, fewest, most, open_ended, wins = found.groups()
    low = (wins or "").lower() == "low"
    return Title(name.strip(), int(fewest), MAX_TABLE if open_ended else int(most or fewest), low)


def title_line(title: Title) -> str:
    span = str(title.most) if title.fewest == title.most else f"{title.fewest}-{title.most}"
    return f"{title.name}:{span}" + (":low" if title.low_wins else "")


def read_pool(titles: str | Iterable[str | Title]) -> tuple[Title, ...]:
    """A text has one on each line."""
    given = [line for line in titles.splitlines() if line.strip()] if isinstance(titles, str) else titles
    return tuple(read_title(title if isinstance(title, str) else title_line(title)) for title in given)


def read_deadline(given: Deadline, zone: tzinfo | None = None) -> datetime | None:
    """A time that names no zone of its own is read in `zone`, by default the computer's."""
    if not (text := tidy(str(given or ""))):
        return None
    try:
        moment = given if isinstance(given, datetime) else _typed_moment(text)
        return moment if moment.tzinfo else moment.replace(tzinfo=zone).astimezone(UTC)
    except (ValueError, OverflowError, OSError):  # the last two, for a year beyond the computer's clock
        raise Refusal("date.unreadable", text=text) from None


def _typed_moment(text: str) -> datetime:
    if not (found := _CLOCK.fullmatch(text) if len(text) < MAX_TEXT else None):
        return datetime.combine(date.fromisoformat(day(text, years_ahead=10)), time(23, 59))
    offset = (found[4] or "").upper().replace("UTC", "Z")
    return datetime.fromisoformat(f"{day(found[1], years_ahead=10)}T{int(found[2]):02}{found[3]}{offset}")


def tables_settings(settings: TablesSettings, **options: Unpack[TablesOptions]) -> TablesSettings:
    figures = read_options(options, TablesOptions, titles=read_pool, k=whole, d=whole, w=tenths)
    pool = figures.pop("titles", settings.pool)
    return settings._replace(pool=pool, formula=settings.formula._replace(**figures))


def knockout_settings(settings: KnockoutSettings, **options: Unpack[KnockoutOptions]) -> KnockoutSettings:
    seeding = partial(choice, Seeding, setting="seeding")
    return settings._replace(**read_options(options, KnockoutOptions, seeding=seeding, best_of=whole))
