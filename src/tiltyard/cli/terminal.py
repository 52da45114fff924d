"""A table in a terminal. Rich's own tables need seconds for a few thousand rows."""

import textwrap
from collections.abc import Sequence
from fractions import Fraction

import click

from tiltyard.files.exports.sheet import Cell, CellKind, Column, Phrase, Sheet, plain
from tiltyard.words.figures import number, score
from tiltyard.words.translation import without_overrides

_GAP = "  "
_NARROWEST_TEXT = 16
_PROSE = 100
_DISPENSABLE = ("club", "title", "rating", "decided_by")
"""The columns that standings lose, in this order, when even short names do not fit."""


def drawn(table: Sheet, width: int | None = None) -> str:
    """Return a table as text. To fit `width`, names are cut and a last column of text is wrapped."""
    table = table.compact()
    columns = [
        _texts(column, [row[place] for row in table.rows]) for place, column in enumerate(table.columns)
    ]
    widths = [max(map(_width, {c.heading, *texts})) for c, texts in zip(table.columns, columns, strict=True)]
    if width and not _fit(table.columns, widths, width - 1):
        extras = [column.key for column in table.columns if column.key in _DISPENSABLE]
        if extras and any(column.key == "points" for column in table.columns):
            return drawn(table.without(min(extras, key=_DISPENSABLE.index)), width)
    if table.columns[-1].kind is CellKind.TEXT:
        indent = "\n " + " " * (sum(widths[:-1]) + len(_GAP) * (len(widths) - 1))
        last = [
            indent.join(textwrap.wrap(t, widths[-1])) if len(t) > widths[-1] else t for t in columns.pop()
        ]
    else:
        last = _padded(columns.pop(), widths[-1], table.columns[-1])
    rows = zip(*map(_padded, columns, widths, table.columns), last, strict=True)
    headings = [
        _padded([c.heading], room, c._replace(key=""))[0]
        for c, room in zip(table.columns, widths, strict=True)
    ]
    lines = [
        click.style(table.title, bold=True),
        "",
        click.style(" " + _GAP.join(headings).rstrip(), fg="cyan"),
        click.style(" " + _GAP.join("─" * room for room in widths), dim=True),
        *(" " + _GAP.join(row).rstrip() for row in rows),
    ]
    if table.notes:
        lines += ["", click.style(_prose(table.notes, width), dim=True)]
    for annex in table.annexes:
        # Of an annex's own table, only the lines from the headings on are wanted.
        rest = drawn(annex._replace(title="", notes=()), width).split("\n")[2:] if annex.rows else []
        lines += ["", _prose([annex.title], width), *rest, click.style(_prose(annex.notes, width), dim=True)]
    return "\n".join(lines)


def _prose(paragraphs: Sequence[str], width: int | None) -> str:
    filled = [textwrap.fill(paragraph, min(width or _PROSE, _PROSE) - 2) for paragraph in paragraphs]
    return textwrap.indent("\n".join(filled), " ")


def _texts(column: Column, cells: list[Cell]) -> list[str]:
    """Return a column's cells as text, padded so that the units stand under each other."""
    mark = number(".")
    if column.kind is CellKind.POINTS:
        texts = [score(cell) if isinstance(cell, Fraction) else "" for cell in cells]
        if not any(mark in text for text in texts):
            halves = any(text.endswith("½") for text in texts)
            return [text if text.endswith("½") or not halves else text + " " for text in texts]
    texts = list(map(plain, cells))
    if column.kind in (CellKind.NUMBER, CellKind.POINTS) and not any(isinstance(c, Phrase) for c in cells):
        decimals = max((len(text.partition(".")[2]) for text in texts), default=0)
        if decimals:
            parts = (text.partition(".") for text in texts)
            return [f"{whole}{mark}{rest:0<{decimals}}" if whole else "" for whole, _point, rest in parts]
    return [text if text.isascii() else without_overrides(text) for text in texts]


def _fit(columns: Sequence[Column], widths: list[int], room: int) -> bool:
    """Narrow the widths, unless that would not be enough."""
    texts = [place for place, column in enumerate(columns) if column.kind is CellKind.TEXT]
    excess = sum(widths) + len(_GAP) * (len(widths) - 1) - room
    if excess > sum(max(0, widths[place] - _NARROWEST_TEXT) for place in texts):
        return False
    for _column in range(excess):
        widths[max(texts, key=widths.__getitem__)] -= 1
    return True


def _width(text: str) -> int:
    if text.isascii() or max(text) < "\u0300":
        return len(text)
    from rich.cells import cell_len  # slow to import, and Latin letters have no need of it

    return cell_len(text)


def _padded(texts: list[str], room: int, column: Column) -> list[str]:
    padded = {}
    for whole in set(texts):
        text = whole
        while (spare := room - _width(text)) < 0:
            text = text.removesuffix("…")[: min(-1, spare // 2)] + "…"
        left = 0 if column.kind is CellKind.TEXT else spare // 2 if column.kind is CellKind.RESULT else spare
        shown = click.style(text, bold=True) if column.key == "points" else text
        padded[whole] = " " * left + shown + " " * (spare - left)
    return [padded[text] for text in texts]
