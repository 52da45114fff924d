"""The players of one row, with the doubts and notes that its own cells raise."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime

from tiltyard.core.limits import MAX_TEXT
from tiltyard.core.players import Player, check_player, mean_rating, pair_name
from tiltyard.core.refusal import Refusal
from tiltyard.files.dates import certain_part, readings
from tiltyard.files.lists.columns import IGNORE, Block, Columns
from tiltyard.files.lists.contents import FRENCH_TITLES, LOCAL_TITLES
from tiltyard.files.lists.doubts import Doubt, about_line
from tiltyard.files.lists.entries import Entry
from tiltyard.files.lists.headers import NAMING
from tiltyard.files.lists.numbers import is_like_a_rating, rating_in, whole_number
from tiltyard.files.lists.remarks import word_set
from tiltyard.files.lists.text import Row
from tiltyard.files.lists.typed import Style, Typed, parse_line, split_title, without_marker
from tiltyard.files.spellings import sex_of, title_of
from tiltyard.words.figures import listing, quoted
from tiltyard.words.refusals import sentence
from tiltyard.words.translation import N_, _

NO_VALUE = "#FORMULA!"
"""The text that stands for a workbook's formula that was saved without its value."""
_FORMULA_ERROR = re.compile(rf"{NO_VALUE}|#(?:REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!|SPILL!|ERROR!|N/A)")
_GUARDED = re.compile(r"""(?:^|(?<=;))'(?=[\s"]*[=+\-@])""")
"""The apostrophe that keeps a spreadsheet from taking a name for a formula."""
_FORMS_OF_ADDRESS = word_set("mr mrs ms miss mx master dr prof herr frau mme mlle sr sra")
"""What a form's “Title” often holds in the place of a chess title."""
_NO_PARTNER = re.compile(
    r"[\W\d]*|tb[acd]|n/?a|no(?:ne)?|yes|(?:no|any|needs?|needs? a|looking for a?) ?(?:partner)?"
    r"|partner (?:wanted|needed)",
    re.I,
)
"""What a form's “Partner” holds for somebody who has none."""
_NOTES = {
    "sex": N_("The sex is neither m nor w, and is left empty, on these lines: {lines}."),
    "fide_id": N_("The FIDE id is not a number, and is left empty, on these lines: {lines}."),
    "birth_date": N_(
        "Birth dates could have the day or the month first, so only the year is kept, "
        "on these lines: {lines}. Write them like 2001-02-03 to keep the day."
    ),
    "second_rating": N_("The first rating is empty, so the second counts, on these lines: {lines}."),
}


@dataclass
class Person:
    """One player of a row."""

    entry: Entry
    national_id: str = ""
    block: int = 0


@dataclass
class Reading:
    """What one row comes to. The checks that follow add to its doubts, or find that it is a heading."""

    row: Row
    typed: Typed | None
    """Its parts, if it is not in columns."""
    people: list[Person] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    noted: set[str] = field(default_factory=set)
    """The notes that it needs, as keys of `_NOTES`."""
    heading: bool = False

    @property
    def name(self) -> str:
        return self.people[0].entry.player.name if self.people else ""

    @property
    def is_pair(self) -> bool:
        return bool(self.people and self.people[0].entry.player.people)

    @property
    def rating(self) -> int | None:
        return self.people[0].entry.player.rating if self.people else None


def notes_on(taken: Sequence[Reading]) -> list[str]:
    lines = {key: [reading.row.line for reading in taken if key in reading.noted] for key in _NOTES}
    return [_(_NOTES[key], lines=listing(found)) for key, found in lines.items() if found]


