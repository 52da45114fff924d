"""How a check says that something stored is not what it should be."""

from collections.abc import Iterator, Mapping

from tiltyard.core.refusal import Refusal
from tiltyard.site.web.transient_errors import is_transient
from tiltyard.words.refusals import sentence
from tiltyard.words.translation import _


def differences(place: str, row: object, right: Mapping[str, object]) -> Iterator[str]:
    """A sentence for each column of a row that is wrong.

    It has the column's own name, for whoever mends it.
    """
    for column, value in right.items():
        if (stored := getattr(row, column)) != value:
            yield at(
                place,
                _(
                    "{column} is {stored}, but should be {right}.",
                    column=column,
                    stored=str(stored),
                    right=str(value),
                ),
            )


def at(place: str, cause: str) -> str:
    return _("{place}: {cause}", place=place, cause=cause)


def cause_of(error: Exception) -> str:
    """Describe an error that damage caused.

    A transient error is no damage, and is raised to end the check.
    """
    if is_transient(error):
        raise error
    return sentence(error, {}) if isinstance(error, Refusal) else repr(error)[:200]
