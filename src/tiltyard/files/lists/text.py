"""A list as text: finding its header, if it has one, and splitting its lines into cells."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from tiltyard.files.errors import FileError, TooLarge
from tiltyard.files.lists.contents import KNOWN_TITLES, are_numbers, mostly
from tiltyard.files.lists.entries import MAX_COLUMNS, MAX_LINE_LENGTH, MAX_LINES, tidy
from tiltyard.files.lists.headers import NAMING, exact_meaning, header_strength, meaning_of, only_names
from tiltyard.files.lists.numbers import rating_in
from tiltyard.words.translation import _

TITLE_LINES = 30
"""How many filled lines may stand above a header."""
_SHORT_TITLE = 4
"""How many lines may stand above a header of one known word. Further down it is somebody's name."""
SEPARATORS = "\t;,|"
_ALIGNED = "  "
"""The stand-in for the separator of columns that are lined up with spaces."""
_FIDE_LIST = re.compile(r"ID Number +Name {5,}Fed ")
_RANKING_LINE = re.compile(
    rf"(\d+)\.? (?:({'|'.join(KNOWN_TITLES)}) )?([^\d,]+, [^\d,]+?|\D+?(?= \d{{5}})) "
    r"(?:(\d{5,10}) )?([A-Z]{3}) "
    r"(\d{1,4})(?: (\d{3,4}|0))?(?: (\D.*))?"
)
"""A line of a starting rank whose tabs became spaces, as when it is copied from a PDF or on a phone."""
_RANKING_COLUMNS = ("No.", "Title", "Name", "FIDE ID", "Fed", "Rating", "", "Club")
_TWO_FULL_NAMES = re.compile(r"\D+ [^\W\d]+ {3,}[^\W\d]+ \D+")

Numbered = tuple[int, str]


class Row(NamedTuple):
    line: int
    text: str
    cells: Sequence[str] = ()
    """Its cells. A line that is not in columns has none, like “Ben 1700” typed under a table."""


class Grid(NamedTuple):
    """A list's rows, and its header."""

    rows: list[Row]
    separator: str = ""
    """What stands between its cells. It is empty if the list has no columns."""
    header: Row | None = None
    guessed: bool = False
    """Whether the header is a guess: no word of it is known, but it stands over numbers."""
    above: Sequence[Row] = ()


def lines_of(text: str) -> list[str]:
    lines = re.split(r"\r*\n|\r|[\u2028\u2029]", text, maxsplit=MAX_LINES)
    if len(lines) > MAX_LINES:
        raise TooLarge(_("It has more than {limit} lines.", limit=MAX_LINES))
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE_LENGTH:
            raise TooLarge(_("A line can have at most {limit} characters.", limit=MAX_LINE_LENGTH), number)
    return lines


def split_text(lines: Sequence[str], players: frozenset[int] = frozenset()) -> Grid:
    """The rows of a list. The lines in `players` are known not to be its header."""
    filled = [(number, line) for number, line in enumerate(lines, 1) if _is_filled(line)]
    if ranking := _starting_rank(filled):
        return ranking
    header, separator = _find_header([entry for entry in filled[:TITLE_LINES] if entry[0] not in players])
    start = header.line if header else 0
    above = [Row(*entry) for entry in filled if entry[0] < start]
    below = [entry for entry in filled if entry[0] > start]
    if header and separator == _ALIGNED:
        return _lined_up(header, below)._replace(above=above)
    if header and separator:
        rows = list(_in_header_order(_delimited(lines, start + 1, separator, header), header))
        return Grid(rows, separator, header, False, above)
    if not (separator := _common_separator(below, players)):
        return Grid([Row(*entry) for entry in below], "", header, False, above)
    if separator == _ALIGNED:
        rows = _sliced(below, _gutters([line for _number, line in below]))
    else:
        rows = list(_delimited(lines, start + 1, separator, None))
    place = _unknown_header(rows)
    if (header or place is None or rows[place].line in players) and all(map(_is_name_and_number, rows)):
        return Grid([Row(*entry) for entry in below], "", header, False, above)
    if header or place is None or rows[place].line in players:
        return Grid(rows, separator, header and header._replace(cells=()), False, above)
    return Grid(rows[place + 1 :], separator, rows[place], True, rows[:place])


def split_cells(line: str, separator: str) -> list[str]:
    return [tidy(cell) for cell in next(_reader([line], separator))[:MAX_COLUMNS]]


def _reader(lines: Sequence[str], separator: str) -> Any:
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def _is_filled(line: str) -> bool:
    """Whether a line is more than a blank, a rule, or the fence around a list copied from a chat."""
    return bool(tidy(line).strip(',;|"-=+:_─ ')) and not line.startswith("```")


