"""A table as short lines that read well in a chat or a mail, in any font."""

from itertools import groupby

from tiltyard.files.exports.table import Cell, Kind, Table, plain, shown
from tiltyard.words.translation import isolated


def as_message(table: Table, event: str = "") -> str:
    rows = [{key: _upright(cell) for key, cell in row.items()} for row in table.by_key()]
    sections = [
        [*filter(None, [heading]), *(_line(table, row) for row in section)]
        for heading, section in groupby(rows, key=lambda row: plain(row.get("group")))
    ]
    parts = ([*filter(None, [event]), table.title], *sections, table.notes)
    return "\n\n".join("\n".join(part) for part in parts if part) + "\n"


def _upright(cell: Cell) -> Cell:
    return str(isolated(cell)) if isinstance(cell, str) else cell


def _line(table: Table, row: dict[str, Cell]) -> str:
    if "first" in row:
        if row["board"] is None:
            return f"{row['first']}: {row['result']}"
        return f"{row['board']}. {row['first']} {row.get('result') or '–'} {row['second']}"
    keys = list(row)
    if "points" not in keys:
        return " · ".join(filter(None, map(plain, row.values())))
    split = keys.index("points")
    line = f"{row['rank']}. {row.get('name') or row['club']} – {shown(table.columns[split], row['points'])}"
    after = [
        f"{column.heading} {shown(column, cell)}" if column.kind is not Kind.TEXT else plain(cell)
        for column in table.columns[split + 1 :]
        if (cell := row[column.key]) is not None
    ]
    rounds = [plain(cell) for key, cell in row.items() if key.startswith(("round_", "against_")) and cell]
    line += f" ({', '.join(after)})" if after else ""
    between = " | " if any(key.startswith("against_") for key in row) else " · "
    return f"{line}\n    [{row.get('number') or row['rank']}] {between.join(rounds)}" if rounds else line
