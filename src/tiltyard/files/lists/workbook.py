"""The sheets of an xlsx file as rows of text."""

import warnings
from collections.abc import Callable
from datetime import datetime
from io import BytesIO
from typing import Any
from zipfile import ZipFile

import openpyxl

from tiltyard.files.errors import FileError, TooLarge
from tiltyard.files.lists.entries import MAX_COLUMNS, MAX_LINES, Row, tidy
from tiltyard.files.reading import MEGABYTE
from tiltyard.words.translation import _

MAX_UNPACKED = 30 * MEGABYTE
MAX_SHEETS = 50
_LAST_ROW = 1_048_576
_TOP_ROWS = 1000


def read_sheet(data: bytes, is_the_list: Callable[[list[Row]], bool]) -> tuple[str, list[Row], int]:
    """The first visible sheet whose top looks right, or else is filled: name, rows, and how many more."""
    try:
        # zipfile stops at the size that an entry declares, so a false one gains nothing.
        if sum(entry.file_size for entry in ZipFile(BytesIO(data)).infolist()) > MAX_UNPACKED:
            raise TooLarge(
                _(
                    "Unpacked, it is larger than {size} MB, the limit for a list.",
                    size=MAX_UNPACKED // MEGABYTE,
                )
            )
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
            if len(book.worksheets) > MAX_SHEETS:
                raise TooLarge(_("It has more than {limit} sheets.", limit=MAX_SHEETS))
            visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            tops = {sheet.title: top for sheet in visible if (top := _rows(sheet, _TOP_ROWS))}
            name = max(tops, key=lambda title: is_the_list(tops[title]), default="")
            return name, _rows(book[name]) if tops else [], len(tops) - 1
    except FileError:
        raise
    except Exception as error:  # openpyxl passes on whatever its parsers raise
        raise FileError(_("This is not a readable xlsx workbook. Save the list as .xlsx or .csv.")) from error


def _rows(sheet: Any, last: int | None = None) -> list[Row]:
    sheet.reset_dimensions()  # some programs state the size wrongly
    rows = []
    for line, values in enumerate(sheet.iter_rows(max_row=last, max_col=MAX_COLUMNS, values_only=True), 1):
        if line > _LAST_ROW:
            raise ValueError(line)
        if values.count(None) < len(values):
            if line > MAX_LINES:
                raise TooLarge(_("It has more than {limit} lines.", limit=MAX_LINES))
            width = max(place for place, value in enumerate(values, 1) if value is not None)
            rows.append(Row(line, [_text(value) for value in values[:width]]))
    return [row for row in rows if any(row.cells)]


def _text(value: object) -> str:
    if isinstance(value, datetime):
        return value.date().isoformat()
    if isinstance(value, float):
        return f"{value:.2f}".rstrip("0").rstrip(".")
    return "" if value is None else tidy(str(value))
