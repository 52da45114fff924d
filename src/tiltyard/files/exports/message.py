"""A sheet as short lines that read well in a chat or a mail, in any font."""

from itertools import groupby

from tiltyard.files.exports.sheet import Cell, CellKind, Row, Sheet, plain, readable, shown
from tiltyard.words.translation import isolated, without_overrides

_TOTALS = ("played", "won", "drawn", "lost", "sets_for", "for", "difference")
"""The columns of a sport's table that stand before the points."""


def as_message(table: Sheet, event: str = "") -> str:
    table = table.compact()
    sections = [
        [*filter(None, [heading]), *((table.line or _line)(table, row) for row in section)]
        for heading, section in groupby(_upright_rows(table), key=table.section or _group)
    ]
    titles = [without_overrides(title) for title in (event, table.title) if title]
    annexes = [[annex.title, *_own_lines(annex), *annex.notes] for annex in table.annexes]
    return "\n\n".join("\n".join(part) for part in (titles, *sections, table.notes, *annexes) if part) + "\n"


def _own_lines(annex: Sheet) -> list[str]:
    """An annex's rows, if it has a wording for them. A table of mutual matches is too wide for a message."""
    return [annex.line(annex, row) for row in _upright_rows(annex)] if annex.line else []


def _upright_rows(table: Sheet) -> list[Row]:
    return [{key: _upright(cell) for key, cell in row.items()} for row in table.by_key()]


def _upright(cell: Cell) -> Cell:
    return str(isolated(readable(cell))) if isinstance(cell, str) else cell


def _group(row: Row) -> str:
    return plain(row.get("group"))


def _line(table: Sheet, row: Row) -> str:
    """The line of a game, of a standing, or else of any row, going by the keys of its columns."""
    if "first" in row:
        return _game_line(row)
    if "points" in row and "rank" in row:
        return _standing_line(table, row)
    return _labelled_line(table, row)


def labelled(table: Sheet, row: Row, key: str) -> str:
    """A cell as text. A figure comes after its column's heading, since a line has no headings above it."""
    column, cell = next(column for column in table.columns if column.key == key), row[key]
    if cell is None or cell == "":
        return ""
    is_figure = column.kind in (CellKind.NUMBER, CellKind.POINTS) or key in ("fide_id", "birth_date")
    return f"{column.heading} {shown(column, cell)}" if is_figure else readable(cell)


def _labelled_line(table: Sheet, row: Row) -> str:
    place = next((key for key in ("rank", "number") if key in row), None)
    rest = " · ".join(
        filter(None, (labelled(table, row, key) for key in row if key not in (place, "number")))
    )
    return f"{row[place]}. {rest}" if place else rest


def _game_line(row: Row) -> str:
    if "id" in row:
        return f"{row['id']}: {row['first']} {row.get('result') or '–'} {row['second']}"
    if row["board"] is None:
        return f"{row['first']}: {row['result']}"
    return f"{row['board']}. {row['first']} {row.get('result') or '–'} {row['second']}"


def _standing_line(table: Sheet, row: Row) -> str:
    split = list(row).index("points")
    line = f"{row['rank']}. {row.get('name') or row['club']} – {shown(table.columns[split], row['points'])}"
    after = [
        f"{column.heading} {shown(column, cell)}" if column.kind is not CellKind.TEXT else plain(cell)
        for place, column in enumerate(table.columns)
        if (place > split or column.key in _TOTALS) and column.key != "decided_by"
        if (cell := row[column.key]) is not None
    ]
    after = [plain(row["stage"]), *after] if "stage" in row else after
    rounds = [plain(cell) for key, cell in row.items() if key.startswith(("round_", "against_")) and cell]
    line += f" ({', '.join(after)})" if after else ""
    between = " | " if any(key.startswith("against_") for key in row) else " · "
    return f"{line}\n    [{row.get('number') or row['rank']}] {between.join(rounds)}" if rounds else line
