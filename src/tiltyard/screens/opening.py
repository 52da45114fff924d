"""A file that is offered as a whole tournament."""

from datetime import datetime
from typing import Any

from tiltyard.files.encodings import Picker
from tiltyard.files.errors import FileError
from tiltyard.files.lists.reading import is_report
from tiltyard.files.reading import decode, detect_encoding, within
from tiltyard.files.record.document import read_record
from tiltyard.files.record.signature import starts_as_record
from tiltyard.files.trf import reading as trf
from tiltyard.files.trf.importing import encoding_notes, import_report
from tiltyard.rules.record import Record
from tiltyard.words.translation import _


def opened(
    data: bytes, name: str, seed: int, now: datetime, by: str, encoding: str = "", picker: Picker = "upload"
) -> tuple[Record[Any], list[str]]:
    """The tournament, and notes on what the file left open. A TRF file's `encoding` is otherwise detected."""
    if starts_as_record(data) or name.lower().endswith(".json"):
        return read_record(data), []
    within(data, trf.MAX_BYTES)
    used = encoding or detect_encoding(data)
    if not is_report(text := decode(data, used)):
        raise FileError(
            _("This is neither a Tiltyard tournament nor a TRF file. A list of names goes under New.")
        )
    report = trf.read_report(text)
    record, notes = import_report(report, None, seed, now, by)
    return record, notes if encoding else encoding_notes(report, used, picker) + notes
