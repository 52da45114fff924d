"""The check that lines agree when a file states one thing several times, as 142 and XXR do."""

from collections.abc import Iterable
from typing import TypeVar

from tiltyard.files.errors import FileError
from tiltyard.files.trf.lines import TrfLine, quoted
from tiltyard.words.translation import _

Value = TypeVar("Value")


def contradiction(one: TrfLine, other: TrfLine) -> FileError:
    earlier, later = sorted((one, other))
    if earlier is later:
        return later.error(5, _("{text} contradicts itself.", text=_shown(later)))
    cause = _(
        "{text} contradicts {other} on line {line}. Correct one of them.",
        text=_shown(later),
        other=_shown(earlier),
        line=earlier.number,
    )
    return later.error(5, cause)


def agreed(statements: Iterable[tuple[TrfLine, Value]]) -> Value | None:
    """The value that all these lines state, or None if there are no lines."""
    first: tuple[TrfLine, Value] | None = None
    for line, value in statements:
        first = first or (line, value)
        if value != first[1]:
            raise contradiction(first[0], line)
    return first[1] if first else None


def _shown(line: TrfLine) -> str:
    return quoted(" ".join(line.text.split()))
