"""The columns of a sport's table: matches, goals and sets, and the figures of its tie-breaks."""

from collections.abc import Sequence
from fractions import Fraction

from tiltyard.core.sports.sport import Counting, Sport
from tiltyard.core.standings.basis import Figure
from tiltyard.core.standings.codes import Tiebreak, parse_tiebreak
from tiltyard.core.standings.matches import Totals
from tiltyard.files.exports.sheet import Cell, CellKind, Column, Phrase
from tiltyard.files.exports.standing_fields import for_programs, totals_by_key
from tiltyard.words.sport_tables import PERCENTAGES, figure_text, scored_heading, short_name
from tiltyard.words.translation import _, pgettext

_DIFFERENCE = parse_tiebreak("DIF")
_KEYS = {
    "PTS": "points",
    "TPN": "number",
    "RTNG": "rating",
    "MWON": "won",
    "PLD": "came",
    "DIF": "difference",
    "FOR": "for",
    "RAT": "ratio",
    "SDIF": "set_difference",
    "SRAT": "set_ratio",
    **{name: name.lower() for name in PERCENTAGES},
}


def key_of(tiebreak: Tiebreak) -> str:
    """The key of the column that shows a tie-break's figure. One of chess's goes by its code."""
    return _KEYS.get(tiebreak.name, tiebreak.code)


def figure_cell(tiebreak: Tiebreak, value: Figure | None) -> Cell:
    if value is None or (isinstance(value, Fraction) and not tiebreak.of_sports):
        return value
    return Phrase.of(figure_text(tiebreak, value), for_programs(value))


def totals_columns(sport: Sport, totals: Sequence[Totals]) -> list[Column]:
    """The columns before the points. Those that these totals could not fill are left out."""

    def column(key: str, heading: str, short: str, joined_by: str = "") -> Column:
        return Column(key, heading, CellKind.NUMBER, short, joined_by)

    played = column("played", pgettext("matches", "Played"), pgettext("short for matches played", "P"))
    won = column("won", pgettext("matches", "Won"), pgettext("short for matches won", "W"))
    drawn = column("drawn", pgettext("matches", "Drawn"), pgettext("short for matches drawn", "D"))
    lost = column("lost", pgettext("matches", "Lost"), pgettext("short for matches lost", "L"))
    if sport.counting is Counting.GAMES:
        record = won._replace(short=pgettext("matches won, lost and drawn", "W–L–D"))
        return [record, lost._replace(joined_by="–"), drawn._replace(joined_by="–")]
    odd_legs = sport.counting is Counting.LEGS and (sport.best_of or 1) % 2
    can_draw = (sport.draws and not odd_legs) or any(line.drawn for line in totals)
    columns = [played, won, drawn, lost] if can_draw else [played, won, lost]
    if sport.has_sets:
        columns += [
            column("sets_for", _("Sets for"), _("Sets")),
            column("sets_against", _("Sets against"), "", ":"),
        ]
    if sport.has_numbers and (not sport.has_sets or any(line.scored or line.conceded for line in totals)):
        columns += [
            column("for", pgettext("goals or points scored", "For"), scored_heading(sport)),
            column("against", pgettext("goals or points conceded", "Against"), "", ":"),
        ]
    if sport.has_numbers and not sport.has_sets:
        columns.append(column("difference", _("Difference"), short_name(_DIFFERENCE)))
    return columns


def totals_cells(columns: Sequence[Column], totals: Totals | None) -> list[Cell]:
    if totals is None:
        return [None] * len(columns)
    cells: dict[str, Cell] = dict(totals_by_key(totals))
    if totals.scored is not None and totals.conceded is not None:
        cells["difference"] = figure_cell(_DIFFERENCE, Fraction(totals.scored - totals.conceded))
    return [cells.get(column.key) for column in columns]
