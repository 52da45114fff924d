"""The one reader of player lists, for files and for the paste box.

`review_file` and `review_text` return the doubts with the players. `read_list` and `read_text` refuse them.
"""

import re
from collections.abc import Sequence

from tiltyard.core.limits import MAX_PLAYERS
from tiltyard.core.players import Player, check_player, pair_name
from tiltyard.core.refusal import Refusal
from tiltyard.files.encodings import Picker, accents_note
from tiltyard.files.errors import FileError, TooLarge
from tiltyard.files.lists import neighbours, partners
from tiltyard.files.lists.columns import IGNORE, Columns
from tiltyard.files.lists.doubts import (
    NO_ANSWERS,
    Answers,
    Choice,
    Doubt,
    Spelling,
    UnclearList,
    about_line,
    grouped,
    may_be_kept,
)
from tiltyard.files.lists.entries import MAX_LINE_LENGTH, Column, Entry, Line, PlayerList, tidy
from tiltyard.files.lists.files import MAX_BYTES as MAX_BYTES
from tiltyard.files.lists.files import open_list, which_sheet
from tiltyard.files.lists.namesakes import tell_apart
from tiltyard.files.lists.numbers import rating_in, whole_number
from tiltyard.files.lists.rows import Person, Reading, RowReader, notes_on
from tiltyard.files.lists.text import SEPARATORS, Grid, Row, lines_of, split_text
from tiltyard.files.lists.typed import TYPED_COLUMNS, Style, parse_line, parse_lines, split_players, style_of
from tiltyard.files.reading import MEGABYTE, within
from tiltyard.files.trf import people
from tiltyard.files.trf.reading import split_lines
from tiltyard.words.figures import listing, quoted
from tiltyard.words.refusals import sentence
from tiltyard.words.translation import _, ngettext

_TRF_PLAYER = re.compile(r"(?:^|[\r\n])001 [ \d]{3}\d [^\r\n]{6,}")
_MOST_HEADINGS_NOTED = 10
_NAMES_ABOVE_A_HEADER = 3
"""The number of name-like lines above a header from which they may be players."""
_SAMPLE = 500
"""The number of rows that is enough to tell what a column holds."""


def read_list(data: bytes, encoding: str | None = None, *, surname_first: bool = False) -> PlayerList:
    return settled(review_file(data, encoding, surname_first=surname_first))


def read_text(text: str, *, surname_first: bool = False) -> PlayerList:
    return settled(review_text(text, surname_first=surname_first))


def settled(listed: PlayerList, spelling: Spelling | None = None) -> PlayerList:
    """The list, if it has players and no doubts. `spelling` words the answers in the refusal."""
    if listed.doubts:
        raise UnclearList(listed.doubts, spelling)
    if not listed.entries:
        raise FileError(_("There are no players in this list. Write one on each line, like “Anna 1850”."))
    return listed


def review_file(
    data: bytes,
    encoding: str | None = None,
    answers: Answers = NO_ANSWERS,
    *,
    surname_first: bool = False,
    picker: Picker = "option",
) -> PlayerList:
    """The list in a file of any kind. `picker` is how its user would pick another encoding."""
    file = open_list(data, encoding, answers.sheet)
    listed = review_text(file.text, answers, surname_first=surname_first)
    if file.rivals:  # any other doubt depends on the answer
        return listed._replace(doubts=[which_sheet([file.sheet, *file.rivals])])
    if len(file.sheets) > 1 and not answers.sheet:
        listed.notes.insert(0, _("Of several sheets, only {sheet} was read.", sheet=quoted(file.sheet)))
    names = [text for player in listed.players for text in (player.name, player.club)]
    if file.detected and (accents := accents_note(names, file.detected, picker)):
        listed.notes.append(accents)
    return listed


