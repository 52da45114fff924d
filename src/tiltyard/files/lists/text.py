"""A list as text: finding its header, if it has one, and splitting its lines into cells."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from tiltyard.files.errors import FileError, TooLarge
from tiltyard.files.lists.columns import read_columns
from tiltyard.files.lists.entries import MAX_COLUMNS, MAX_LINE_LENGTH, MAX_LINES, PlayerList, Row, tidy
from tiltyard.files.lists.headers import TITLE_LINES, Found, Header, best_header, meaning_of, read_header
from tiltyard.files.lists.typed import read_typed, skipped, split_typed, typed_player
from tiltyard.words.translation import _

_SHORT_TITLE = 4
"""How many lines may stand above a header of one known word. Further down it is somebody's name."""
_SEPARATORS = "\t;,|"
_ALIGNED = "  "
"""Columns lined up with spaces."""


def read_lines(text: str, surname_first: bool) -> PlayerList:
    lines = re.split(r"\r*\n|\r", text, maxsplit=MAX_LINES)
    if len(lines) > MAX_LINES:
        raise TooLarge(_("It has more than {limit} lines.", limit=MAX_LINES))
    filled = [(number, line) for number, line in enumerate(lines, 1) if _is_filled(line)]
    for number, line in filled:
        if len(line) > MAX_LINE_LENGTH:
            raise TooLarge(_("A line can have at most {limit} characters.", limit=MAX_LINE_LENGTH), number)
    found = best_header(
        [
            Found(header, number, separator)
            for above, (number, line) in enumerate(filled[:TITLE_LINES])
            for separator, cells in _splittings(line)
            if (header := read_header(cells)) and _may_follow(header, above)
        ]
    )
    if found is None:
        return read_typed(split_typed(filled))
    if not found.separator and len(found.header.columns) > 2:
        raise FileError(
            _("Part these columns with commas, semicolons or tabs: a name can hold spaces too."), found.line
        )
    if sum(map(bool, found.header.labels)) == 1 or not found.separator:
        listed = read_typed(split_typed([entry for entry in filled if entry[0] > found.line]))
    else:
        listed = read_columns(found.header, _rows(lines, found), surname_first)
    above = [(number, tidy(line).strip(",;| ")) for number, line in filled if number < found.line]
    return listed._replace(notes=[skipped(*entry) for entry in above] + listed.notes)


def _may_follow(header: Header, lines: int) -> bool:
    """Whether it is a header with so many lines above it. Team, unlike Name, could be a player."""
    if header.known > 1 or not lines:
        return True
    return lines <= _SHORT_TITLE and "name" in map(meaning_of, header.labels)


def _is_filled(line: str) -> bool:
    """Not blank, a rule, or the fence around a list copied from a chat."""
    return bool(tidy(line).strip(',;|"-=+ ')) and not line.startswith("```")


def _splittings(line: str) -> Iterator[tuple[str, list[str]]]:
    for separator in _SEPARATORS:
        if separator in line:
            yield separator, [tidy(cell) for cell in next(_reader([line], separator))[:MAX_COLUMNS]]
    words = tidy(line).strip('"').split()
    if meaning_of(" ".join(words)):
        yield "", [" ".join(words)]
    elif _ALIGNED in line.strip():
        yield _ALIGNED, _aligned(line)
    elif all(map(meaning_of, words)) and not any(separator in line for separator in _SEPARATORS):
        yield "", words


def _reader(lines: Sequence[str], separator: str) -> Any:
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def _aligned(line: str) -> list[str]:
    return [tidy(cell) for cell in re.split(r"\s{2,}", line.strip())[:MAX_COLUMNS]]


def _spans(line: str) -> list[re.Match[str]]:
    return list(re.finditer(r"\S+(?:\s\S+)*", line))[:MAX_COLUMNS]


def _aligned_under(line: str, labels: list[re.Match[str]]) -> list[str]:
    """Where a cell is missing, the others go to the headers that they stand nearest to."""
    cells = _spans(line)
    if len(cells) >= len(labels):
        return _aligned(line)
    placed = [""] * len(labels)
    for cell in cells:
        gaps = [min(abs(cell.start() - label.start()), abs(cell.end() - label.end())) for label in labels]
        place = gaps.index(min(gaps))
        placed[place] = tidy(f"{placed[place]} {cell[0]}")
    return placed


def _runs_on(cell: str, found: Found, place: int) -> bool:
    """Whether a stray quotation mark has swallowed the lines after it."""
    return "\n" in cell and found.separator in cell and place in found.header.columns.values()


def _added_by_hand(line: int, text: str, header: Header) -> Row:
    """Such as “Ben 1700” at the end of a table."""
    cells = [tidy(text), *[""] * (len(header.labels) - 1)]
    with suppress(FileError):
        if "rating" in header.columns and (player := typed_player(text)).rating:
            cells[0], cells[header.columns["rating"]] = player.name, str(player.rating)
    return Row(line, cells)


def _rows(lines: list[str], found: Found) -> Iterator[Row]:
    if found.separator == _ALIGNED:
        labels = _spans(lines[found.line - 1])
        for number, text in enumerate(lines[found.line :], found.line + 1):
            if tidy(text).strip("-=─ "):
                yield Row(number, _aligned_under(text, labels))
        return
    reader = _reader([f"{line}\n" for line in lines[found.line :]] + ["\0"], found.separator)
    line = found.line + 1
    unclosed = _("A quotation mark opens here, and is never closed.")
    try:
        for cells in reader:
            if cells == ["\0"]:
                return
            if cells and cells[-1].endswith("\n\0"):
                raise FileError(unclosed, line, len(cells))
            if broken := [n for n, cell in enumerate(cells, 1) if _runs_on(cell, found, n - 1)]:
                raise FileError(unclosed, line, broken[0])
            if len(cells) == 1 and _is_filled(cells[0]) and found.header.columns.get("name") == 0:
                yield _added_by_hand(line, cells[0], found.header)
            elif "".join(cells).strip("-:=` "):
                yield Row(line, [tidy(cell) for cell in cells[:MAX_COLUMNS]])
            line = found.line + reader.line_num + 1
    except csv.Error:
        raise FileError(unclosed, line) from None
