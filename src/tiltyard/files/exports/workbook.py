"""Sheets as an Excel workbook."""

from collections.abc import Sequence
from decimal import Decimal
from io import BytesIO
from typing import Any

import xlsxwriter

from tiltyard.files.exports.sheet import CellKind, Phrase, Sheet, is_figure, plain

_WIDEST = 50
_EXACT_DIGITS = 15
"""The most digits that Excel keeps. A score with more is written as text."""
_FIGURE_FORMS = _WHOLE, _RATIO, _PERCENTAGE = "0", "0.000", "0.00%"


def as_workbook(tables: Sequence[Sheet], event: str = "") -> bytes:
    data = BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True}) as book:
        book.set_properties({"title": event})
        aligned = {
            CellKind.TEXT: "left",
            CellKind.RESULT: "center",
            CellKind.NUMBER: "right",
            CellKind.POINTS: "right",
        }
        heading = {"bold": True, "bottom": 1, "bg_color": "#EEF1F4"}
        styles = {
            kind: (book.add_format({"align": side, **heading}), book.add_format({"align": side}))
            for kind, side in aligned.items()
        }
        figures = {form: book.add_format({"num_format": form}) for form in _FIGURE_FORMS}
        for table in tables:
            _fill(book.add_worksheet(table.name[:31]), table, event, styles, figures)
    # Sheets are in reference cycles, so a server would hold all their cells until its next full collection.
    for sheet in book.worksheets():
        vars(sheet).clear()
    return data.getvalue()


def _figure_form(figure: Phrase) -> str:
    """The number format that makes a figure look as its words do."""
    return _PERCENTAGE if "%" in figure else _WHOLE if figure.lstrip("+−").isdigit() else _RATIO


def _fill(
    sheet: Any, table: Sheet, event: str, styles: dict[CellKind, tuple[Any, Any]], figures: dict[str, Any]
) -> None:
    """Write a sheet with its header in the first row, so that it sorts. The title shows only in print."""
    for place, column in enumerate(table.columns):
        heading, body = styles[column.kind]
        sheet.write_string(0, place, column.heading, heading)
        cells = [row[place] for row in table.rows]
        for line, cell in enumerate(cells, 1):
            if is_figure(cell):
                sheet.write_number(line, place, float(plain(cell.value)), figures[_figure_form(cell)])
            elif isinstance(cell, str):
                # write() would turn the name =1+1 into a formula.
                if cell:
                    sheet.write_string(line, place, cell, body)
            elif isinstance(cell, Decimal) and len(cell.normalize().as_tuple().digits) > _EXACT_DIGITS:
                sheet.write_string(line, place, plain(cell), body)
            elif cell is not None:
                sheet.write_number(line, place, float(cell), body)
        longest = max(len(text) for text in (column.heading, *map(plain, cells)))
        sheet.set_column(place, place, min(longest + 3, _WIDEST))
    sheet.freeze_panes(1, 0)
    sheet.repeat_rows(0)
    sheet.fit_to_pages(1, 0)
    # In a page header & starts a command, and the whole may have 255 characters.
    title = " – ".join(filter(None, [event[:70], table.title[:50]])).replace("&", "&&")
    sheet.set_header(f"&L&B{title}")