def review_text(text: str, answers: Answers = NO_ANSWERS, *, surname_first: bool = False) -> PlayerList:
    """The list in a text. `surname_first` joins two name columns as FIDE does: Müller, Anna."""
    within(text.encode(errors="replace"), MAX_BYTES)
    lines = lines_of(text)
    _check_lines(answers, len(lines))
    if is_report(text):
        return _from_trf(text, answers)
    grid = split_text(lines, answers.keep_lines)
    if len(grid.rows) > 2 * MAX_PLAYERS:
        raise _too_many(grid.rows[MAX_PLAYERS].line)
    return _Review(lines, grid, answers, surname_first).result()


def is_report(text: str) -> bool:
    return _TRF_PLAYER.search(text) is not None


def typed_player(text: str) -> Player:
    """The player of one line by itself, such as “Anna 1850”."""
    line = re.sub(r"[\r\n]", " ", text[:MAX_LINE_LENGTH])
    typed = parse_line(line, style_of([line]))
    if (
        typed.remark
        and tidy(line) == f"{typed.name} {typed.rating} {typed.remark}"
        and typed.remark.istitle()
    ):
        return Player(tidy(line))  # TSV 1860 München
    if typed.remark or typed.name.count(",") > 2 or re.search(r" \d{3,4}, ", typed.name):
        raise FileError(_("{text} is more than a name and a rating.", text=quoted(text)))
    return Player(typed.name, rating_in(typed.rating) or None, title=typed.title)


def _check_lines(answers: Answers, count: int) -> None:
    sets = answers.skip_lines, answers.keep_lines, answers.split_lines, answers.pair_lines
    if outside := [line for lines in sets for line in lines if not 0 < line <= count]:
        raise FileError(_("The list has no line {number}.", number=min(outside)))
    if twice := answers.skip_lines & (answers.keep_lines | answers.split_lines | answers.pair_lines):
        raise FileError(_("This line cannot be both left out and read."), min(twice))


def _too_many(line: int) -> TooLarge:
    return TooLarge(_("A tournament can have at most {limit} players.", limit=MAX_PLAYERS), line)


def _from_trf(text: str, answers: Answers) -> PlayerList:
    if answers.columns:
        raise FileError(_("The columns of a TRF file are fixed, and cannot be chosen."))
    by_code = split_lines(text)
    own = people.player_lines(by_code)
    readings = []
    for number, player in people.read_players(own, by_code).items():
        line = own[number].number
        try:
            check_player(player)
        except Refusal as refusal:
            raise FileError(sentence(refusal, {}), line) from None
        readings.append(Reading(Row(line, own[number].text), None, [Person(Entry(line, player))]))
    return _gathered(readings, answers)


