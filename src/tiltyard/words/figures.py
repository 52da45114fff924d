"""Formats numbers, dates, lists and users' own text for use inside a sentence."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import UTC, date, datetime, tzinfo
from typing import TYPE_CHECKING

from tiltyard.core.outcomes import Colour, Scoring, decimal_points
from tiltyard.core.players import Roster
from tiltyard.core.results import WALKOVERS, Result, Score
from tiltyard.words.translation import _, in_prose_digits, ngettext, pgettext

if TYPE_CHECKING:  # `tiltyard-pair` starts faster without these
    from decimal import Decimal
    from fractions import Fraction

    from tiltyard.core.score_numbers import Numbers
    from tiltyard.core.sports.sport import Sport

_LISTED = 8
_QUOTED = 60
_zone: ContextVar[tzinfo | None] = ContextVar("zone", default=UTC)
_sport: ContextVar["Sport | None"] = ContextVar("sport", default=None)


def points(tenths: int) -> str:
    """Points, given in tenths, as text: 2, 2½ or 2.3."""
    text = decimal_points(tenths)
    return number(text.replace("0.5", "½") if abs(tenths) == 5 else text.replace(".5", "½"))


def number(written: str) -> str:
    """A number that Python wrote, such as 1,234.5, with the reader's decimal mark and thousands separator."""
    if "." not in written and "," not in written:
        return written
    marks = {ord("."): pgettext("decimal mark", "."), ord(","): pgettext("thousands separator", ",")}
    return written.translate(marks)


def scored(value: "Decimal") -> str:
    """A score in a board game, with the decimals that it was given."""
    return number(f"{value:f}")


def change(value: float) -> str:
    """A change of rating as text: +7.5 or −0.3."""
    return number(f"{value:+.1f}".replace("-", "−"))


def listing(items: Sequence[object], most: int = _LISTED, between: str = ", ") -> str:
    shown = [str(item) for item in items[:most]]
    if len(items) > most:
        return ngettext(
            "{items} and {count} more",
            "{items} and {count} more",
            len(items) - most,
            items=between.join(shown),
        )
    if len(shown) < 2:
        return "".join(shown)
    return _("{items} and {last}", items=between.join(shown[:-1]), last=shown[-1])


def names(players: Iterable[int], roster: Roster) -> str:
    return listing([roster[player].name for player in players])


def quoted(text: str) -> str:
    """A user's text in quotation marks: short, on one line, and with nothing that a terminal would act on."""
    shown = "".join(c if c.isprintable() or c in "\u200c\u200d" else "�" for c in text[:_QUOTED])
    return _("“{text}”", text=shown + ("…" if len(text) > _QUOTED else ""))


def decimal(value: "Fraction") -> str:
    """A figure for programs to read: 12 or 12.25. A ratio or a percentage is rounded to seven decimals."""
    return str(value.numerator) if value.denominator == 1 else f"{float(value):.7f}".rstrip("0").rstrip(".")


def score(value: "Fraction") -> str:
    """Points as `points` writes them."""
    return points(10 * value.numerator // value.denominator)


def scoring_points(scoring: Scoring, *, draws: bool = True) -> str:
    """The points for a win, a draw and a loss as text: 1, ½, 0. Where there are no `draws`: 2, –, 1."""
    return ", ".join([points(scoring.win), points(scoring.draw) if draws else "–", points(scoring.loss)])


def yes_or_no(switch: bool) -> str:
    return _("yes") if switch else _("no")


def colour_name(colour: Colour) -> str:
    return _("White") if colour is Colour.WHITE else _("Black")


def side_names(colours: bool) -> tuple[str, str]:
    """The names of the two sides, in a format that always says who moves first."""
    return (_("White"), _("Black")) if colours else (_("Moves first"), _("Moves second"))


def day(when: date) -> str:
    return pgettext("date", "{day} {month} {year}", day=when.day, month=_month(when), year=when.year)


def day_of_month(when: date) -> str:
    return pgettext("date", "{day} {month}", day=when.day, month=_month(when))


def _month(when: date) -> str:
    months = pgettext("months in a date", "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec").split("|")
    return months[when.month - 1]


def day_and_time(moment: datetime) -> str:
    time = in_prose_digits(f"{moment:%H:%M}")
    return pgettext("date and time", "{date}, {time}", date=day(moment), time=time)


@contextmanager
def keeping_time(zone: tzinfo | None) -> Iterator[None]:
    """Write instants in this zone, or with None in the computer's.

    Use it only for text that has one reader, such as mail. A page may be shown again to readers in other
    zones.
    """
    before = _zone.set(zone)
    try:
        yield
    finally:
        _zone.reset(before)


def instant(moment: datetime, zone: tzinfo | None = None) -> str:
    there = moment.astimezone(zone or _zone.get())
    return f"{day_and_time(there)} {there.tzname()}"


@contextmanager
def playing(sport: "Sport") -> Iterator[None]:
    """Write results as this sport does, for code that has a fact and not its tournament."""
    before = _sport.set(sport)
    try:
        yield
    finally:
        _sport.reset(before)


def sport_played() -> "Sport":
    """The sport that `playing` has named, or else chess."""
    from tiltyard.core.sports.sport import CHESS  # `tiltyard-pair` starts faster without it

    return _sport.get() or CHESS


def result(value: Score | None, sport: "Sport | None" = None) -> str:
    """A result as text. With a sport, a walkover has the score that it counts as.

    It has a dash and no leading sign, so that no spreadsheet takes it for a time, a date or a formula.
    """
    if value is None:
        return ""
    if value is Result.ADJOURNED:
        return _("adjourned")
    if value.numbers:
        return _in_numbers(value.numbers)
    if value in WALKOVERS and (sport := sport or _sport.get()) and sport.has_numbers:
        return _walkover(value, sport)
    figures = "–".join(value[:3].translate(str.maketrans("+-", "10")).split(":"))
    if value.endswith("unrated"):
        return _("{result} unrated", result=figures)
    return _("{result} forfeit", result=figures) if value[0] in "+-" else figures


def _in_numbers(numbers: "Numbers") -> str:
    if min(pair := numbers.parts[0].pair) < 0:
        text = " – ".join(str(figure).replace("-", "−") for figure in pair)
    else:
        text = " ".join(map(str, numbers.parts)).replace("-", "–")
    if numbers.extra_time:
        text = _("{result} aet", result=text)
    if numbers.shoot_out:
        text += " ({}–{})".format(*numbers.shoot_out)
    if numbers.awarded_to == 0:
        return _("{result}, second side retired", result=text)
    return _("{result}, first side retired", result=text) if numbers.awarded_to else text


def _walkover(value: Score, sport: "Sport") -> str:
    from tiltyard.core.sports.tallies import tallies  # chess never needs it

    if value.winner is None:
        return _("neither came")
    first, second = (tally.sets_won or tally.scored for tally in tallies(sport, value))
    if first != second:
        return _("{result} walkover", result=f"{first}–{second}")
    return _("walkover for the second side") if value.winner else _("walkover for the first side")
