"""A Swiss as the file that a name's ending asks for."""

from pathlib import Path

from tiltyard.api.choices import choice
from tiltyard.api.views import View, table_of
from tiltyard.files.errors import FileError, NoAccess
from tiltyard.files.exports.endings import TABLE_ENDINGS, table_file
from tiltyard.files.exports.swiss import every_table
from tiltyard.files.reading import about
from tiltyard.files.record.document import is_record, write_record
from tiltyard.files.saving import write_bytes
from tiltyard.files.trf.exporting import export_report, lost_in
from tiltyard.files.trf.writing import Version, write_report
from tiltyard.rules.record import Record
from tiltyard.rules.swiss.tournament import Swiss
from tiltyard.words.translation import _


def export(record: Record[Swiss], path: Path, table: str | None, number: int | None, trf: str) -> list[str]:
    """Write it, and say what the file could not hold. An earlier export is replaced, a record never."""
    ending, notes = path.suffix.lower(), []
    with about(path):
        if ending in TABLE_ENDINGS:
            if table is None and number is None and ending == ".xlsx":
                tables = every_table(record.state)
            else:
                default = View.STANDINGS if number is None else View.ROUND
                tables = [table_of(record, choice(View, table or default, "table"), number)]
            data = table_file(ending, tables, record.event.name)
        elif ending not in (".trf", ".json"):
            endings = ", ".join((*TABLE_ENDINGS, ".trf", ".json"))
            raise FileError(
                _("The ending says which kind of file to write. Use one of {endings}.", endings=endings)
            )
        elif table is not None or number is not None:
            raise FileError(_("This kind of file holds the whole tournament, never one table or round."))
        elif ending == ".trf":
            report, version = export_report(record), choice(Version, trf, "trf")
            data, notes = write_report(report, version), lost_in(report, version)
        else:
            data = write_record(record, birth_dates=False)
        if is_record(path):
            raise NoAccess(_("This file holds a tournament, and was left as it is. Choose another name."))
        write_bytes(path, data, overwrite=ending != ".json")
    return notes