class _Review:
    """The reading of a list that is split into rows."""

    def __init__(self, lines: Sequence[str], grid: Grid, answers: Answers, surname_first: bool) -> None:
        self._lines, self._grid, self._answers = lines, grid, answers
        loose = [row for row in grid.rows if not row.cells]
        if sum(len(row.text) for row in loose) > MEGABYTE:
            raise TooLarge(_("A list without columns can have at most {limit} characters.", limit=MEGABYTE))
        self._style = style_of([row.text for row in loose])
        parts = parse_lines([row.text for row in loose], self._style)
        self._typed = {row.line: typed for row, typed in zip(loose, parts, strict=True)}
        self._rows = grid.rows
        if not grid.separator:
            self._rows = [row._replace(cells=self._typed[row.line][: len(TYPED_COLUMNS)]) for row in loose]
        self._columns = self._find_columns()
        names = [cell for row in self._rows if row.line not in self._typed for cell in self._name_cells(row)]
        self._reader = RowReader(self._columns, style_of(names[:_SAMPLE]), surname_first)

    def _name_cells(self, row: Row) -> list[str]:
        meanings = self._columns.meanings
        return [cell for cell, meaning in zip(row.cells, meanings, strict=False) if meaning == "name"]

    def _find_columns(self) -> Columns:
        grid, answers = self._grid, self._answers
        labels = list(grid.header.cells) if grid.header and grid.separator else []
        rows = [row.cells for row in self._rows if row.cells and row.line not in answers.skip_lines]
        # A row with a single cell is often a heading, and says little about the columns.
        if grid.separator:
            rows = [cells for cells in rows if sum(map(bool, cells)) > 1] or rows
        if not grid.separator:
            labels = [""] * len(TYPED_COLUMNS)
            if grid.header and len(grid.header.cells) == 1:
                labels[0] = grid.header.cells[0]
        elif grid.separator != "," or not labels:
            labels += [""] * (max((len(row.cells) for row in self._rows), default=1) - len(labels))
        cells = [
            [row[place] if place < len(row) else "" for row in rows[:_SAMPLE]] for place in range(len(labels))
        ]
        return Columns(labels, cells, answers.columns, () if grid.separator else TYPED_COLUMNS, grid.guessed)

    def result(self) -> PlayerList:
        answers, grid, columns = self._answers, self._grid, self._columns
        above = self._above(grid.above)
        below = [reading for row in self._rows if (reading := self._read(row)).people or reading.doubts]
        neighbours.mark_headings(below, self._is_blank)
        answered = answers.skip_lines | answers.split_lines
        unanswered = [reading for reading in below if reading.row.line not in answered]
        partners.find_pairs(unanswered, answers, of_teams=columns.of_teams)
        neighbours.compare(unanswered, self._is_blank, headed=grid.header is not None)
        partners.doubt_partners(unanswered)
        listed = _gathered([*above, *self._unknown_header(), *below], answers)
        doubts = [*columns.doubts, *listed.doubts]
        if doubts and doubts[0].kind == "names":  # what is odd about a line depends on the answer
            doubts = [doubt for doubt in doubts if not doubt.lines or doubt.kind == "header"]
        if ignored := self._ignored():
            listed.notes.insert(0, _("Ignored columns: {columns}.", columns=listing(ignored, 20)))
        return listed._replace(
            doubts=doubts,
            columns=list(map(Column, columns.labels, columns.meanings)),
            separator=grid.separator if grid.separator in tuple(SEPARATORS) else "",
        )

    def _is_blank(self, line: int) -> bool:
        return line < len(self._lines) and not self._lines[line - 1].strip(" \t,;")

    def _ignored(self) -> list[str]:
        columns = self._columns
        return [
            columns.called(place)
            for place, meaning in enumerate(columns.meanings)
            if meaning == IGNORE
            and self._grid.separator
            and (columns.labels[place] or any(any(row.cells[place : place + 1]) for row in self._rows))
        ]

    def _read(self, row: Row) -> Reading:
        typed = self._typed.get(row.line)
        if row.line in self._answers.split_lines:
            style = self._style._replace(rating_first=True)
            alone = parse_line(row.text, style)
            took_rating = typed is not None and not typed.rating and alone.rating
            parts = (
                [alone] if took_rating else [parse_line(piece, style) for piece in split_players(row.text)]
            )
            return self._reader.by_hand(row._replace(cells=()), parts)
        if not self._grid.separator:
            assert typed is not None
            if self._columns.is_answered(TYPED_COLUMNS.index(IGNORE)):
                typed = typed._replace(remark="")
            return self._reader.in_columns(row, typed)
        if typed:
            return self._reader.by_hand(row, [typed])
        reading = self._reader.in_columns(row)
        words = [cell for cell in row.cells if cell and whole_number(cell.rstrip(".")) is None]
        if (
            len(words) == 1
            and sum(map(bool, row.cells)) == 1
            and not reading.people
            and not _is_formula(reading)
        ):
            # One cell outside the column of names: a heading, or a player who was typed into the wrong cell.
            return self._stray(row, words[0])
        if any(row.cells[len(self._columns.labels) :]):
            cause = _(
                "This line has more columns than the header. Put a name that holds a comma in quotes, "
                "or give every column a header."
            )
            keep = "" if reading.doubts else _("Keep, without the rest")
            reading.doubts = [
                about_line("wide", row.line, cause, keep=keep, column=len(self._columns.labels) + 1)
            ]
        elif words and not reading.people and not reading.doubts:
            reading.doubts.append(about_line("player.no_name", row.line, _("This line has no name.")))
        return reading

    def _stray(self, row: Row, text: str) -> Reading:
        reading = self._reader.by_hand(row, [parse_line(text, Style())])
        if neighbours.is_like_a_title(text) and not neighbours.is_rated_player(reading):
            reading.heading = True
        else:
            reading.doubts.append(neighbours.may_be_a_player(reading))
        return reading

    def _above(self, rows: Sequence[Row]) -> list[Reading]:
        """The lines above the header. They are titles, unless they have ratings or are a list of names."""
        readings = [
            self._reader.by_hand(row._replace(cells=()), [parse_line(row.text, Style())]) for row in rows
        ]
        named = [
            not neighbours.is_like_a_title(one.name) and not neighbours.is_titled(one.row.text)
            for one in readings
        ]
        is_a_list = sum(named) >= _NAMES_ABOVE_A_HEADER
        for reading, is_named in zip(readings, named, strict=True):
            if neighbours.is_rated_player(reading) or (is_a_list and is_named):
                reading.doubts.append(neighbours.may_be_a_player(reading))
            else:
                reading.heading = True
        return readings

    def _unknown_header(self) -> list[Reading]:
        """The doubt about a first row that only looks like a header, unless an answer uses its words."""
        header = self._grid.header
        if header is None or not self._grid.guessed:
            return []
        if any(not key.isdecimal() for key in self._answers.columns):
            return []
        lines = frozenset([header.line])
        choices = [
            Choice(_("It is a header"), Answers(skip_lines=lines)),
            Choice(_("It is a player"), Answers(keep_lines=lines)),
        ]
        question = _("Is {text} a header?", text=quoted(", ".join(filter(None, header.cells))))
        return [Reading(header, None, doubts=[Doubt("header", question, choices, [header.line])])]


