"""A sheet of an xlsx file as the text that copying its cells would give."""

import csv
import re
import warnings
from collections.abc import Iterator
from datetime import datetime
from io import BytesIO, StringIO
from typing import Any, NamedTuple
from zipfile import ZipFile

import openpyxl

from tiltyard.files.errors import FileError, TooLarge
from tiltyard.files.lists.entries import MAX_COLUMNS, MAX_LINES, tidy
from tiltyard.files.lists.headers import NAMING, header_strength, meaning_of
from tiltyard.files.lists.rows import NO_VALUE
from tiltyard.files.lists.text import TITLE_LINES
from tiltyard.files.reading import MEGABYTE
from tiltyard.words.figures import listing, quoted
from tiltyard.words.translation import _

MAX_UNPACKED = 30 * MEGABYTE
MAX_SHEETS = 50
_LAST_ROW = 1_048_576
_TOP_ROWS = 1000

Rows = dict[int, list[str]]
"""The filled rows, by their numbers."""


class Worksheet(NamedTuple):
    text: str
    name: str
    names: list[str]
    """All the visible sheets that hold anything."""
    rivals: list[str]
    """The other sheets that list players who are not on this one."""


def read_sheet(data: bytes, wanted: str | None = None) -> Worksheet:
    """The sheet that is wanted; or else the first with a column of names, or the first that is filled."""
    try:
        archive = ZipFile(BytesIO(data))
        # zipfile stops at the size that an entry declares, so a false one gains nothing.
        if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED:
            limit = MAX_UNPACKED // MEGABYTE
            raise TooLarge(_("Unpacked, it is larger than {size} MB, the limit for a list.", size=limit))
        with warnings.catch_warnings(action="ignore"):
            book = _opened(data, values=True)
            if len(book.worksheets) > MAX_SHEETS:
                raise TooLarge(_("It has more than {limit} sheets.", limit=MAX_SHEETS))
            visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            tops = {sheet.title: top for sheet in visible if (top := _rows(sheet, _TOP_ROWS))}
            name, rivals = (_named(wanted, list(tops)), []) if wanted else _likeliest(tops)
            rows = _rows(book[name]) if tops else {}
            if tops and _has_formulas(archive):
                # Programs that cannot calculate save each formula as 0, and ask for that to be made good.
                zeros = b'fullCalcOnLoad="1"' in archive.read("xl/workbook.xml")
                _mark_formulas(rows, book[name], _opened(data, values=False)[name], zeros)
            return Worksheet(_as_text(rows), name, list(tops), rivals)
    except FileError:
        raise
    except Exception as error:  # openpyxl passes on whatever its parsers raise
        raise FileError(_("This is not a readable xlsx workbook. Save the list as .xlsx or .csv.")) from error


def _opened(data: bytes, *, values: bool) -> Any:
    return openpyxl.load_workbook(BytesIO(data), read_only=True, data_only=values, keep_links=False)


def _named(wanted: str, names: list[str]) -> str:
    for name in names:
        if name.casefold() == wanted.casefold():
            return name
    known = listing([quoted(name) for name in names], MAX_SHEETS)
    raise FileError(
        _("There is no sheet {text}. The sheets are {sheets}.", text=quoted(wanted), sheets=known)
    )


def _likeliest(tops: dict[str, Rows]) -> tuple[str, list[str]]:
    listed = {name: names for name, top in tops.items() if (names := _names_in(top))}
    if not listed:
        name, *others = [*tops] or [""]
        return name, [other for other in others if len(tops[other]) > 1]
    name = next(iter(listed))
    if len(tops[name]) >= _TOP_ROWS - TITLE_LINES:  # too long to compare by its top
        return name, []
    known = {cell for cells in tops[name].values() for cell in cells}
    return name, [other for other, names in listed.items() if names - known]


def _names_in(top: Rows) -> set[str]:
    """The cells under a sheet's header for names, if it has one."""
    rows = list(top.values())
    line = max(range(min(len(rows), TITLE_LINES)), key=lambda line: header_strength(rows[line]))
    places = [place for place, label in enumerate(rows[line]) if meaning_of(label) in NAMING]
    if not places or not header_strength(rows[line]):
        return set()
    names = {cells[places[0]] for cells in rows[line + 1 :] if places[0] < len(cells)}
    return {name for name in names if name and not name.startswith("(")}  # a seat such as “(to come)”


def _lines(sheet: Any, last: int | None = None, *, values: bool = True) -> Iterator[tuple[int, Any]]:
    sheet.reset_dimensions()  # some programs state the size wrongly
    for line, cells in enumerate(sheet.iter_rows(max_row=last, max_col=MAX_COLUMNS, values_only=values), 1):
        if line > _LAST_ROW:
            raise ValueError(line)
        yield line, cells


def _rows(sheet: Any, last: int | None = None) -> Rows:
    rows = {}
    for line, values in _lines(sheet, last):
        if values.count(None) < len(values):
            if line > MAX_LINES:
                raise TooLarge(_("It has more than {limit} lines.", limit=MAX_LINES))
            width = max(place for place, value in enumerate(values, 1) if value is not None)
            rows[line] = [_text(value) for value in values[:width]]
    return {line: cells for line, cells in rows.items() if any(cells)}


def _has_formulas(archive: ZipFile) -> bool:
    sheets = [name for name in archive.namelist() if name.startswith("xl/worksheets/")]
    return any(re.search(rb"<(?:\w+:)?f[ >]", archive.read(name)) for name in sheets)


def _mark_formulas(rows: Rows, values: Any, formulas: Any, zeros: bool) -> None:
    """Put `NO_VALUE` into each cell whose formula was never calculated. An empty text is a value."""
    both = zip(
        _lines(values, MAX_LINES, values=False), _lines(formulas, MAX_LINES, values=False), strict=False
    )
    for (line, saved), (_line, written) in both:
        for place, (value, formula) in enumerate(zip(saved, written, strict=False)):
            missing = value.value is None and value.data_type != "str"
            if formula.data_type == "f" and (missing or (zeros and value.value == 0)):
                cells = rows.setdefault(line, [])
                cells += [""] * (place + 1 - len(cells))
                cells[place] = NO_VALUE


def _as_text(rows: Rows) -> str:
    """The rows with tabs between their cells, each on the line that has its number."""
    lines = [rows.get(line, []) for line in range(1, max(rows, default=0) + 1)]
    if all(sum(map(bool, cells)) == 1 for cells in rows.values()):
        # One column: a typed list, or a CSV file that was opened without being split.
        return "\n".join(max(cells, default="") for cells in lines)
    width, text = max(map(len, lines)), StringIO()
    padded = (cells and cells + [""] * (width - len(cells)) for cells in lines)
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(padded)
    return text.getvalue()


def _text(value: object) -> str:
    if isinstance(value, datetime):
        return value.date().isoformat()
    if isinstance(value, float):
        return f"{value:.2f}".rstrip("0").rstrip(".")
    return "" if value is None else tidy(str(value))
