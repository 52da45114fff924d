"""A table in a terminal. Rich's own tables need seconds for a few thousand rows."""

import textwrap
from collections.abc import Sequence
from fractions import Fraction

import click

from tiltyard.files.exports.table import Cell, Column, Kind, Table, plain
from tiltyard.words.figures import score

_GAP = "  "
_NARROWEST_TEXT = 12
_PROSE = 100
_BOLD = click.style("{}", bold=True)


def drawn(table: Table, width: int | None = None) -> str:
    """Text columns give way so that the table fits `width`: names are cut, and a last column is wrapped."""
    columns = [
        _texts(column, [row[place] for row in table.rows]) for place, column in enumerate(table.columns)
    ]
    widths = [max(map(_width, [c.heading, *texts])) for c, texts in zip(table.columns, columns, strict=True)]
    if width:
        _fit(table.columns, widths, width - 1)
    wraps = table.columns[-1].kind is Kind.TEXT
    indent = " " * (sum(widths[:-1]) + len(_GAP) * (len(widths) - 1))

    def line(texts: Sequence[str], styled: bool = True) -> str:
        last = textwrap.wrap(texts[-1], widths[-1]) if wraps and len(texts[-1]) > widths[-1] else [texts[-1]]
        cells = [
            _BOLD.format(padded) if styled and column.key == "points" else padded
            for column, text, room in zip(table.columns, [*texts[:-1], last[0]], widths, strict=True)
            for padded in [_padded(text, room, column.kind)]
        ]
        return "\n ".join([" " + _GAP.join(cells).rstrip(), *(indent + more for more in last[1:])])

    rule = " " + _GAP.join("─" * room for room in widths)
    lines = [
        click.style(table.title, bold=True),
        "",
        click.style(line([column.heading for column in table.columns], styled=False), fg="cyan"),
        click.style(rule, dim=True),
        *map(line, zip(*columns, strict=True)),
    ]
    if table.notes:
        notes = [textwrap.fill(note, min(width or _PROSE, _PROSE) - 2) for note in table.notes]
        lines += ["", click.style(textwrap.indent("\n".join(notes), " "), dim=True)]
    return "\n".join(lines)


def _texts(column: Column, cells: list[Cell]) -> list[str]:
    """Padded on the right so that the units stand under each other."""
    if column.kind is Kind.POINTS:
        texts = [score(cell) if isinstance(cell, Fraction) else "" for cell in cells]
        if not any("." in text for text in texts):
            halves = any(text.endswith("½") for text in texts)
            return [text if text.endswith("½") or not halves else text + " " for text in texts]
    texts = list(map(plain, cells))
    if column.kind in (Kind.NUMBER, Kind.POINTS):
        decimals = max((len(text.partition(".")[2]) for text in texts), default=0)
        if decimals:
            parts = (text.partition(".") for text in texts)
            return [f"{whole}.{rest:0<{decimals}}" if whole else "" for whole, _point, rest in parts]
    return texts


def _fit(columns: Sequence[Column], widths: list[int], room: int) -> None:
    texts = [place for place, column in enumerate(columns) if column.kind is Kind.TEXT]
    while texts and sum(widths) + len(_GAP) * (len(widths) - 1) > room:
        widest = max(texts, key=widths.__getitem__)
        if widths[widest] <= _NARROWEST_TEXT:
            return
        widths[widest] -= 1


def _width(text: str) -> int:
    if max(text, default="") < "\u0300":
        return len(text)
    from rich.cells import cell_len  # slow to import, and Latin letters have no need of it

    return cell_len(text)


def _padded(text: str, room: int, kind: Kind) -> str:
    while (spare := room - _width(text)) < 0:
        text = text.removesuffix("…")[: min(-1, spare // 2)] + "…"
    left = 0 if kind is Kind.TEXT else spare // 2 if kind is Kind.RESULT else spare
    return " " * left + text + " " * (spare - left)
