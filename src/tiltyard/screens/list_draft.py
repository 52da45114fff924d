"""The list in a form as it stands: its text, and what has been answered about it in the preview.

The form holds all of it, so any front end can read it, and nothing is kept between two requests. The
hidden field `answers` has what was settled before. The preview's controls say what has changed since.
A file becomes text in the box as soon as it is attached.
"""

import csv
import re
from base64 import b64decode, b64encode
from collections import Counter
from contextlib import suppress
from io import StringIO
from urllib.parse import parse_qsl, urlencode
from zlib import crc32

from tiltyard.core.players import Player, folded
from tiltyard.files.encodings import MENU, accents_note
from tiltyard.files.errors import FileError
from tiltyard.files.exports.delimited import as_tabs
from tiltyard.files.exports.sheet import Column
from tiltyard.files.exports.standings import players_sheet
from tiltyard.files.lists.columns import IGNORE, MEANINGS
from tiltyard.files.lists.doubts import Answers
from tiltyard.files.lists.entries import MAX_COLUMNS, PlayerList, tidy
from tiltyard.files.lists.files import open_list, which_sheet
from tiltyard.files.lists.reading import is_report, review_text
from tiltyard.files.lists.text import lines_of
from tiltyard.files.reading import MEGABYTE
from tiltyard.screens.fields import Fields
from tiltyard.words.figures import listing, quoted
from tiltyard.words.translation import _

_LARGEST_HELD = MEGABYTE
"""The largest file that stays in the form, so that it can be read again in another encoding or sheet."""
_SAMPLED_LINES = 50
_VERDICTS = ("skip", "keep", "split", "pair")
_ABOUT_THE_FILE = ("encoding", "sheet", "sheets", "rivals", "sample")


