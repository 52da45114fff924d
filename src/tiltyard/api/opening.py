"""Opening a record file, to read it or to change it."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from tiltyard.api.entrants import PathLike
from tiltyard.api.tournament import Tournament
from tiltyard.files.lists.files import is_workbook, not_a_tournament
from tiltyard.files.reading import about, read_bytes
from tiltyard.files.record.document import MAX_BYTES, read_record
from tiltyard.files.saving import locked
from tiltyard.formats.registry import REGISTRY

CLASSES: Mapping[str, type[Tournament]] = REGISTRY.parts("api")


def load(path: PathLike) -> Tournament:
    """Open a record file, as an instance of its format's class."""
    path = Path(path)
    with about(path):
        data = read_bytes(path, MAX_BYTES)
        if is_workbook(data):
            raise not_a_tournament(path)
        record = read_record(data)
    tournament = CLASSES.get(record.kind.name, Tournament)(record)
    tournament._settle()
    tournament._on_disk[Path(os.path.realpath(path))] = data
    return tournament


@contextmanager
def editing(path: PathLike) -> Iterator[Tournament]:
    """Load, and save at the end unless something was raised. Other writers wait meanwhile."""
    with locked(Path(path)):
        tournament = load(path)
        version = tournament.record.version
        tournament._locked = Path(os.path.realpath(path))
        try:
            yield tournament
            if tournament.record.version != version:
                tournament.save(path, overwrite=True)
        finally:
            tournament._locked = None
