"""A list of players as a command takes it: the options that answer its doubts, and reading it."""

import re
import shlex
import sys
from collections.abc import Callable
from contextlib import nullcontext
from functools import wraps
from pathlib import Path
from typing import Any, NamedTuple

import click

from tiltyard.cli import options
from tiltyard.files.lists import reading
from tiltyard.files.lists.doubts import Answers, as_ranges
from tiltyard.files.lists.entries import MAX_LINES, PlayerList
from tiltyard.files.reading import about, read_bytes
from tiltyard.words.figures import quoted
from tiltyard.words.translation import _


class ListOptions(NamedTuple):
    """How a list is to be read."""

    encoding: str | None
    answers: Answers


def _column(text: str) -> tuple[str, str]:
    header, _equals, meaning = text.rpartition("=")
    if not header.strip():
        raise ValueError(_("Write a header or a column's number, and what it holds, like “Child=name”."))
    return header.strip(), meaning.strip()


def _lines(text: str) -> frozenset[int]:
    lines: set[int] = set()
    for part in text.split(","):
        found = re.fullmatch(r" *(\d{1,6})(?:-(\d{1,6}))? *", part)
        if not found or not 0 < int(found[1]) <= int(found[2] or found[1]) <= MAX_LINES:
            raise ValueError(_("{text} is not a line's number, or a range like 4-9.", text=quoted(part)))
        lines.update(range(int(found[1]), int(found[2] or found[1]) + 1))
    return frozenset(lines)


def _lines_option(name: str, purpose: str) -> options.Decorator:
    return click.option(name, type=_lines, multiple=True, metavar="N", help=purpose)


_options = options.combined(
    click.option(
        "--column",
        type=_column,
        multiple=True,
        metavar="HEADER=WHAT",
        help=_("What a column of the list holds, like Child=name, 3=rating or Fee=ignore."),
    ),
    _lines_option("--skip-line", _("Leave a line of the list out; or several, like 1,4-9.")),
    _lines_option("--keep-line", _("A line that was doubted, or taken for a heading, is a player.")),
    _lines_option("--split-line", _("A line holds several players, or starts with a rating.")),
    _lines_option("--pair-line", _("A line that could be one name is a pair.")),
    click.option("--sheet", metavar="NAME", help=_("The sheet of a workbook that holds the list.")),
    options.encoding,
)


def list_options(command: Callable[..., None]) -> Any:
    """Give a command the options for reading a list. It gets them together, as `how`."""

    @wraps(command)
    def with_options(**given: Any) -> None:
        lines = [frozenset().union(*given.pop(f"{name}_line")) for name in ("skip", "keep", "split", "pair")]
        skip, keep, split, pair = lines
        answers = Answers(dict(given.pop("column")), skip, keep, split, given.pop("sheet"), pair)
        command(how=ListOptions(given.pop("encoding"), answers), **given)

    return _options(with_options)


def as_options(answers: Answers) -> str:
    """The options that give these answers, as they are typed."""
    words = [f"--column {_for_a_shell(f'{key}={meaning}')}" for key, meaning in answers.columns.items()]
    lines = {"skip": answers.skip_lines, "keep": answers.keep_lines, "split": answers.split_lines}
    lines["pair"] = answers.pair_lines
    words += [f"--{name}-line {','.join(as_ranges(found))}" for name, found in lines.items() if found]
    return " ".join(words + ([f"--sheet {_for_a_shell(answers.sheet)}"] if answers.sheet else []))


def _for_a_shell(text: str) -> str:
    """The text in double quotes, which Windows understands too, unless a shell would act on it there."""
    return shlex.quote(text) if re.search(r'[$`"\\!]', text) else f'"{text}"'


def player_list(path: Path, how: ListOptions, *, surname_first: bool = False) -> PlayerList:
    """The list, or a refusal that names its doubts and the options that answer them."""
    typed = str(path) == "-"
    if typed and sys.stdin.isatty():
        click.echo(_("Type or paste the players, one on each line, and end with Ctrl+D."), err=True)
    with nullcontext() if typed else about(path):
        data = sys.stdin.buffer.read(reading.MAX_BYTES + 1) if typed else read_bytes(path, reading.MAX_BYTES)
        listed = reading.review_file(data, how.encoding, how.answers, surname_first=surname_first)
        reading.settled(listed, as_options)
    if any(entry.email for entry in listed.entries):
        listed.notes.append(_("E-mail addresses are not kept in a tournament's file."))
    return listed
