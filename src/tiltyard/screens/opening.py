"""A file that is offered as a whole tournament."""

from datetime import datetime
from typing import Any

from tiltyard.files.errors import FileError
from tiltyard.files.lists.reading import is_report
from tiltyard.files.reading import decode, within
from tiltyard.files.record.document import read_record
from tiltyard.files.record.signature import starts_as_record
from tiltyard.files.trf import reading as trf
from tiltyard.files.trf.importing import import_report
from tiltyard.rules.record import Record
from tiltyard.words.translation import _


def opened(data: bytes, name: str, seed: int, now: datetime, by: str) -> tuple[Record[Any], list[str]]:
    """The tournament, and notes on what the file left open."""
    if starts_as_record(data) or name.lower().endswith(".json"):
        return read_record(data), []
    if not is_report(text := decode(within(data, trf.MAX_BYTES))):
        raise FileError(
            _("This is neither a Tiltyard tournament nor a TRF file. A list of names goes under New.")
        )
    return import_report(trf.read_report(text), None, seed, now, by)
