"""The options of the two knockouts, and how their titles and deadlines are read."""

import re
from collections.abc import Callable, Iterable
from datetime import UTC, date, datetime, time, tzinfo
from typing import Any, TypedDict

from tiltyard.core.limits import MAX_TEXT
from tiltyard.core.outcomes import decimal_points
from tiltyard.core.players import check_text
from tiltyard.core.refusal import Refusal
from tiltyard.core.scored import Title
from tiltyard.files.choices import Points, tenths
from tiltyard.files.common_options import COLOURS, SEEDING
from tiltyard.files.details import day
from tiltyard.files.lists.entries import tidy
from tiltyard.files.options import Option, Options, Place, Type
from tiltyard.files.sport_options import BEST_OF, SCORE_OPTIONS, ScoreOptions
from tiltyard.formats.brackets.rules.actions import ChangeSettings
from tiltyard.formats.brackets.rules.plan import MAX_TABLE
from tiltyard.formats.brackets.rules.settings import KnockoutSettings, TablesSettings
from tiltyard.words.titles import title_line
from tiltyard.words.translation import N_

Deadline = str | date | datetime | None
"""A deadline as it is given. A day alone lasts until its last minute, and a time may name its own zone."""

_RANGE = r"(\d{1,3})(?: ?(?:[-–—]|\.\.|to) ?(\d{1,3})|( ?\+))?(?: players)?"
_LOW = r"(?:[ :;,]+(low|high)(?:est)?(?: wins)?)?"
# Without a colon or brackets, a number alone may be part of the name.
_BETWEEN = r"(?: ?[:;(] ?|(?:, ?| [-–—] | )(?=\d+ ?(?:[-–—+]|\.\.|to)))"
_TITLE = re.compile(rf"(.+?){_BETWEEN}{_RANGE}\)?{_LOW}\)?", re.IGNORECASE)
_CLOCK = re.compile(r"(.*?)[T ] ?(\d{1,2})(:\d\d(?::\d\d)?) ?(Z|UTC|[-+]\d\d:?\d\d)?", re.IGNORECASE)


class TablesOptions(TypedDict, total=False):
    """A table knockout's options as typed Python keywords. None leaves a setting as it is."""

    titles: str | Iterable[str | Title] | None
    k: int | None
    d: int | None
    w: Points | None


class KnockoutOptions(ScoreOptions, total=False):
    """A knockout's options as typed Python keywords. None leaves a setting as it is."""

    seeding: str | None
    double: bool | None
    third_place: bool | None
    second_final: bool | None
    colours: bool | None


def read_title(text: str) -> Title:
    """Read a title that is written like Azul:2-4, Azul 2-4, Codenames:4+ or Hearts:4:low."""
    check_text(text := tidy(text), 2 * MAX_TEXT)
    if not (found := _TITLE.fullmatch(text)):
        raise Refusal("pool.unreadable", text=text)
    name, fewest, most, open_ended, wins = found.groups()
    low = (wins or "").lower() == "low"
    return Title(name.strip(), int(fewest), MAX_TABLE if open_ended else int(most or fewest), low)


def read_pool(titles: str | Iterable[str | Title]) -> tuple[Title, ...]:
    """Read the titles of a pool. A single text has one on each line."""
    given = [line for line in titles.splitlines() if line.strip()] if isinstance(titles, str) else titles
    return tuple(read_title(title if isinstance(title, str) else title_line(title)) for title in given)


def read_deadline(given: Deadline, zone: tzinfo | None = None) -> datetime | None:
    """Read a deadline. One that names no time zone is in `zone`, by default the computer's."""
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


def _in_formula(name: str) -> Callable[[TablesSettings, Any], TablesSettings]:
    return lambda settings, value: settings._replace(formula=settings.formula._replace(**{name: value}))


_UNTIL_THE_DRAW = Place.EVERYWHERE & ~Place.SETTINGS_COMMAND
"""The command line makes the draw at once, so it has no use for changing these later."""
_OFF_THE_SITE = _UNTIL_THE_DRAW & ~Place.HTTP
"""A site has a formula of its own."""

# A form reads it together with a time zone, and Python has `deadline=` and `set_deadline`.
_DEADLINE = Option(
    "deadline",
    Type.MOMENT,
    N_("Deadline for the final"),
    hint=N_("Optional. Without a champion by 23:59 that day, the tournament is cancelled."),
    help=N_("Without a champion by then, in this computer's time, it is cancelled."),
    places=Place.NEW_COMMAND | Place.HTTP,
)

KNOCKOUT = Options(
    KnockoutSettings(),
    ChangeSettings,
    [
        # A form has it as `elimination`, a choice between one loss and two.
        Option(
            "double",
            Type.SWITCH,
            N_("double elimination"),
            help=N_("Double elimination: it takes two losses to go out."),
            places=_UNTIL_THE_DRAW & ~Place.FORM,
        ),
        Option(
            "third_place",
            Type.SWITCH,
            N_("Play for third place"),
            help=N_("The losers of the semifinals play too."),
            places=_UNTIL_THE_DRAW,
        ),
        Option(
            "second_final",
            Type.SWITCH,
            N_("Play a second final if needed"),
            hint=N_("If the unbeaten finalist loses the first."),
            help=N_("With --double: if the unbeaten finalist loses the first."),
            places=_UNTIL_THE_DRAW,
        ),
        *SCORE_OPTIONS,
        BEST_OF._replace(hint=N_("So many games. A match that ends level plays on, a game at a time.")),
        SEEDING,
        COLOURS,
        _DEADLINE,
    ],
)

TABLES = Options(
    TablesSettings(),
    ChangeSettings,
    [
        # Over HTTP it is `pool`, the ids of the site's own titles.
        Option(
            "titles",
            Type.LINES,
            N_("Games to play, one on each line"),
            hint=N_("After the name, how many can play; then “low” if the lowest score wins."),
            help=N_(
                "Table knockout: a game for the pool, like Azul:2-4, "
                "or Hearts:4:low if the lowest score wins."
            ),
            metavar="NAME:PLAYERS",
            spellings=("title", "titles"),
            places=Place.EVERYWHERE & ~Place.HTTP,
            read=read_pool,
            get=lambda settings: [title_line(title) for title in settings.pool],
            put=lambda settings, pool: settings._replace(pool=pool),
        ),
        _DEADLINE,
        Option(
            "w",
            Type.TEXT,
            N_("Reward for winning (W)"),
            hint=N_("From 0.1 to 5. The higher it is, the less a game gives those behind its winner."),
            help=N_("The reward for winning a game, from 0.1 to 5; by default 1."),
            metavar="W",
            places=_OFF_THE_SITE,
            read=tenths,
            get=lambda settings: decimal_points(settings.formula.w),
            put=_in_formula("w"),
        ),
        Option(
            "k",
            Type.NUMBER,
            N_("Arena's K"),
            help=N_("For the arena's rating; by default 32."),
            metavar="K",
            places=_OFF_THE_SITE,
            get=lambda settings: settings.formula.k,
            put=_in_formula("k"),
        ),
        Option(
            "d",
            Type.NUMBER,
            N_("Arena's D"),
            help=N_("For the arena's rating; by default 400."),
            metavar="D",
            places=_OFF_THE_SITE,
            get=lambda settings: settings.formula.d,
            put=_in_formula("d"),
        ),
    ],
)
