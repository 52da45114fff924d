"""The text of a file that holds a list, whatever kind of file it is."""

import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tiltyard.files.errors import FileError
from tiltyard.files.lists.doubts import Answers, Choice, Doubt
from tiltyard.files.reading import MEGABYTE, decode, detect_encoding, within
from tiltyard.words.translation import _

MAX_BYTES = 10 * MEGABYTE

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


class ListFile(NamedTuple):
    text: str
    detected: str = ""
    """Its encoding, if that had to be detected."""
    sheet: str = ""
    sheets: Sequence[str] = ()
    """The sheets of a workbook, of which `sheet` was read."""
    rivals: Sequence[str] = ()
    """The other sheets that list players, unless a sheet was asked for."""


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def not_a_tournament(path: Path) -> FileError:
    """The refusal of a workbook where a tournament's file or a report is expected."""
    cause = _(
        "This is a workbook, which holds no tournament. To start one with its players, use “{command}”, "
        "or read_players in Python.",
        command=f"tiltyard new swiss cup.json --players {shlex.quote(str(path))}",
    )
    return FileError(cause)


def open_list(data: bytes, encoding: str | None = None, sheet: str | None = None) -> ListFile:
    if is_workbook(within(data, MAX_BYTES)):
        from tiltyard.files.lists.workbook import read_sheet  # openpyxl is slow to import

        found = read_sheet(data, sheet)
        return ListFile(found.text, "", found.name, found.names, found.rivals)
    if data.startswith((_OLD_OFFICE, b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"{\\rtf")):
        raise FileError(_("This kind of file cannot be read. Save the list as .xlsx, .csv or plain text."))
    if sheet:
        raise FileError(_("This is not a workbook, so it has no sheets."))
    detected = "" if encoding else detect_encoding(data)
    return ListFile(decode(data, encoding or detected), detected)


def which_sheet(sheets: Sequence[str]) -> Doubt:
    choices = [Choice(_("Read {sheet}", sheet=sheet), Answers(sheet=sheet)) for sheet in sheets]
    return Doubt("sheet", _("Several sheets list players. Which one is meant?"), choices)
