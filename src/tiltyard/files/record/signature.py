"""Recognises a record by its first lines, so that a damaged or newer one is recognised too."""

import re
from pathlib import Path

from tiltyard.files.errors import NoAccess
from tiltyard.words.translation import _

SIGNATURE = "tiltyard"
_HEAD = 200


def starts_as_record(data: bytes) -> bool:
    return re.search(rf'"format"\s*:\s*"{SIGNATURE}"'.encode(), data[:_HEAD]) is not None


def is_record(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return starts_as_record(file.read(_HEAD))


def spare_record(path: Path) -> None:
    """Refuse a path that holds a record. Call this before writing anything else there."""
    if is_record(path):
        raise NoAccess(_("This file holds a tournament, and was left as it is. Choose another name."))
