"""Opening a record file, to read it or to change it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tiltyard.api.entrants import PathLike
from tiltyard.api.swiss import SwissTournament
from tiltyard.files.reading import about, read_bytes
from tiltyard.files.record.document import MAX_BYTES, read_record, write_record
from tiltyard.files.saving import locked, write_bytes


def load(path: PathLike) -> SwissTournament:
    path = Path(path)
    with about(path):
        data = read_bytes(path, MAX_BYTES)
        cup = SwissTournament(read_record(data))
    cup._on_disk[Path(os.path.realpath(path))] = data
    return cup


@contextmanager
def editing(path: PathLike) -> Iterator[SwissTournament]:
    """Load, and save at the end unless something was raised. Other writers wait meanwhile."""
    path, place = Path(path), Path(os.path.realpath(path))
    with locked(path):
        cup = load(path)
        version = cup.record.version
        cup._locked = place
        try:
            yield cup
        finally:
            cup._locked = None
        if cup.record.version != version:
            with about(path):
                data = write_record(cup.record, earlier=cup._on_disk[place])
                write_bytes(path, data)
            cup._on_disk[place] = data
