"""The headings of a sport's table, and its figures as people read them."""

from collections.abc import Sequence
from fractions import Fraction
from math import inf

from tiltyard.core.sports.sport import Counting, Sport
from tiltyard.core.standings.basis import Figure
from tiltyard.core.standings.codes import Tiebreak
from tiltyard.words.figures import decimal, listing, number, score
from tiltyard.words.tiebreaks import step_name, tiebreak_meaning
from tiltyard.words.translation import _, ngettext, pgettext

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
        case Counting.TENNIS:
            return pgettext("in tennis", "Games")
        case Counting.GAMES:
            return pgettext("of a card match", "Games")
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
        "TPN": _("No."),
        "RTNG": _("Rating"),
    }.get(tiebreak.name, tiebreak.code)


def order_in_words(steps: Sequence[Tiebreak], sport: Sport) -> tuple[list[tuple[str, str]], list[str]]:
    """Each step's name and meaning, and then sentences on how the head-to-head steps are applied."""
    named = [
        (
            step_name(step, sport),
            _("from the matches' results") if step.name == "PTS" else tiebreak_meaning(step),
        )
        for step in steps
    ]
    if not any(step.mutual for step in steps):
        return named, []
    notes = [_("Head-to-head counts only the matches among those who are level, once they have all met.")]
    notes += [
        _(
            "After step {step}, a smaller set that is still level gets the head-to-head steps again.",
            step=place,
        )
        for place, step in enumerate(steps, 1)
        if step.applied_again and step.mutual
    ]
    if places := [place for place, step in enumerate(steps, 1) if step.starts_again]:
        notes.append(
            ngettext(
                "As soon as step {steps} separates anybody, those still level begin head-to-head again.",
                "As soon as one of steps {steps} separates anybody, those still level "
                "begin head-to-head again.",
                len(places),
                steps=listing(places, len(places)),
            )
        )
    return named, notes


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
