"""The one reader of player lists, for files and for the paste box."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from tiltyard.files.errors import FileError, TooLarge
from tiltyard.files.lists.columns import read_columns
from tiltyard.files.lists.entries import MAX_COLUMNS, MAX_LINE_LENGTH, MAX_LINES, Entry, PlayerList, Row, tidy
from tiltyard.files.lists.headers import Header, meaning_of, read_header
from tiltyard.files.lists.typed import read_typed, skipped, split_typed, typed_player
from tiltyard.files.reading import MEGABYTE, decode, within
from tiltyard.files.trf import people
from tiltyard.files.trf.reading import split_lines
from tiltyard.rules.players import check_player, first_twins
from tiltyard.rules.refusal import Refusal
from tiltyard.words.figures import listing, quoted
from tiltyard.words.refusals import sentence
from tiltyard.words.translation import _

MAX_BYTES = 10 * MEGABYTE

_TITLE_LINES = 30
"""How many filled lines may stand above a header."""
_SHORT_TITLE = 4
"""The same for a header of one known word, which further down is more likely somebody's name."""
_SEPARATORS = "\t;,|"
_ALIGNED = "  "
"""Columns lined up with spaces."""
_TRF_PLAYER = re.compile(r"(?:^|[\r\n])001 [ \d]{3}\d [^\r\n]{6,}")
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


class _Found(NamedTuple):
    header: Header
    line: int
    separator: str = ""


def read_list(data: bytes, encoding: str | None = None, *, surname_first: bool = False) -> PlayerList:
    """A file of any kind. `surname_first` joins two name columns as FIDE does: Müller, Anna."""
    if within(data, MAX_BYTES).startswith(b"PK\x03\x04"):
        return _checked(_from_workbook(data, surname_first))
    if data.startswith((_OLD_OFFICE, b"%PDF", b"{\\rtf")):
        raise FileError(_("This kind of file cannot be read. Save the list as .xlsx, .csv or plain text."))
    text = decode(data, encoding)
    listed = read_text(text, surname_first=surname_first)
    if not encoding and not data.isascii() and len(text) == len(data):
        listed.notes.append(
            _("The file is not UTF-8, so its letters had to be guessed. If any look wrong, save it as UTF-8.")
        )
    return listed


def is_report(text: str) -> bool:
    return _TRF_PLAYER.search(text) is not None


def read_text(text: str, *, surname_first: bool = False) -> PlayerList:
    within(text.encode(errors="replace"), MAX_BYTES)
    return _checked(_from_trf(text) if is_report(text) else _from_text(text, surname_first))


def _from_trf(text: str) -> PlayerList:
    lines = split_lines(text)
    own = people.player_lines(lines)
    players = people.read_players(own, lines)
    return PlayerList([Entry(own[number].number, player) for number, player in players.items()], [])


