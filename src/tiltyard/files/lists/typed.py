"""Lists without a header: a name on each line, perhaps with a rating."""

import csv
import re
from collections.abc import Iterable

from tiltyard.files.errors import FileError
from tiltyard.files.lists.entries import MAX_LINE_LENGTH, Entry, PlayerList, Row, check_room, tidy
from tiltyard.files.lists.numbers import whole_number
from tiltyard.rules.players import Player
from tiltyard.words.figures import quoted
from tiltyard.words.translation import _

RATINGS_AFTER_A_SPACE = range(100, 4001)
"""Any other number is a part of the name, as in Schalke 04."""

_MARKER = re.compile(r"(?:[-–—*•·▪●] |•|#?\d{1,4} ?[.)।](?: |$|(?=[^\W\d]))|#\d{1,4} )")
_RATED = re.compile(r"(.+?)(?: [-–—] ?|: ?| )(\d[\d.]{0,7}[?*]?)|(.+?) ?[(\[] ?(\d[\d.]{0,7}[?*]?) ?[)\]]")
_EMAIL = re.compile(r"(?:^|,? )[<(]?([\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+)[>)]?")
_THOUSANDS = re.compile(r"(?<=[ (])([1-3]),(?=\d{3}\)?$)")


def split_typed(lines: list[tuple[int, str]]) -> list[Row]:
    """Each line has its own separator, since people mix them."""
    # “Anna 1,850” is a rating of 1850, unless commas part the columns here, as in “Team 1,850”.
    commas = any(
        re.search(r", ?\d+\s*$", text) and not _THOUSANDS.search(text.rstrip()) for _line, text in lines
    )
    return [
        Row(line, _split(text if commas else _THOUSANDS.sub(r"\1", text.rstrip()))) for line, text in lines
    ]


def _split(text: str) -> list[str]:
    separator = next((mark for mark in "\t;|" if mark in text.strip()), ",")
    cells = [
        tidy(cell) for cell in next(csv.reader([text.strip()], delimiter=separator, skipinitialspace=True))
    ]
    if '"' in text and (text.count('"') % 2 or re.match(r'\s*"[^"]*" +[^\s\d,;|]', text)):
        cells = [tidy(cell) for cell in text.split(separator)]  # these quotes belong to the name
    if separator != ",":
        return cells
    # Commas between words belong to the name: Müller, Anna.
    joined: list[str] = []
    for cell in filter(None, cells):
        if joined and not _is_number(cell) and not _is_number(joined[-1]):
            joined[-1] += f", {cell}"
        else:
            joined.append(cell)
    return joined


def _is_number(cell: str) -> bool:
    return whole_number(cell) is not None and (not cell.isalpha() or len(cell) > 2)  # Na is a name


def read_typed(rows: Iterable[Row]) -> PlayerList:
    filled = [Row(row.line, list(filter(None, row.cells))) for row in rows if any(row.cells)]
    titles = _titles(filled)
    filled = [row for row in filled if row.line not in titles]
    filled, emails = _without_addresses(filled)
    leading = [whole_number(row.cells[0]) or 0 for row in filled if len(row.cells) > 1]
    in_a_row = len(leading) > 1 and leading == list(range(leading[0], leading[0] + len(leading)))
    numbered = in_a_row or any(0 < number < RATINGS_AFTER_A_SPACE.start for number in leading)
    if len(filled) > 1 and all(row.cells[0].startswith(f"{place} ") for place, row in enumerate(filled, 1)):
        filled = [Row(line, [cells[0].partition(" ")[2], *cells[1:]]) for line, cells in filled]
    entries: list[Entry] = []
    for line, row_cells in filled:
        cells = list(row_cells)
        if cells[0].rstrip(".)").isdecimal() and (numbered or len(cells) > 2 or not cells[0].isdecimal()):
            cells = cells[1:]
        if cells and (player := _player(line, cells)).name:
            check_room(entries, line)
            entries.append(Entry(line, player, emails.get(line, "")))
    return PlayerList(entries, [skipped(line, text) for line, text in list(titles.items())[:10]])


def _without_addresses(rows: list[Row]) -> tuple[list[Row], dict[int, str]]:
    emails = {
        row.line: found[1]
        for row in rows
        for cell in row.cells
        if "@" in cell and (found := _EMAIL.search(cell))
    }
    kept = []
    for line, cells in rows:
        rest = (
            [text for cell in cells if (text := _EMAIL.sub("", cell).strip(" ,"))]
            if line in emails
            else cells
        )
        if not rest:
            raise FileError(_("This line has no name."), line)
        kept.append(Row(line, rest))
    return kept, emails


def typed_player(text: str) -> Player:
    """One line by itself."""
    cells = [
        cell for cell in split_typed([(1, re.sub(r"[\r\n]", " ", text[:MAX_LINE_LENGTH]))])[0].cells if cell
    ]
    return _player(None, cells or [""])


def skipped(line: int, text: str) -> str:
    return _("Line {line} is taken for a title, and was skipped: {text}", line=line, text=quoted(text))


def _titles(rows: list[Row]) -> dict[int, str]:
    """Lines such as “Players:” and “# Tuesday”, and the one bare line above a numbered list."""
    found = {r.line: r.cells[0] for r in rows if r.cells[0].startswith("# ") or r.cells[-1].endswith(":")}
    rest = [row for row in rows if row.line not in found]
    marks = [mark[0] if (mark := _MARKER.match(row.cells[0])) else "" for row in rest]
    if len(rest) > 2 and not marks[0] and all(marks[1:]) and whole_number(marks[1].strip("#.)। ")) == 1:
        found[rest[0].line] = rest[0].cells[0]
    return found


def _player(line: int | None, cells: list[str]) -> Player:
    if len(cells) == 2 and cells[0].isdecimal() and not _is_number(cells[1]):
        cells.reverse()
    rating = whole_number(cells[1]) if len(cells) > 1 else 0
    if len(cells) > 2 or rating is None or cells[0].count(",") > 2 or re.search(r" \d{3,4}, ", cells[0]):
        cause = _(
            "{text} is more than a name and a rating. Give each player a line; for more columns, "
            "put a header above them, such as “name, rating, club”.",
            text=quoted(", ".join(cells)),
        )
        raise FileError(cause, line)
    name = cells[0][marker.end() :] if (marker := _MARKER.match(cells[0] + " ")) else cells[0]
    if len(cells) == 1 and (found := _RATED.fullmatch(name)):
        number = whole_number(found[2] or found[4])
        if (number or 0) in RATINGS_AFTER_A_SPACE or (number == 0 and found[4]):
            name, rating = found[1] or found[3], number
    return Player(name, rating or None)
