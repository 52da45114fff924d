"""A sheet as CSV, or with tabs, for pasting into a spreadsheet's cells.

With `localised`, it is written as a spreadsheet in the reader's language expects it. Without, it is the same
in every language, for programs.
"""

import csv
import re
from io import StringIO

from tiltyard.files.exports.sheet import Cell, Sheet, plain, readable
from tiltyard.words.figures import number

_FORMULA = re.compile(r"(?:^|(?<=;))(?=[\s\"]*[=+\-@])")
_FORMULA_AFTER_COMMA = re.compile(r"(?<=,)(?=[\s\"]*[=+\-@])")


def as_csv(table: Sheet, *, localised: bool = False) -> str:
    """The sheet as CSV. Where the decimal mark is a comma, Excel expects semicolons between the cells."""
    return _delimited(table, ";" if localised and number(".") == "," else ",", localised)


def as_tabs(table: Sheet, *, localised: bool = False) -> str:
    return _delimited(table, "\t", localised)


def _delimited(table: Sheet, separator: str, localised: bool) -> str:
    figure = readable if localised else plain

    def written(cell: Cell) -> str:
        return _inert(cell, separator) if isinstance(cell, str) else figure(cell)

    rows = (table.for_spreadsheets() if localised else table.for_programs()).rows
    text = StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerow(written(column.heading) for column in table.columns)
    writer.writerows(map(written, row) for row in rows)
    return text.getvalue()


def _inert(text: str, separator: str) -> str:
    """The text with an apostrophe wherever a spreadsheet would run it as a formula, as with the name =1+1.

    An Excel that expects the other separator starts a new cell at each one, whatever the quotes say.
    """
    return _FORMULA.sub("'", _FORMULA_AFTER_COMMA.sub("'", text) if separator == ";" else text)
