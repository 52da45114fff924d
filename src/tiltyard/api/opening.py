"""Opening a record file, to read it or to change it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tiltyard.api.brackets import KnockoutTournament, TablesTournament
from tiltyard.api.entrants import PathLike
from tiltyard.api.groups import CupTournament, RoundRobinTournament
from tiltyard.api.pyramid import PyramidTournament
from tiltyard.api.swiss import SwissTournament
from tiltyard.api.tournament import Tournament
from tiltyard.files.reading import about, read_bytes
from tiltyard.files.record.document import MAX_BYTES, read_record
from tiltyard.files.saving import locked

_KINDS: dict[str, type[Tournament]] = {
    "swiss": SwissTournament,
    "round-robin": RoundRobinTournament,
    "cup": CupTournament,
    "pyramid": PyramidTournament,
    "knockout": KnockoutTournament,
    "tables": TablesTournament,
}


def load(path: PathLike) -> Tournament:
    """As the class of its format."""
    path = Path(path)
    with about(path):
        data = read_bytes(path, MAX_BYTES)
        record = read_record(data)
    cup = _KINDS.get(record.kind.name, Tournament)(record)
    cup._settle()
    cup._on_disk[Path(os.path.realpath(path))] = data
    return cup


@contextmanager
def editing(path: PathLike) -> Iterator[Tournament]:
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
