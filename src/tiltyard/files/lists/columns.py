"""Rows under a header."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime

from tiltyard.files.dates import certain_part, readings
from tiltyard.files.errors import FileError
from tiltyard.files.lists.entries import Entry, PlayerList, Row, check_room
from tiltyard.files.lists.headers import Header
from tiltyard.files.lists.numbers import whole_number
from tiltyard.files.spellings import sex_of, title_of
from tiltyard.rules.players import Player
from tiltyard.words.figures import listing, quoted
from tiltyard.words.translation import _

_GUARDED = re.compile(r"""(?:^|(?<=;))'(?=[\s"]*[=+\-@])""")
"""What keeps a spreadsheet from taking a name for a formula."""
_TOTALS = {"total", "totals", "sum", "totale", "summe", "gesamt", "итого", "всего", "মোট"}


def read_columns(header: Header, rows: Iterable[Row], surname_first: bool) -> PlayerList:
    entries: list[Entry] = []
    birth_dates: list[list[str]] = []
    notes, unknown_sex = [], []
    filled: set[int] = set()
    labels = {key: header.labels[place] for key, place in header.columns.items()}
    for row in rows:
        cells = _Cells(header, row)
        if not any(cells.values.values()) or cells.values == labels:
            continue
        words = [cell for cell in row.cells if whole_number(cell) is None]
        if len(words) == 1 and words[0].lower().rstrip(":") in _TOTALS:
            notes.append(_("Line {line} is a total, and was skipped.", line=row.line))
            continue
        check_room(entries, row.line)
        cells.check_width()
        filled.update(place for place, cell in enumerate(row.cells) if cell)
        sex = sex_of(cells.text("sex"))
        if sex is None:
            unknown_sex.append(row.line)
        player = Player(
            cells.name(surname_first),
            cells.number("rating") or None,
            cells.number("games") if cells.text("games") else None,
            cells.text("club"),
            cells.text("category"),
            title_of(cells.text("title")),
            _federation(cells.text("federation")),
            cells.fide_id(),
            sex=sex or "",
        )
        entries.append(Entry(row.line, player, cells.text("email")))
        birth_dates.append(cells.birth_date())
    ignored = [
        quoted(label) if label else _("column {number}", number=place + 1)
        for place, label in enumerate(header.labels)
        if place not in header.columns.values() and (label or place in filled)
    ]
    if ignored:
        notes.insert(0, _("Ignored columns: {columns}.", columns=listing(ignored, 20)))
    if unknown_sex:
        notes.append(
            _(
                "The sex is neither m nor w, and is left empty, on these lines: {lines}.",
                lines=listing(unknown_sex),
            )
        )
    return PlayerList(_with_birth_dates(entries, birth_dates, notes), notes)


class _Cells:
    def __init__(self, header: Header, row: Row) -> None:
        self.header = header
        self.row = row
        self.values = {
            key: row.cells[place] for key, place in header.columns.items() if place < len(row.cells)
        }

    def error(self, key: str, cause: str) -> FileError:
        return FileError(cause, self.row.line, self.header.columns[key] + 1)

    def check_width(self) -> None:
        if any(self.row.cells[len(self.header.labels) :]):
            cause = _(
                "This line has more columns than the header. Put a name that holds a comma in quotes, "
                "or give every column a header."
            )
            raise FileError(cause, self.row.line, len(self.header.labels) + 1)

    def text(self, key: str) -> str:
        return _GUARDED.sub("", self.values.get(key, ""))

    def name(self, surname_first: bool) -> str:
        halves = [half for half in (self.text("first"), self.text("last")) if half]
        name = self.text("name") or (", ".join(halves[::-1]) if surname_first else " ".join(halves))
        if not name:
            raise FileError(_("This line has no name."), self.row.line)
        return name

    def number(self, key: str) -> int:
        number = whole_number(self.values.get(key, ""))
        if number is None:
            cause = _(
                "{text} under {header} is not a whole number. Correct it, or leave it empty.",
                text=quoted(self.values[key]),
                header=quoted(self.header.labels[self.header.columns[key]]),
            )
            raise self.error(key, cause)
        return number

    def fide_id(self) -> str:
        text = self.text("fide_id")
        if re.fullmatch(r"\d{1,3}([,. '’]\d{3})+", text):
            return str(int(re.sub(r"\D", "", text)))
        return str(self.number("fide_id") or "")

    def birth_date(self) -> list[str]:
        text = self.text("birth_date")
        days = readings(text, datetime.now(UTC).year) if text else []
        if not days and whole_number(text) != 0:
            cause = _(
                "{text} is not a birth date. Write it like 2001-02-03, or the year alone.", text=quoted(text)
            )
            raise self.error("birth_date", cause)
        return days


def _federation(text: str) -> str:
    return text.upper() if len(text) == 3 else text


def _with_birth_dates(entries: list[Entry], dates: list[list[str]], notes: list[str]) -> list[Entry]:
    unsure = [entry.line for entry, days in zip(entries, dates, strict=True) if len(days) > 1]
    if unsure:
        notes.append(
            _(
                "Birth dates could have the day or the month first, so only the year is kept, "
                "on these lines: {lines}. Write them like 2001-02-03 to keep the day.",
                lines=listing(unsure),
            )
        )
    return [
        entry._replace(player=entry.player._replace(birth_date=certain_part(days))) if days else entry
        for entry, days in zip(entries, dates, strict=True)
    ]
