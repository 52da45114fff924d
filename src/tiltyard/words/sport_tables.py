"""The headings of a sport's table, and its figures as people read them."""

from fractions import Fraction
from math import inf

from tiltyard.core.sports.sport import Counting, Sport
from tiltyard.core.standings.basis import Figure
from tiltyard.core.standings.codes import Tiebreak
from tiltyard.words.figures import decimal, number, score
from tiltyard.words.translation import _, pgettext

PERCENTAGES = ("OMW", "GW", "OGW", "OWR", "OOWR")


def scored_heading(sport: Sport) -> str:
    """What a side scores, as a heading that cannot be taken for the table's points."""
    match sport.counting:
        case Counting.GOALS:
            return _("Goals")
        case Counting.LEGS:
            return _("Legs")
        case Counting.SETS:
            return _("Rally points")
        case Counting.TENNIS | Counting.GAMES:
            return pgettext("of tennis or cards", "Games")
    return pgettext("points for and against", "Score")


def short_name(tiebreak: Tiebreak) -> str:
    """A tie-break's name for a narrow column."""
    if tiebreak.among_level:
        return pgettext("short for head-to-head", "H2H")
    if tiebreak.name in PERCENTAGES:
        return tiebreak.name
    return {
        "PTS": _("Pts"),
        "MWON": pgettext("short for matches won", "W"),
        "PLD": pgettext("short for matches that one came to", "Came"),
        "DIF": pgettext("short for difference", "Diff"),
        "FOR": pgettext("goals or points scored", "For"),
        "RAT": _("Ratio"),
        "SDIF": pgettext("short for set difference", "Set diff"),
        "SRAT": _("Set ratio"),
        "RTNG": _("Rating"),
    }.get(tiebreak.name, tiebreak.code)


def figure_text(tiebreak: Tiebreak, value: Figure) -> str:
    """A tie-break's value: +3, 1.500, ∞ or 62.50%."""
    if value == inf:
        return "∞"
    exact = Fraction(value)
    if tiebreak.name in PERCENTAGES:
        return pgettext("a percentage", "{figure}%", figure=number(f"{float(100 * exact):.2f}"))
    if tiebreak.name in ("RAT", "SRAT"):
        return number(f"{float(exact):.3f}")
    if tiebreak.name in ("DIF", "SDIF"):
        return f"{int(exact):+}".replace("-", "−") if exact else "0"
    return score(exact) if tiebreak.name == "PTS" else number(decimal(exact))
