"""The standings of a sport other than chess, ready for the macros in `sport_table.html`."""

from collections.abc import Sequence
from typing import NamedTuple

from tiltyard.core.players import Roster
from tiltyard.core.sports.sport import Counting, Sport
from tiltyard.core.standings.codes import parse_tiebreak, parse_tiebreaks
from tiltyard.core.standings.ranking import Standing, steps_of
from tiltyard.core.ties import BY_HAND, BY_LOT
from tiltyard.files.exports.sheet import CellKind, Column, Sheet, readable, shown
from tiltyard.files.exports.sport_columns import figure_cell, key_of
from tiltyard.files.exports.sport_standings import sport_notes, sport_sheet
from tiltyard.words.sport_tables import order_in_words, short_name
from tiltyard.words.tiebreaks import encounter_result, step_name
from tiltyard.words.translation import _, pgettext


class Heading(NamedTuple):
    key: str
    kind: str
    short: str
    full: str
    on_line: bool
    """Whether a phone shows the column before the row is opened."""


class Line(NamedTuple):
    standing: Standing
    cells: list[str]
    deciding_key: str
    """The key of the column whose figure decided this place, if there is one."""
    deciding: tuple[str, str] | None
    """The deciding step's short name, and the player's figure in it."""


class SportTable(NamedTuple):
    headings: list[Heading]
    """Every column after the rank and the name."""
    lines: list[Line]
    ties: Sequence[Sheet]
    notes: list[str]
    order: tuple[list[tuple[str, str]], list[str]]
    """The ranking's steps in words, and notes on them."""


def sport_table(
    rows: Sequence[Standing], roster: Roster, sport: Sport, codes: Sequence[str] = ()
) -> SportTable:
    """The table of these rows. It needs the ranking's `codes` only to say its order in words."""
    whole = sport_sheet("", rows, roster, sport).without("rank", "number", "name")
    sheet = whole.compact()
    full = {column.key: column.heading for column in whole.columns}
    full |= {key_of(t): step_name(t, sport) for t in map(parse_tiebreak, rows[0].tiebreaks) if not t.mutual}
    joined = {
        one.key for one, after in zip(whole.columns, whole.columns[1:], strict=False) if after.joined_by
    }
    by_wins = next(iter(rows[0].tiebreaks), "") == "MWON"
    beside_points = "" if sport.counting is Counting.GAMES else "won" if by_wins else "played"

    def heading(column: Column) -> Heading:
        key, kind = column.key, column.kind
        name = column.heading if key in joined else full[key]
        on_line = kind is CellKind.POINTS or key == beside_points
        short = _("Pts") if kind is CellKind.POINTS else column.heading
        return Heading(key, kind.name.lower(), short, name, on_line)

    lines = [
        Line(row, list(map(shown, sheet.columns, cells)), *_deciding(row))
        for row, cells in zip(rows, sheet.rows, strict=True)
    ]
    order = order_in_words(steps_of(parse_tiebreaks(codes or rows[0].tiebreaks)), sport)
    return SportTable(
        list(map(heading, sheet.columns)), lines, whole.annexes, sport_notes(rows, roster), order
    )


def _deciding(row: Standing) -> tuple[str, tuple[str, str] | None]:
    if row.decided_by in (BY_HAND, BY_LOT):
        by_lot = row.decided_by == BY_LOT
        return "", ("", pgettext("a tie", "by lot") if by_lot else pgettext("a tie", "by hand"))
    if not row.decided_by:
        return "", None
    step = parse_tiebreak(row.decided_by)
    if encounter := row.encounters.get(step.code):
        return "", (short_name(step), encounter_result(encounter))
    figure = readable(figure_cell(step, row.tiebreaks.get(step.code)))
    return "" if step.mutual else key_of(step), (short_name(step), figure)