class Draft:
    """A form's list, with the answers, the edit and the file that were sent with it applied."""

    def __init__(self, fields: Fields, surname_first: bool = False) -> None:
        self.text = fields["players"]
        self.columns: dict[str, str] = {}
        self.verdicts: dict[str, str] = {}
        """What was answered about lines, by their keys: one of `_VERDICTS`."""
        self.file = Fields()
        """How the attached file was read, and the keys of some of its lines. A sheet's name is a line."""
        self.held = b""
        self.notes: list[str] = []
        self.problem: FileError | None = None
        """Why a file could not be taken in. The rest of the draft is as it was."""
        self._surname_first = surname_first
        self._keys: tuple[str, dict[int, str]] = "", {}
        with suppress(ValueError):
            self.held = b64decode(fields["held"])
        earlier = Fields(dict(parse_qsl(fields["answers"])))
        self.file.update({name: earlier[name] for name in _ABOUT_THE_FILE if earlier[name]})
        try:
            if not self.file or set(self.file["sample"].split()).isdisjoint(self.keys.values()):
                self.file, self.held = Fields(), b""  # the file's text has been replaced
            if fields["list-action"] != "forget":
                self._take_answers(fields, earlier)
            if fields["edited"] and fields["list-action"] != "cancel":
                self._edit(fields)
            self._take_file(fields)
        except FileError as error:
            self.problem = error

    @property
    def keys(self) -> dict[int, str]:
        """A key for each filled line, made from its text, so that an answer follows a line that moves."""
        if self._keys[0] is not self.text:
            seen: Counter[int] = Counter()
            keys = {}
            for number, line in enumerate(lines_of(self.text), 1):
                if text := tidy(line):
                    seen[(digest := crc32(text.encode(errors="replace")))] += 1
                    keys[number] = f"{digest:x}.{seen[digest]}"
            self._keys = self.text, keys
        return self._keys[1]

    def review(self) -> PlayerList:
        """The list with its doubts."""
        listed = self._review_text()
        if self.file["rivals"]:
            listed = listed._replace(doubts=[which_sheet(self.file["rivals"].splitlines())])
        if self.file["sheets"] and not self.file["rivals"]:
            listed.notes.insert(
                0, _("Of several sheets, only {sheet} was read.", sheet=quoted(self.file["sheet"]))
            )
        listed.notes.extend(self.notes)
        return listed

    def accents_note(self, listed: PlayerList) -> str | None:
        names = [text for player in listed.players for text in (player.name, player.club)]
        return accents_note(names, self.file["encoding"], "menu") if self.file["encoding"] else None

    def hidden_fields(self) -> dict[str, str]:
        """What the form must send back, for the draft to stand as it does now."""
        said = {f"column:{key}": meaning for key, meaning in self.columns.items()}
        said |= {"top": self._top()} if said else {}
        for verdict in _VERDICTS:
            if keys := [key for key, given in self.verdicts.items() if given == verdict]:
                said[verdict] = " ".join(keys)
        return {"answers": urlencode(said | self.file), "held": b64encode(self.held).decode()}

    def as_field(self, answers: Answers) -> str:
        """The value of a control that gives these answers."""
        said = {f"column:{key}": meaning for key, meaning in answers.columns.items()}
        lines = answers.skip_lines, answers.keep_lines, answers.split_lines, answers.pair_lines
        for verdict, numbers in zip(_VERDICTS, lines, strict=True):
            said[verdict] = " ".join(self.keys.get(number, "") for number in sorted(numbers))
        said["sheet"] = answers.sheet or ""
        return urlencode({name: value for name, value in said.items() if value})

    def _review_text(self) -> PlayerList:
        skip, keep, split, pair = (
            frozenset(number for number, key in self.keys.items() if self.verdicts.get(key) == verdict)
            if self.verdicts
            else frozenset[int]()
            for verdict in _VERDICTS
        )
        return review_text(
            self.text,
            Answers(self.columns, skip, keep, split, pair_lines=pair),
            surname_first=self._surname_first,
        )

    def _top(self) -> str:
        """The key of the first line. With another, it is a new list with columns of its own."""
        return next(iter(self.keys.values()), "")

    def _take_answers(self, fields: Fields, earlier: Fields) -> None:
        for said in (earlier, *_chosen(fields)):
            self.columns |= {name[7:]: said[name] for name in said if name.startswith("column:")}
            for verdict in _VERDICTS:
                self.verdicts |= dict.fromkeys(said[verdict].split(), verdict)
        for name, meaning in fields.items():
            if name.startswith("column-") and meaning in MEANINGS:
                # A meaning that is picked from a menu moves to that column.
                self.columns = {
                    key: other
                    for key, other in self.columns.items()
                    if key != name[7:] and (other != meaning or other == IGNORE)
                } | {name[7:]: meaning}
        if self.columns and (fields["shown-top"] or earlier["top"]) not in ("", self._top()):
            self.columns = {}
        shown = set(fields["shown-on"].split())
        ticked = {name[5:] for name in fields if name.startswith("line-")}
        self.verdicts |= dict.fromkeys(shown - ticked, "skip")
        for key in ticked - shown:  # a line that was left out is asked about again, and a heading is kept
            if self.verdicts.pop(key, None) != "skip":
                self.verdicts[key] = "keep"

    def _edit(self, fields: Fields) -> None:
        """Put what was typed into a line's editor in the place of that line."""
        number = next((number for number, key in self.keys.items() if key == fields["edited"]), None)
        if number is None:
            return
        cells = [tidy(fields[name]) for place in range(MAX_COLUMNS) if (name := f"cell-{place}") in fields]
        written = StringIO()
        if fields["edited-separator"] in ("\t", ";", ",", "|"):
            csv.writer(written, delimiter=fields["edited-separator"], lineterminator="").writerow(cells)
        else:
            written.write(re.sub(r"[\r\n]", " ", fields["cell-0"]))
        lines = lines_of(self.text)
        lines[number - 1 : number - 1 + (fields.number("edited-lines") or 1)] = [written.getvalue()]
        self.text = "\n".join(lines)

    def _take_file(self, fields: Fields) -> None:
        sheet = next((said["sheet"] for said in _chosen(fields) if said["sheet"]), fields.text("sheet"))
        encoding = fields["encoding"] if fields["encoding"] in MENU else None
        if fields.attached is not None:
            self._attach(fields.attached, encoding, sheet, [])
        elif self.held and (encoding or sheet):
            before = open_list(self.held, self.file.text("encoding"), self.file.text("sheet"))
            self._attach(self.held, encoding, sheet, self._players_in(before.text).players)
        elif sheet == self.file["sheet"]:
            self.file.pop("rivals", None)
        elif sheet:
            raise FileError(
                _("This workbook is too large to switch sheets here. Copy its cells into the box.")
            )

    def _players_in(self, text: str) -> PlayerList:
        return review_text(text, surname_first=self._surname_first)

    def _attach(self, data: bytes, encoding: str | None, sheet: str | None, replaced: list[Player]) -> None:
        """Put a file's text into the box. Whoever was there stays, unless they are among `replaced`."""
        file = open_list(data, encoding, sheet)
        listed = self._players_in(file.text)
        if not listed.lines:
            raise FileError(_("There are no players in this file."))
        known = {folded(player.name) for player in (*listed.players, *replaced)}
        kept = [player for player in self._review_text().players if folded(player.name) not in known]
        if not kept:
            self.text = file.text
        elif listed.doubts and not is_report(file.text):
            lines = [" ".join(str(part) for part in (p.title, p.name, p.rating) if part) for p in kept]
            self.text = "\n".join([file.text.rstrip("\r\n"), *lines])
        else:
            self.text = list_as_text([*kept, *listed.players])
            self.notes += listed.notes
        if kept:
            self.notes.append(_("Kept from before: {players}.", players=listing([p.name for p in kept])))
        self.columns, self.verdicts, self.file = {}, {}, Fields()
        if encoding or (file.detected and not file.detected.startswith("utf") and not file.text.isascii()):
            self.file["encoding"] = encoding or file.detected
        if len(file.sheets) > 1:
            self.file.update(sheet=file.sheet, sheets="\n".join(file.sheets))
        if file.rivals:
            self.file["rivals"] = "\n".join([file.sheet, *file.rivals])
        if self.file:
            keys = list(self.keys.values())
            self.file["sample"] = " ".join(keys[:: 1 + len(keys) // _SAMPLED_LINES])
        self.held = data if self.file and len(data) <= _LARGEST_HELD else b""


def _chosen(fields: Fields) -> list[Fields]:
    """The answers that were tapped."""
    return [Fields(dict(parse_qsl(said))) for name, said in fields.items() if name.startswith("answer-")]


def list_as_text(players: list[Player]) -> str:
    """The players as a table for the box."""
    table = players_sheet("", Column("line", ""), list(enumerate(players)))
    rows = [row[1:] for row in table.rows]
    return as_tabs(table._replace(columns=table.columns[1:], rows=rows)).replace("\r\n", "\n")
