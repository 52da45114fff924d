"""A tournament as the kind of file that a name's ending asks for."""

from typing import Any

from tiltyard.core.record import Record
from tiltyard.files.choices import choice
from tiltyard.files.errors import FileError
from tiltyard.files.exports.delimited import as_csv, as_tabs
from tiltyard.files.exports.layouts import has_report, layout_of
from tiltyard.files.exports.message import as_message
from tiltyard.files.exports.sheet import Sheet
from tiltyard.files.exports.views import OF_TIMETABLE, chosen_sheet, sheet_of
from tiltyard.files.record.document import write_record
from tiltyard.files.trf.exporting import lost_in
from tiltyard.files.trf.writing import Version, write_report
from tiltyard.words.translation import _

_TABLE_ENDINGS = (".xlsx", ".csv", ".tsv", ".txt")
_WRITTEN_HERE = (*_TABLE_ENDINGS, ".trf", ".json", ".ics")
PRINTOUT = ".html"
"""The ending of a page to print, which the screens write."""
ENDINGS = (*_WRITTEN_HERE, PRINTOUT)


def exported(
    record: Record[Any],
    ending: str,
    table: str | None = None,
    number: int | None = None,
    trf: str = "26",
    *,
    localised: bool = False,
    player: int | None = None,
) -> tuple[bytes, list[str]]:
    """The file, and what it could not hold. `localised` fits a CSV or TSV to the reader's spreadsheet.

    With `player`, a calendar has only that player's games.
    """
    if player is not None and ending != ".ics":
        raise FileError(_("Only a calendar, with the ending .ics, can be written for one player."))
    if ending == ".svg":
        raise FileError(_("Only a whole bracket can be written as a picture."))
    if ending not in _WRITTEN_HERE:
        known = ", ".join(ENDINGS)
        raise FileError(
            _("The ending says which kind of file to write. Use one of {endings}.", endings=known)
        )
    whole, layout = table is None and number is None, layout_of(record)
    if ending == ".xlsx" and whole:
        times = [sheet_of(record, view) for view in OF_TIMETABLE] if record.timetable else []
        return sheet_file(ending, [*layout.workbook(record.state), *times], record.event.name), []
    if ending in _TABLE_ENDINGS:
        chosen = chosen_sheet(record, table, number)
        return sheet_file(ending, [chosen], record.event.name, localised=localised), []
    if not whole:
        raise FileError(_("This kind of file holds the whole tournament, never one table or round."))
    if ending == ".json":
        return write_record(record, birth_dates=False), []
    if ending == ".ics":
        from tiltyard.files.exports.calendar import calendar  # slow to import

        return calendar(record, player), []
    if layout.report is None:
        raise FileError(_("TRF has no place for this kind of tournament. Export it as .xlsx or .csv."))
    if not has_report(record):
        raise FileError(
            _("TRF has no place for goals, points or sets. Export this tournament as .xlsx or .csv.")
        )
    report, version = layout.report(record), choice(Version, trf, "trf")
    return write_report(report, version), lost_in(report, version)


def sheet_file(ending: str, tables: list[Sheet], event: str, *, localised: bool = False) -> bytes:
    """The bytes of a file of sheets. A workbook holds them all, and any other file only the first."""
    if ending == ".xlsx":
        from tiltyard.files.exports.workbook import as_workbook  # slow to import

        return as_workbook(tables, event)
    if ending == ".txt":
        return as_message(tables[0], event).encode()
    # Without the byte order mark, Excel takes UTF-8 for the local code page.
    return (as_csv if ending == ".csv" else as_tabs)(tables[0], localised=localised).encode("utf-8-sig")
