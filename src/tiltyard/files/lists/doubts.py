"""What the reader of a list is unsure of, and how its questions are answered."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from tiltyard.files.errors import FileError
from tiltyard.words.translation import _, ngettext

_GROUPED_FROM = 4
"""The number of doubts of one kind from which they are asked as one question."""
_MOST_ASKED = 8


class Answers(NamedTuple):
    """What a user has said about a list. Lines are numbered from 1."""

    columns: Mapping[str, str] = {}
    """What a column holds, by its header or its number."""
    skip_lines: frozenset[int] = frozenset()
    keep_lines: frozenset[int] = frozenset()
    """Lines that are players, though they were doubted or taken for headings."""
    split_lines: frozenset[int] = frozenset()
    """Lines to take apart: into several players, or into a rating and a name."""
    sheet: str | None = None
    pair_lines: frozenset[int] = frozenset()
    """Lines that are a pair, though they could be one name."""

    def given(self) -> dict[str, object]:
        """The answers that are not empty, by name, with lines as sorted lists."""
        said = {name: value for name, value in self._asdict().items() if value}
        return {name: sorted(value) if name.endswith("_lines") else value for name, value in said.items()}


NO_ANSWERS = Answers()


class Choice(NamedTuple):
    label: str
    answers: Answers


class Doubt(NamedTuple):
    """A question about something that may change who plays, or how they are seeded."""

    kind: str
    question: str
    choices: Sequence[Choice]
    lines: Sequence[int] = ()
    columns: Sequence[int] = ()
    """The columns that it is about, numbered from 1."""


Spelling = Callable[[Answers], str]
"""How a front end's user would give these answers."""


class UnclearList(FileError):
    """The refusal of a list with unanswered doubts. Its message names them, and each way to answer."""

    def __init__(self, doubts: Sequence[Doubt], spelling: Spelling | None = None) -> None:
        first = doubts[0]
        super().__init__(first.question, *_place(first))
        self.doubts = doubts
        self.spelling = spelling

    def __str__(self) -> str:
        if self.spelling is None:
            way = _("Answer the questions in the preview, or correct the list.")
            return f"{super().__str__()} {way}"
        said = []
        for number, doubt in enumerate(self.doubts[:_MOST_ASKED]):
            said.append(str(FileError(doubt.question, *_place(doubt))) if number else super().__str__())
            ways = {self.spelling(choice.answers): choice.label for choice in doubt.choices}
            width = min(max(map(len, ways), default=0), 40)
            said += [f"    {way:{width}}   {label}" for way, label in ways.items()]
        if (more := len(self.doubts) - _MOST_ASKED) > 0:
            said.append(
                ngettext("There is {count} more question.", "There are {count} more questions.", more)
            )
        return "\n".join([*said, _("Try again with one answer to each question, or correct the list.")])


def _place(doubt: Doubt) -> tuple[int | None, int | None]:
    return next(iter(doubt.lines), None), doubt.columns[0] if doubt.lines and doubt.columns else None


def about_line(
    kind: str,
    line: int,
    question: str,
    *,
    keep: str = "",
    split: str = "",
    pair: str = "",
    column: int | None = None,
) -> Doubt:
    """A doubt about one line, which can always be left out. `keep`, `split` and `pair` label answers."""
    lines = frozenset([line])
    choices = [
        Choice(split, Answers(split_lines=lines)),
        Choice(pair, Answers(pair_lines=lines)),
        Choice(keep, Answers(keep_lines=lines)),
        Choice(_("Leave out"), Answers(skip_lines=lines)),
    ]
    offered = [choice for choice in choices if choice.label]
    return Doubt(kind, question, offered, [line], [column] if column else [])


def may_be_kept(doubt: Doubt) -> bool:
    return any(choice.answers.keep_lines for choice in doubt.choices)


def grouped(doubts: Iterable[Doubt]) -> list[Doubt]:
    """The doubts about lines in their order, with a kind that comes up often as one question."""
    alike: dict[object, list[Doubt]] = {}
    for doubt in doubts:
        alike.setdefault((doubt.kind, *doubt.columns, *(c.label for c in doubt.choices)), []).append(doubt)
    asked = []
    for group in alike.values():
        together = len(group) >= (2 if group[0].kind.startswith(("several", "under")) else _GROUPED_FROM)
        asked += [_as_one(group)] if together else group
    return sorted(asked, key=lambda doubt: doubt.lines[0])


def _as_one(group: Sequence[Doubt]) -> Doubt:
    first, lines = group[0], frozenset(line for doubt in group for line in doubt.lines)
    others = sorted(lines - {first.lines[0]})
    choices = [
        Choice(label, Answers({}, skip and lines, keep and lines, split and lines, None, pair and lines))
        for label, (_columns, skip, keep, split, _sheet, pair) in first.choices
    ]
    also = ngettext(
        "The answer also counts for line {lines}.",
        "The answer also counts for lines {lines}.",
        len(others),
        lines=", ".join(as_ranges(others)),
    )
    return first._replace(question=f"{first.question} {also}", choices=choices, lines=sorted(lines))


def as_ranges(lines: Iterable[int]) -> list[str]:
    """Line numbers for people to read and type: 1, 4-9."""
    runs = [
        [line for _place, line in run]
        for _step, run in groupby(enumerate(sorted(lines)), lambda pair: pair[1] - pair[0])
    ]
    return [str(run[0]) if len(run) == 1 else f"{run[0]}-{run[-1]}" for run in runs]


def column_key(labels: Sequence[str], place: int) -> str:
    """How an answer names a column: by its header, if that is unique and safe to type, or else by number."""
    label = labels[place]
    easy = len(label) <= 40 and not label.isdecimal() and re.fullmatch(r"\w[\w '’./()-]*", label)
    unique = [other.casefold() for other in labels].count(label.casefold()) == 1
    return label if easy and unique else str(place + 1)