def _from_text(text: str, surname_first: bool) -> PlayerList:
    lines = re.split(r"\r*\n|\r", text, maxsplit=MAX_LINES)
    if len(lines) > MAX_LINES:
        raise TooLarge(_("It has more than {limit} lines.", limit=MAX_LINES))
    filled = [(number, line) for number, line in enumerate(lines, 1) if _is_filled(line)]
    for number, line in filled:
        if len(line) > MAX_LINE_LENGTH:
            raise TooLarge(_("A line can have at most {limit} characters.", limit=MAX_LINE_LENGTH), number)
    found = _best(
        [
            _Found(header, number, separator)
            for above, (number, line) in enumerate(filled[:_TITLE_LINES])
            for separator, cells in _splittings(line)
            if (header := read_header(cells))
            and (header.known > 1 or above <= _SHORT_TITLE * header.is_plain)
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
    return [tidy(cell) for cell in re.split(r"\s{2,}", line.strip())]


def _aligned_under(line: str, header: str) -> list[str]:
    """Where a cell is missing, the others go to the headers that they stand nearest to."""
    cells, labels = (list(re.finditer(r"\S+(?:\s\S+)*", text)) for text in (line, header))
    if len(cells) >= len(labels):
        return _aligned(line)
    placed = [""] * len(labels)
    for cell in cells:
        gaps = [min(abs(cell.start() - label.start()), abs(cell.end() - label.end())) for label in labels]
        place = gaps.index(min(gaps))
        placed[place] = tidy(f"{placed[place]} {cell[0]}")
    return placed


def _runs_on(cell: str, found: _Found, place: int) -> bool:
    """Whether a stray quotation mark has swallowed the lines after it."""
    return "\n" in cell and found.separator in cell and place in found.header.columns.values()


def _added_by_hand(line: int, text: str, header: Header) -> Row:
    """Such as “Ben 1700” at the end of a table."""
    cells = [tidy(text), *[""] * (len(header.labels) - 1)]
    with suppress(FileError):
        if "rating" in header.columns and (player := typed_player(text)).rating:
            cells[0], cells[header.columns["rating"]] = player.name, str(player.rating)
    return Row(line, cells)


def _best(candidates: list[_Found]) -> _Found | None:
    """The first with the most known words, since a title may be just “Players”."""
    found = max(candidates, key=lambda c: (c.header.has_names, c.header.known), default=None)
    if found and not found.header.has_names:
        labels = listing([quoted(label) for label in found.header.labels if label])
        cause = _(
            "None of the headers {labels} is known to hold the names. Call that column “name”.", labels=labels
        )
        raise FileError(cause, found.line)
    return found


def _rows(lines: list[str], found: _Found) -> Iterator[Row]:
    if found.separator == _ALIGNED:
        for number, text in enumerate(lines[found.line :], found.line + 1):
            if tidy(text).strip("-=─ "):
                yield Row(number, _aligned_under(text, lines[found.line - 1]))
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
                yield Row(line, [tidy(cell) for cell in cells])
            line = found.line + reader.line_num + 1
    except csv.Error:
        raise FileError(unclosed, line) from None


def _from_workbook(data: bytes, surname_first: bool) -> PlayerList:
    from tiltyard.files.lists.workbook import read_sheet  # openpyxl is slow to import

    def header_in(rows: list[Row]) -> list[_Found]:
        return [_Found(header, row.line) for row in rows[:_TITLE_LINES] if (header := read_header(row.cells))]

    name, rows, others = read_sheet(data, lambda top: any(found.header.has_names for found in header_in(top)))
    notes = [_("Of several sheets, only {sheet} was read.", sheet=quoted(name))] if others > 0 else []
    if all(sum(map(bool, row.cells)) == 1 for row in rows):
        # One column: a typed list, or a CSV file that was opened without being split.
        by_line = {row.line: max(row.cells) for row in rows}
        text = "\n".join(by_line.get(line, "") for line in range(1, max(by_line, default=0) + 1))
        listed = _from_text(text, surname_first)
    elif found := _best(header_in(rows)):
        notes += [skipped(row.line, max(row.cells)) for row in rows if row.line < found.line]
        header = found.header._replace(labels=[*found.header.labels, *[""] * MAX_COLUMNS])
        listed = read_columns(header, [row for row in rows if row.line > found.line], surname_first)
    else:
        listed = read_typed(rows)
    return listed._replace(notes=notes + listed.notes)


def _checked(listed: PlayerList) -> PlayerList:
    if not listed.entries:
        raise FileError(_("There are no players in this list. Write one on each line, like “Anna 1850”."))
    for entry in listed.entries:
        try:
            check_player(entry.player)
        except Refusal as refusal:
            raise FileError(sentence(refusal, {}), entry.line) from None
    if twins := first_twins(listed.players):
        first, second = (listed.entries[place] for place in twins)
        cause = _(
            "{name} is on line {first} and again on line {second}. Remove one, or tell them apart "
            "by name, club or FIDE id.",
            name=quoted(second.player.name),
            first=first.line,
            second=second.line,
        )
        raise FileError(cause)
    return listed
