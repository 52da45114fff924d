"""A table as CSV, or with tabs, for pasting into a spreadsheet's cells."""

import csv
import re
from io import StringIO

from tiltyard.files.exports.table import Cell, Table, plain

_FORMULA = re.compile(r"(?:^|(?<=;))(?=[\s\"]*[=+\-@])")


def as_csv(table: Table) -> str:
    return _delimited(table, ",")


def as_tabs(table: Table) -> str:
    return _delimited(table, "\t")


def _delimited(table: Table, separator: str) -> str:
    text = StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerow(_inert(column.heading) for column in table.columns)
    writer.writerows(map(_inert, row) for row in table.rows)
    return text.getvalue()


def _inert(cell: Cell) -> str:
    """An apostrophe keeps a spreadsheet from running a name such as =1+1.

    Where Excel expects semicolons it starts a new cell at each one, whatever the quotes say.
    """
    return _FORMULA.sub("'", cell) if isinstance(cell, str) else plain(cell)
