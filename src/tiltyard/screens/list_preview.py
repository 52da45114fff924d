"""The preview of a form's list: a table of how each line is read, with the questions that are still open."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from tiltyard.core.players import Player
from tiltyard.files.encodings import MENU
from tiltyard.files.errors import FileError
from tiltyard.files.lists.columns import IGNORE, MEANINGS
from tiltyard.files.lists.doubts import Doubt
from tiltyard.files.lists.entries import Line, PlayerList
from tiltyard.files.lists.reading import heading_note
from tiltyard.files.lists.text import split_cells
from tiltyard.screens.fields import Fields
from tiltyard.screens.list_draft import Draft
from tiltyard.screens.page import Page
from tiltyard.words.translation import _

_LINES_SHOWN = 300
_DOUBTED_SHOWN = 50
"""How many more lines are shown further down, because a question is about them."""
_QUESTIONS_SHOWN = 5
_SHOWN_FIRST = ("name", "first", "last", "partner", "pair_name", "rating")

Options = Sequence[tuple[str, str]]


class Heading(NamedTuple):
    """A column of the preview."""

    place: int | None
    """Its place in the list; None for a detail that has no column there, such as a title before a name."""
    label: str
    meaning: str
    doubted: bool = False


class Shown(NamedTuple):
    """A line of the preview."""

    number: int
    key: str
    taken: bool
    doubted: bool
    text: str
    rows: Sequence[Sequence[str]]
    """The cells for each of its players. With none, its text is shown."""


class Question(NamedTuple):
    line: int | None
    text: str
    choices: Options


class Editor(NamedTuple):
    """The fields in which a line is corrected: one for each cell, or one for the whole line."""

    key: str
    cells: Options
    separator: str
    lines: int


class Preview(NamedTuple):
    text: str = ""
    """What the box should hold now."""
    hidden: dict[str, str] = {"answers": "", "held": ""}  # noqa: RUF012
    problem: str | None = None
    players: int = 0
    questions: Sequence[Question] = ()
    open_questions: int = 0
    headings: Sequence[Heading] = ()
    lines: Sequence[Shown] = ()
    lines_left: int = 0
    editor: Editor | None = None
    notes: Sequence[str] = ()
    accents: str | None = None
    encodings: Options = ()
    sheets: Options = ()
    answered: bool = False

    def page(self) -> Page:
        return Page("list_preview.html", "", {"preview": self})

    @property
    def meanings(self) -> Options:
        return [(meaning, _(label)) for meaning, label in MEANINGS.items()]


def preview_of(fields: Fields, surname_first: bool = False) -> Preview:
    draft = Draft(fields, surname_first)
    answered = bool(draft.columns or draft.verdicts)
    try:
        preview = Preview(draft.text, draft.hidden_fields(), answered=answered)
        listed = draft.review()
    except FileError as error:
        kept = {name: fields[name] for name in ("answers", "held")}
        return Preview(draft.text, kept, str(draft.problem or error), answered=answered)
    doubted = {line for doubt in listed.doubts for line in doubt.lines}
    further = [line for line in listed.lines[_LINES_SHOWN:] if line.number in doubted]
    lines = [*listed.lines[:_LINES_SHOWN], *further[:_DOUBTED_SHOWN]]
    headings = _headings(listed, lines)
    shown = [_shown(line, draft.keys.get(line.number, ""), headings, doubted) for line in lines]
    on = " ".join(line.key for line in shown if line.taken)
    edited = [line for line in lines if draft.keys.get(line.number) == fields["list-action"]]
    struck = {heading_note(line.number, line.text) for line in lines if not line.taken}  # the table says it
    sheets = draft.file["sheets"].splitlines() if draft.held and not draft.file["rivals"] else []
    return preview._replace(
        hidden=preview.hidden
        | ({"shown-on": on, "shown-top": next(iter(draft.keys.values()))} if shown else {}),
        problem=str(draft.problem) if draft.problem else None,
        players=len(listed.entries),
        questions=[_question(doubt, draft) for doubt in listed.doubts[:_QUESTIONS_SHOWN]],
        open_questions=len(listed.doubts),
        headings=headings,
        lines=shown,
        lines_left=len(listed.lines) - len(shown),
        editor=_editor(edited[0], fields["list-action"], listed) if edited else None,
        notes=[note for note in listed.notes if note not in struck],
        accents=draft.accents_note(listed),
        encodings=list(_encodings(draft)),
        sheets=[("" if name == draft.file["sheet"] else name, name) for name in sheets],
    )


def _question(doubt: Doubt, draft: Draft) -> Question:
    choices = [(draft.as_field(choice.answers), choice.label) for choice in doubt.choices]
    return Question(next(iter(doubt.lines), None), doubt.question, choices)


def _headings(listed: PlayerList, lines: Sequence[Line]) -> list[Heading]:
    """The columns of the preview. Names, ratings and doubted ones come first, where a phone shows them."""
    doubted = {number - 1 for doubt in listed.doubts if not doubt.lines for number in doubt.columns}
    headings = [
        Heading(place, label, meaning, place in doubted)
        for place, (label, meaning) in enumerate(listed.columns)
        if label or meaning == "name" or any(any(line.cells[place : place + 1]) for line in lines)
    ]
    meanings = {heading.meaning for heading in headings}
    meanings |= {"name"} if meanings & {"first", "last"} else set()
    headings += [
        Heading(None, "", detail)
        for detail in ("name", "rating", "title")
        if detail not in meanings and any(getattr(p, detail) for line in lines for p in line.players)
    ]
    order = list(MEANINGS)
    return sorted(
        headings,
        key=lambda one: (not one.doubted and one.meaning not in _SHOWN_FIRST, order.index(one.meaning)),
    )


def _shown(line: Line, key: str, headings: Sequence[Heading], doubted: set[int]) -> Shown:
    rows = [_cells(line, number, headings) for number in range(len(line.players) * line.taken)]
    text = " ".join(filter(None, line.cells)) if "\t" in line.text else line.text
    return Shown(line.number, key, line.taken, line.number in doubted, (text or line.text)[:200], rows)


def _cells(line: Line, number: int, headings: Sequence[Heading]) -> list[str]:
    """One player's cells: as they were read where the player has that detail, and otherwise as written."""
    player, cells = line.players[number], []
    seen: set[str] = set()
    for place, _label, meaning, _doubted in headings:
        if meaning == "name" and "name" not in seen and any(one.meaning == "partner" for one in headings):
            value = player.names[0]
        elif meaning in Player._fields:
            value = "" if meaning in seen else getattr(player, meaning)
        elif place is not None and place < len(line.cells):
            value = line.cells[place] if meaning != IGNORE or not number else ""
        else:
            value = player.name if meaning in ("first", "last") and not seen else ""
        cells.append("" if value is None else str(value)[:200])
        seen.add(meaning)
    return cells


def _editor(line: Line, key: str, listed: PlayerList) -> Editor:
    count = line.text.count("\n") + 1
    if not listed.separator or not line.cells or split_cells(line.text, listed.separator) != list(line.cells):
        return Editor(
            key, [(_("Line {number}", number=line.number), line.text.replace("\n", " "))], "", count
        )
    cells = [*line.cells, *[""] * (len(listed.columns) - len(line.cells))]
    labels = [label or (meaning != IGNORE and _(MEANINGS[meaning])) for label, meaning in listed.columns]
    labels += [""] * (len(cells) - len(labels))
    named = [label or _("Column {number}", number=number) for number, label in enumerate(labels, 1)]
    return Editor(key, list(zip(named, cells, strict=True)), listed.separator, count)


def _encodings(draft: Draft) -> Iterator[tuple[str, str]]:
    """The encodings that the held file can be read in. The one in use has an empty value."""
    if not draft.held or not (current := draft.file["encoding"]):
        return
    for name, label in ({current: current} | MENU).items():
        with suppress(LookupError, ValueError):
            draft.held.decode(name)
            yield "" if name == current else name, _(label)
