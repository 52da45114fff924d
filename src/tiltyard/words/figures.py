"""Numbers, lists and users' own text inside a sentence."""

from collections.abc import Iterable, Sequence
from datetime import UTC, date, datetime
from fractions import Fraction

from tiltyard.rules.outcomes import Colour, decimal_points
from tiltyard.rules.players import Roster
from tiltyard.rules.results import Result
from tiltyard.words.translation import _

_LISTED = 8
_QUOTED = 60


def points(tenths: int) -> str:
    """2, 2½ or 2.3."""
    text = decimal_points(tenths)
    return text.replace("0.5", "½") if abs(tenths) == 5 else text.replace(".5", "½")


def listing(items: Sequence[object], most: int = _LISTED) -> str:
    shown = [str(item) for item in items[:most]]
    if len(items) > most:
        return _("{items} and {count} more", items=", ".join(shown), count=len(items) - most)
    if len(shown) < 2:
        return "".join(shown)
    return _("{items} and {last}", items=", ".join(shown[:-1]), last=shown[-1])


def names(players: Iterable[int], roster: Roster) -> str:
    return listing([roster[player].name for player in players])


def quoted(text: str) -> str:
    """Short, on one line, and with nothing that a terminal would act on."""
    shown = "".join(c if c.isprintable() or c in "\u200c\u200d" else "�" for c in text[:_QUOTED])
    return _("“{text}”", text=shown + ("…" if len(text) > _QUOTED else ""))


def decimal(value: Fraction) -> str:
    """12 or 12.25. Every figure of the standings has a finite decimal form."""
    return str(value.numerator) if value.denominator == 1 else f"{float(value):.5f}".rstrip("0")


def score(value: Fraction) -> str:
    """Points as `points` writes them."""
    return points(10 * value.numerator // value.denominator)


def colour_name(colour: Colour) -> str:
    return _("White") if colour is Colour.WHITE else _("Black")


def side_names(colours: bool) -> tuple[str, str]:
    """In a format that always says who moves first."""
    return (_("White"), _("Black")) if colours else (_("Moves first"), _("Moves second"))


def day(when: date) -> str:
    return f"{when.day} {when:%b %Y}"


def instant(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y-%m-%d %H:%M} UTC"


def result(value: Result | None) -> str:
    """With a dash and no leading sign, so that no spreadsheet takes it for a time, a date or a formula."""
    if value is None:
        return ""
    if value is Result.ADJOURNED:
        return _("adjourned")
    figures = "–".join(value[:3].translate(str.maketrans("+-", "10")).split(":"))
    if value.endswith("unrated"):
        return _("{result} unrated", result=figures)
    return _("{result} forfeit", result=figures) if value[0] in "+-" else figures