def _starting_rank(filled: Sequence[Numbered]) -> Grid | None:
    """The rows of a list like “1 GM Voss, Lou 99000011 NOR 2410”, if most of its lines are so."""

    def cells_of(line: str) -> Sequence[str]:
        found = len(line) < 200 and "\t" not in line and _RANKING_LINE.fullmatch(line.strip())
        return [tidy(cell) for cell in found.groups("")] if found and _ALIGNED not in line else ()

    if not mostly([line for _number, line in filled[:TITLE_LINES]], cells_of):
        return None
    rows = [Row(number, line, cells_of(line)) for number, line in filled]
    first = next(place for place, row in enumerate(rows) if row.cells or row.text[0].isdecimal())
    return Grid(rows[first:], _ALIGNED, Row(0, "", _RANKING_COLUMNS), False, rows[:first])


def _find_header(top: Sequence[Numbered]) -> tuple[Row | None, str]:
    """The first line with the most known headers, since a title may be just “Players”; and its separator."""
    best: tuple[Row | None, str] = None, ""
    most = 0
    for above, (number, line) in enumerate(top):
        for separator, cells in _splittings(line):
            strength = header_strength(cells)
            # Team, unlike Name, could be a player.
            early = not above or (above <= _SHORT_TITLE and any(map(only_names, cells)))
            named = any(meaning_of(cell) in NAMING for cell in cells if strength)
            score = (strength + 100 * named) if strength > 1 or (strength and early) else 0
            if score > most:
                several = sum(map(bool, cells)) > 1
                best, most = (Row(number, line, cells), separator if several else ""), score
    return best


def _splittings(line: str) -> Iterator[tuple[str, list[str]]]:
    if _FIDE_LIST.match(line):
        yield _ALIGNED, ["FIDE ID", *line.split()[2:MAX_COLUMNS]]
        return
    separators = [separator for separator in SEPARATORS if separator in line]
    for separator in separators:
        yield separator, split_cells(line, separator)
    words = tidy(line).strip('"').split()
    if _ALIGNED in line.strip() and not separators:
        yield _ALIGNED, [tidy(span[0]) for span in _spans(line)]
    elif not separators:
        yield "", words if len(words) > 1 and all(map(exact_meaning, words)) else [" ".join(words)]


def _common_separator(filled: Sequence[Numbered], players: frozenset[int]) -> str:
    """What parts the columns of a list without a header, if it has columns."""
    lines = [line for _number, line in filled]
    if len(lines) == 1 and lines[0].count("@") > 1:  # the recipients of a mail
        return ""
    for separator in "\t;|":
        if mostly(lines, lambda line: separator in line.lstrip(" \t")):  # noqa: B023
            return separator
    if mostly(lines, lambda line: "," in line):
        rows = [split_cells(line, ",") for line in lines if "," in line]
        # Under an unknown header, “Anna,1850” is two columns. Otherwise it is read like “Anna 1850”.
        headed = filled[0][0] not in players and all(len(row) == 2 and _is_figure(row[1]) for row in rows[1:])
        if (headed and _unknown_header([Row(0, "", row) for row in rows]) == 0) or _in_comma_columns(lines):
            return ","
    if len(lines) > 1 and mostly(lines, lambda line: len(_spans(line)) > 2) and len(_gutters(lines)) > 1:
        return _ALIGNED
    short = [line for line in lines if len(line) < 200]
    return _ALIGNED if len(short) > 1 and mostly(short, _TWO_FULL_NAMES.fullmatch) and _gutters(lines) else ""


def _is_name_and_number(row: Row) -> bool:
    """Whether a row says no more than a typed line does, and so can be read as one."""
    filled = [cell for cell in row.cells if cell]
    return len(filled) < 2 or (len(filled) == 2 and any(map(_is_figure, filled)))


def _is_figure(cell: str) -> bool:
    return rating_in(cell) is not None


def _in_comma_columns(lines: Sequence[str]) -> bool:
    """Whether commas part columns here. They do not in “Müller, Anna, 1850”, nor in “Anna, Ben, Carla”."""

    surnames_first = len(lines) == 1 or any(
        " " not in line.partition(",")[0].strip() for line in lines if "," in line
    )

    def has_columns(line: str) -> bool:
        cells = split_cells(line, ",")
        figures = [place for place, cell in enumerate(cells) if cell and (_is_figure(cell) or "@" in cell)]
        one_name = figures == [2] and len(cells) == 3 and ", " in line and surnames_first
        return len(cells) > 2 and bool(figures) and not one_name

    return mostly(lines, has_columns)


