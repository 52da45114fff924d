"""The opening of an uploaded file as a whole tournament."""

from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple

from tiltyard.core.record import Record
from tiltyard.files.encodings import MENU, Picker
from tiltyard.files.errors import FileError
from tiltyard.files.lists.reading import is_report
from tiltyard.files.reading import decode, detect_encoding, within
from tiltyard.files.record.document import read_record
from tiltyard.files.record.signature import starts_as_record
from tiltyard.files.trf import reading as trf
from tiltyard.files.trf.importing import encoding_notes, import_report
from tiltyard.words.translation import _


class Opened(NamedTuple):
    """A tournament that was read from a file."""

    record: Record[Any]
    notes: list[str]
    """Notes on what the file left open."""
    encoding: str = ""
    """The encoding that a TRF file was read in, if its names may be wrong."""


def opened(
    data: bytes, name: str, seed: int, now: datetime, by: str, *, encoding: str, picker: Picker
) -> Opened:
    """The tournament in a file.

    `encoding` is one of the menu's, for a TRF file. If it is empty, it is detected.
    """
    if starts_as_record(data) or name.lower().endswith(".json"):
        return Opened(read_record(data), [])
    within(data, trf.MAX_BYTES)
    used = encoding if encoding in MENU else detect_encoding(data)
    if not is_report(text := decode(data, used)):
        raise FileError(
            _("This is neither a Tiltyard tournament nor a TRF file. A list of names goes under New.")
        )
    report = trf.read_report(text)
    record, notes = import_report(report, None, seed, now, by)
    # An encoding that was picked from a menu is as much a guess, so the names are shown for it too.
    accents = encoding_notes(report, used, picker)
    return Opened(record, accents + notes, used if accents else "")


def fitting_encodings(data: bytes, used: str) -> list[tuple[str, str]]:
    """The encodings as (name, label): the one in use, then others that keep TRF's columns in place."""
    length = len(decode(data, used))
    found = [(used, _(MENU[used]) if used in MENU else used)]
    for name, label in MENU.items():
        with suppress(FileError):
            if name != used and len(decode(data, name)) == length:
                found.append((name, _(label)))
    return found
