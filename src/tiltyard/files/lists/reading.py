"""The one reader of player lists, for files and for the paste box."""

import re

from tiltyard.files.errors import FileError
from tiltyard.files.lists.columns import read_columns
from tiltyard.files.lists.entries import MAX_COLUMNS, Entry, PlayerList, Row
from tiltyard.files.lists.headers import TITLE_LINES, Found, best_header, read_header
from tiltyard.files.lists.text import read_lines
from tiltyard.files.lists.typed import read_typed, skipped
from tiltyard.files.reading import MEGABYTE, decode, within
from tiltyard.files.trf import people
from tiltyard.files.trf.reading import split_lines
from tiltyard.rules.players import check_player, first_twins
from tiltyard.rules.refusal import Refusal
from tiltyard.words.figures import quoted
from tiltyard.words.refusals import sentence
from tiltyard.words.translation import _

MAX_BYTES = 10 * MEGABYTE

_TRF_PLAYER = re.compile(r"(?:^|[\r\n])001 [ \d]{3}\d [^\r\n]{6,}")
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def read_list(data: bytes, encoding: str | None = None, *, surname_first: bool = False) -> PlayerList:
    """A file of any kind. `surname_first` joins two name columns as FIDE does: Müller, Anna."""
    if within(data, MAX_BYTES).startswith(b"PK\x03\x04"):
        return _checked(_from_workbook(data, surname_first))
    if data.startswith((_OLD_OFFICE, b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"{\\rtf")):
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
    return _checked(_from_trf(text) if is_report(text) else read_lines(text, surname_first))


def _from_trf(text: str) -> PlayerList:
    lines = split_lines(text)
    own = people.player_lines(lines)
    players = people.read_players(own, lines)
    return PlayerList([Entry(own[number].number, player) for number, player in players.items()], [])


def _from_workbook(data: bytes, surname_first: bool) -> PlayerList:
    from tiltyard.files.lists.workbook import read_sheet  # openpyxl is slow to import

    def header_in(rows: list[Row]) -> list[Found]:
        return [Found(header, row.line) for row in rows[:TITLE_LINES] if (header := read_header(row.cells))]

    name, rows, others = read_sheet(data, lambda top: any(found.header.has_names for found in header_in(top)))
    notes = [_("Of several sheets, only {sheet} was read.", sheet=quoted(name))] if others > 0 else []
    if all(sum(map(bool, row.cells)) == 1 for row in rows):
        # One column: a typed list, or a CSV file that was opened without being split.
        by_line = {row.line: max(row.cells) for row in rows}
        text = "\n".join(by_line.get(line, "") for line in range(1, max(by_line, default=0) + 1))
        listed = read_lines(text, surname_first)
    elif found := best_header(header_in(rows)):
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