def _unknown_header(rows: Sequence[Row]) -> int | None:
    """The place of the first row with cells, if it has only words though a column below it has numbers."""
    top = next((place for place, row in enumerate(rows[:TITLE_LINES]) if sum(map(bool, row.cells)) > 1), None)
    if top is None or any(cell[0].isdecimal() or "@" in cell for cell in rows[top].cells if cell):
        return None
    for place, label in enumerate(rows[top].cells):
        below = [row.cells[place] for row in rows[top + 1 : top + 50] if place < len(row.cells)]
        if not _is_figure(label) and are_numbers(below):
            return top
    return None


def _lined_up(header: Row, below: Sequence[Numbered]) -> Grid:
    """The rows under a header whose columns are lined up with spaces."""
    if _FIDE_LIST.match(header.text):  # each word starts a column, except the second of “ID Number”
        starts = [word.start() for word in re.finditer(r"\S+", header.text)][2:]
        return Grid(_sliced(below, starts), _ALIGNED, header)
    gutters = _gutters([header.text, *(line for _number, line in below)])
    if len(gutters) >= len(header.cells):  # some column has no header
        header, *rows = _sliced([(header.line, header.text), *below], gutters)
        return Grid(rows, _ALIGNED, header)
    labels = _spans(header.text)
    return Grid([Row(number, line, _aligned_under(line, labels)) for number, line in below], _ALIGNED, header)


def _sliced(filled: Sequence[Numbered], starts: Sequence[int]) -> list[Row]:
    """The rows of a list whose columns, after the first, start at these places."""
    columns = list(pairwise([0, *starts, MAX_LINE_LENGTH]))[:MAX_COLUMNS]
    return [Row(number, line, [tidy(line[start:end]) for start, end in columns]) for number, line in filled]


def _in_header_order(rows: Iterator[Row], header: Row) -> Iterator[Row]:
    """The rows, less any repeat of the header. A repeat may put the same columns in another order."""
    labels = [label.casefold() for label in header.cells]
    known, order = set(labels) | {""}, None
    for row in rows:
        cells = [cell.casefold() for cell in row.cells]
        if sum(map(bool, cells)) > 1 and known.issuperset(cells):
            order = None if cells == labels else cells
        elif order and row.cells:
            by_label = dict(zip(order, row.cells, strict=False))
            yield row._replace(cells=[by_label.get(label, "") for label in labels])
        else:
            yield row


def _spans(line: str) -> list[re.Match[str]]:
    return list(re.finditer(r"\S+(?:\s\S+)*", line))[:MAX_COLUMNS]


def _gutters(lines: Sequence[str]) -> list[int]:
    """The places after each run of two spaces or more that all the lines have."""
    used = {place for line in lines[:1000] for span in _spans(line) for place in range(*span.span())}
    return sorted(place for place in used if not used & {place - 1, place - 2})[1:]


def _aligned_under(line: str, labels: list[re.Match[str]]) -> list[str]:
    """The cells of a lined-up row. Where one is missing, the others go to their nearest headers."""
    cells = _spans(line)
    if len(cells) == 1 and not line.startswith(" "):
        return []
    if len(cells) == len(labels):
        return [tidy(cell[0]) for cell in cells]
    placed, unlabelled = [""] * len(labels), []
    for cell in cells:
        gaps = [min(abs(cell.start() - label.start()), abs(cell.end() - label.end())) for label in labels]
        place = gaps.index(min(gaps))
        if placed[place] and place == len(labels) - 1:
            unlabelled.append(tidy(cell[0]))
        else:
            placed[place] = tidy(f"{placed[place]} {cell[0]}")
    return placed + unlabelled


def _delimited(lines: Sequence[str], first: int, separator: str, header: Row | None) -> Iterator[Row]:
    reader = _reader([f"{line}\n" for line in lines[first - 1 :]] + ["\0"], separator)
    # A name never runs over several lines: there, a stray quotation mark has swallowed them.
    labels = header.cells if header else []
    one_line = {
        place for place, label in enumerate(labels) if meaning_of(label) in (*NAMING, "rating", "club")
    }
    line = first
    unclosed = _("A quotation mark opens here, and is never closed.")
    try:
        for cells in reader:
            if cells == ["\0"] and line > len(lines):
                return
            if cells and cells[-1].endswith("\n\0"):
                raise FileError(unclosed, line, len(cells))
            for place, cell in enumerate(cells):
                if "\n" in cell and separator in cell and (place in one_line or not header):
                    raise FileError(unclosed, line, place + 1)
            text = "\n".join(lines[line - 1 : first - 1 + reader.line_num])
            if _is_filled(text):
                yield Row(line, text, [tidy(cell) for cell in cells[:MAX_COLUMNS]] if len(cells) > 1 else ())
            line = first + reader.line_num
    except csv.Error:
        raise FileError(unclosed, line) from None
