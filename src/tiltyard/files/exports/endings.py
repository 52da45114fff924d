"""Tables in the kind of file that a name's ending asks for."""

from collections.abc import Sequence

from tiltyard.files.exports.delimited import as_csv, as_tabs
from tiltyard.files.exports.message import as_message
from tiltyard.files.exports.table import Table

TABLE_ENDINGS = (".xlsx", ".csv", ".tsv", ".txt")


def table_file(ending: str, tables: Sequence[Table], event: str) -> bytes:
    """A workbook holds all the tables; any other file, the first."""
    if ending == ".xlsx":
        from tiltyard.files.exports.workbook import as_workbook  # slow to import

        return as_workbook(tables, event)
    if ending == ".txt":
        return as_message(tables[0], event).encode()
    # Without the byte order mark, Excel takes UTF-8 for the local code page.
    return (as_csv if ending == ".csv" else as_tabs)(tables[0]).encode("utf-8-sig")
