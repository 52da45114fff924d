"""A table as short lines that read well in a chat or a mail, in any font."""

from itertools import groupby

from tiltyard.files.exports.table import Cell, Kind, Table, plain, readable, shown
from tiltyard.words.translation import isolated


def as_message(table: Table, event: str = "") -> str:
    rows = [{key: _upright(cell) for key, cell in row.items()} for row in table.by_key()]
    sections = [
        [*filter(None, [heading]), *(_line(table, row) for row in section)]
        for heading, section in groupby(rows, key=lambda row: plain(row.get("group")) or _table_in(row))
    ]
    parts = ([*filter(None, [event]), table.title], *sections, table.notes)
    return "\n\n".join("\n".join(part) for part in parts if part) + "\n"


def _upright(cell: Cell) -> Cell:
    return str(isolated(cell)) if isinstance(cell, str) else cell


def _table_in(row: dict[str, Cell]) -> str:
    """The heading of a player's row at a table of a knockout."""
    is_seat = {"table", "title", "name"} <= row.keys() and row.keys().isdisjoint({"opponent", "game"})
    return f"{row['table']} · {row['title']}" if is_seat else ""


def _line(table: Table, row: dict[str, Cell]) -> str:
    if "first" in row:
        if "id" in row:
            return f"{row['id']}: {row['first']} {row.get('result') or '–'} {row['second']}"
        if row["board"] is None:
            return f"{row['first']}: {row['result']}"
        return f"{row['board']}. {row['first']} {row.get('result') or '–'} {row['second']}"
    keys = list(row)
    if "arena" in keys:
        rating = f"{table.columns[keys.index('arena')].heading} {row['arena']}"
        return f"{row['rank']}. {row['name']} ({row.get('medal') or row['stage']}, {rating})"
    if _table_in(row):
        line = f"{row['place']}. {row['name']}" if row.get("place") else plain(row["name"])
        line += f" – {readable(row['points'])}" if row.get("points") is not None else ""
        return f"{line} ({row['status']})" if row.get("status") else line
    if "points" not in keys or "rank" not in keys:
        return " · ".join(filter(None, map(readable, row.values())))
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
