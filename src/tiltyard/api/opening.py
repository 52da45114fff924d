"""Opening a record file, to read it or to change it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tiltyard.api.entrants import PathLike
from tiltyard.api.swiss import SwissTournament
from tiltyard.files.reading import about, read_bytes
from tiltyard.files.record.document import MAX_BYTES, read_record
from tiltyard.files.saving import locked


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
    with locked(Path(path)):
        cup = load(path)
        version = cup.record.version
        cup._locked = Path(os.path.realpath(path))
        try:
            yield cup
            if cup.record.version != version:
                cup.save(path, overwrite=True)
        finally:
            cup._locked = None