def _is_formula(reading: Reading) -> bool:
    return any(doubt.kind == "formula" for doubt in reading.doubts)


def _could_be_one_name(pair: Player) -> bool:
    return not pair.has_own_name and pair.name != pair_name(pair.people)


def heading_note(line: int, text: str) -> str:
    written = quoted(tidy(text).strip(",;| "))
    return _("Line {line} is taken for a heading, and was skipped: {text}", line=line, text=written)


def _gathered(readings: Sequence[Reading], answers: Answers) -> PlayerList:
    """The list that these readings come to, once the answers about lines are applied."""
    taken: list[Reading] = []
    headings: list[Reading] = []
    for reading in readings:
        line = reading.row.line
        if line in answers.keep_lines:
            reading.doubts = [doubt for doubt in reading.doubts if not may_be_kept(doubt)]
        if line not in answers.skip_lines:
            (headings if reading.heading and line not in answers.keep_lines else taken).append(reading)
    people = [person for reading in taken for person in reading.people]
    if len(people) > MAX_PLAYERS:
        raise _too_many(people[MAX_PLAYERS].entry.line)
    notes = [heading_note(one.row.line, one.row.text) for one in headings[:_MOST_HEADINGS_NOTED]]
    notes += notes_on(taken) + tell_apart(taken, answers.keep_lines)
    if count := sum(
        bool(player.people) and _could_be_one_name(player) for player in (p.entry.player for p in people)
    ):
        notes.append(ngettext("{count} line is read as a pair.", "{count} lines are read as pairs.", count))
    numbers = {reading.row.line for reading in taken}
    lines = [
        Line(*reading.row, [person.entry.player for person in reading.people], reading.row.line in numbers)
        for reading in readings
    ]
    entries = [person.entry for person in sorted(people, key=lambda person: person.block)]
    doubts = grouped(reading.doubts[0] for reading in taken if reading.doubts)
    return PlayerList(entries, notes, doubts, (), lines)
