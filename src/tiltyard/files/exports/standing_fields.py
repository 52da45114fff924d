"""What programs get of a standing: its figures, and the fields that a sport adds."""

from fractions import Fraction
from typing import TYPE_CHECKING

from tiltyard.core.sports.sport import Sport
from tiltyard.core.standings.basis import Figure
from tiltyard.core.standings.ranking import Standing

if TYPE_CHECKING:
    from tiltyard.core.standings.matches import Totals

INFINITY = "Infinity"
"""An infinite ratio for programs. JSON has no such number, but Python and JavaScript both read this text."""
TOTALS_KEYS = ("played", "won", "drawn", "lost", "for", "against", "sets_for", "sets_against")


def for_programs(figure: Figure | None) -> Fraction | str | None:
    return INFINITY if isinstance(figure, float) else figure


def totals_by_key(totals: "Totals") -> dict[str, int | None]:
    return dict(zip(TOTALS_KEYS, totals, strict=True))


def sport_fields(row: Standing, sport: Sport) -> dict[str, int | Fraction | None]:
    """What programs get of a standing in a sport other than chess, besides its points and tie-breaks."""
    if not row.totals:
        return {}
    fields: dict[str, int | Fraction | None] = dict(totals_by_key(row.totals))
    fields |= dict.fromkeys(() if sport.has_numbers else ("for", "against"))
    fields |= dict.fromkeys(() if sport.has_sets else ("sets_for", "sets_against"))
    rates = {code.partition("/")[0]: figure for code, figure in row.tiebreaks.items()}
    return fields | {
        name.lower(): rate if isinstance(rate := rates.get(name), Fraction) else None
        for name in ("OMW", "GW", "OGW")
    }
