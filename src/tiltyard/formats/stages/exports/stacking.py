"""Puts the sheets of a stage's parts one below the other."""

from collections.abc import Iterable, Sequence

from tiltyard.files.exports.sheet import Column, Sheet
from tiltyard.words.translation import _


def stacked(title: str, sheets: Iterable[tuple[str, Sheet]]) -> Sheet:
    """One sheet with the rows of all these, each under its heading in a first column `group`.

    It has every column that any of them has.
    """
    listed, columns = list(sheets), list[Column]()
    for _heading, sheet in listed:
        _merge(columns, sheet.columns)
    rows = [
        [heading, *(row.get(column.key) for column in columns)]
        for heading, sheet in listed
        for row in sheet.by_key()
    ]
    notes = list(dict.fromkeys(note for _heading, sheet in listed for note in sheet.notes))
    annexes = [
        annex._replace(title=f"{heading} · {annex.title}") if heading else annex
        for heading, sheet in listed
        for annex in sheet.annexes
    ]
    whole = Sheet(title, title, [Column("group", _("Group")), *columns], rows, notes, annexes=annexes)
    return whole.without_empty("group")


def _merge(columns: list[Column], more: Sequence[Column]) -> None:
    """Add the columns that are new, each after the one that it follows in its own sheet."""
    at = 0
    for column in more:
        keys = [known.key for known in columns]
        if column.key in keys:
            at = keys.index(column.key) + 1
        else:
            columns.insert(at, column)
            at += 1