class RowReader:
    """The reader that makes players of rows, once the columns are settled."""

    def __init__(self, columns: Columns, style: Style, surname_first: bool) -> None:
        self._columns, self._style, self._surname_first = columns, style, surname_first
        self._year = datetime.now(UTC).year
        self._unused = [
            place
            for place, meaning in enumerate(columns.meanings)
            if meaning == IGNORE and not columns.is_answered(place)
        ]

    def in_columns(self, row: Row, typed: Typed | None = None) -> Reading:
        """Read a row of a table; or a line of a typed list, whose parts are its columns."""
        reading = Reading(row, typed)
        for number, block in enumerate(self._columns.blocks):
            cells = {
                meaning: [(place, row.cells[place]) for place in places if _cell(row, place)]
                for meaning, places in block.items()
                if meaning != IGNORE
            }
            if any(cells.values()):
                self._add(reading, cells, number, block)
        if not typed:
            self._check_unused(reading)
            self._check_slipped(reading)
        return reading

    def by_hand(self, row: Row, parts: Sequence[Typed]) -> Reading:
        """Read a line that was typed under a table, or one that was split into several players."""
        reading = Reading(row, parts[0] if len(parts) == 1 else None)
        for typed in parts:
            said = {"name": typed.name, "rating": typed.rating, "title": typed.title, "email": typed.email}
            if cells := {meaning: [(0, text)] for meaning, text in said.items() if text}:
                self._add(reading, cells, 0, {"rating": []})
        return reading

    def _add(
        self, reading: Reading, cells: Mapping[str, list[tuple[int, str]]], number: int, block: Block
    ) -> None:
        def text(meaning: str) -> str:
            joined = " ".join(cell for _place, cell in cells.get(meaning, ()))
            return "" if _FORMULA_ERROR.fullmatch(joined) else _GUARDED.sub("", joined)

        line = reading.row.line
        for place, cell in (found for meaning in (*NAMING, "partner") for found in cells.get(meaning, ())):
            if _FORMULA_ERROR.fullmatch(cell):
                reading.doubts.append(_no_value(line, place))
                return
        halves = [half for half in (text("first"), text("last")) if half]
        name = text("name") or (", ".join(halves[::-1]) if self._surname_first else " ".join(halves))
        rating, title = self._rating(reading, cells), text("title")
        if "rating" not in block and not reading.typed and any(map(str.isdecimal, name)):
            typed = parse_line(name, self._style)  # a column of names like “Anna (1850)”
            if typed.rating and not typed.remark:
                name, rating, title = typed.name, rating_in(typed.rating), title or typed.title
        if not reading.typed:
            name = without_marker(name, numbered=True)[1] if self._style.numbered else name
            own_title, name = split_title(name, rating)
            title = title or own_title
        if (sex := sex_of(text("sex"))) is None:
            reading.noted.add("sex")
        federation = text("federation")
        player = Player(
            name,
            rating or None,
            self._games(reading, cells.get("games", [])),
            text("club"),
            text("category"),
            _title(title),
            federation.upper() if len(federation) == 3 else federation,
            _fide_id(reading, text("fide_id")),
            self._birth_date(reading, cells.get("birth_date", [])),
            sex or "",
            group=text("group"),
        )
        if name and (partner := text("partner")) and not _NO_PARTNER.fullmatch(partner):
            theirs = self._rating(reading, {"rating": cells.get("partner_rating", [])})
            people = (name, partner)
            player = player._replace(
                name=text("pair_name") or pair_name(people), people=people, rating=mean_rating(rating, theirs)
            )
        try:
            check_player(player)
        except Refusal as refusal:
            cause = sentence(refusal, {}) if name else _("This line has no name.")
            split = _("Split into players") if reading.typed and len(name) > MAX_TEXT else ""
            reading.doubts.insert(0, about_line(refusal.code, line, cause, split=split))
        else:
            reading.people.append(Person(Entry(line, player, text("email")), text("national_id"), number))

    def _rating(self, reading: Reading, cells: Mapping[str, list[tuple[int, str]]]) -> int | None:
        for meaning in ("rating", "second_rating"):
            for place, cell in cells.get(meaning, ()):
                if (rating := rating_in(cell)) is None:
                    reading.doubts.append(self._no_number(reading, place, cell, _("Keep, unrated")))
                    return None
                if rating:
                    reading.noted |= {meaning} & _NOTES.keys()
                    return rating
        return None

    def _games(self, reading: Reading, cells: Sequence[tuple[int, str]]) -> int | None:
        for place, cell in cells:
            if (games := whole_number(cell)) is None:
                reading.doubts.append(self._no_number(reading, place, cell, _("Keep, without it")))
            return games
        return None

    def _no_number(self, reading: Reading, place: int, cell: str, keep: str) -> Doubt:
        if _FORMULA_ERROR.fullmatch(cell):
            return _no_value(reading.row.line, place, keep)
        cause = _(
            "{text} under {header} is not a whole number.",
            text=quoted(cell),
            header=self._columns.called(place),
        )
        return about_line("number", reading.row.line, cause, keep=keep, column=place + 1)

    def _birth_date(self, reading: Reading, cells: Sequence[tuple[int, str]]) -> str:
        for place, cell in cells:
            days = readings(cell, self._year)
            if len(days) > 1:
                reading.noted.add("birth_date")
            elif not days and whole_number(cell) != 0:
                cause = _(
                    "{text} is not a birth date. Write it like 2001-02-03, or the year alone.",
                    text=quoted(cell),
                )
                keep = _("Keep, without it")
                reading.doubts.append(
                    about_line("date", reading.row.line, cause, keep=keep, column=place + 1)
                )
            return certain_part(days)
        return ""

    def _check_unused(self, reading: Reading) -> None:
        """Doubt a player who has withdrawn or is not coming, according to a column that is not read."""
        row = reading.row
        for place in self._unused:
            cell = _cell(row, place)
            if self._columns.says_absent(place, cell):
                question = _(
                    "{name} has {text} under {header}. Do they play?",
                    name=quoted(reading.name),
                    text=quoted(cell or "–"),
                    header=self._columns.called(place),
                )
                reading.doubts.append(about_line("absent", row.line, question, keep=_("Keep")))
                return

    def _check_slipped(self, reading: Reading) -> None:
        """Doubt an unrated player who has a rating in another column, as when a cell was left out."""
        if len(reading.people) != 1 or reading.rating or "rating" not in self._columns.meanings:
            return
        for place in self._columns.without_ratings:
            if (cell := _cell(reading.row, place)) and is_like_a_rating(cell):
                question = _(
                    "{name} has no rating, but has {text} under {header}. Is it in the wrong column?",
                    name=quoted(reading.name),
                    text=quoted(cell),
                    header=self._columns.called(place),
                )
                keep = _("Keep, unrated")
                reading.doubts.append(
                    about_line("slipped", reading.row.line, question, keep=keep, column=place + 1)
                )
                return


def _title(text: str) -> str:
    if text.lower().rstrip(".") in _FORMS_OF_ADDRESS:
        return ""
    return FRENCH_TITLES.get(text) or LOCAL_TITLES.get(text.lower()) or title_of(text)


def _cell(row: Row, place: int) -> str:
    return row.cells[place] if place < len(row.cells) else ""


def _no_value(line: int, place: int, keep: str = "") -> Doubt:
    high, low = divmod(place, 26)
    cause = _(
        "Cell {cell} holds a formula with no value. Open the file in a spreadsheet, "
        "check the cell and save it again; or type the value in.",
        cell=f"{chr(64 + high) if high else ''}{chr(65 + low)}{line}",
    )
    return about_line("formula", line, cause, keep=keep, column=place + 1)


def _fide_id(reading: Reading, text: str) -> str:
    text = re.sub(r"^.*ratings\.fide\.com/profile/|^(?i:fide|id)[ :#]*", "", text.strip("='\"‘’“” "))
    if re.fullmatch(r"\d{1,3}([,. '’]\d{3})+", text):
        return str(int(re.sub(r"\D", "", text)))
    if (number := whole_number(text)) is None:
        reading.noted.add("fide_id")
    return str(number or "")
