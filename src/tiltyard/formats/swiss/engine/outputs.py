"""The files that `tiltyard-pair` writes: where they go, and what they must not replace."""

import re
from pathlib import Path

from tiltyard import __version__
from tiltyard.files.errors import FileError
from tiltyard.files.reading import MEGABYTE, about
from tiltyard.files.record.signature import spare_record
from tiltyard.files.saving import write_bytes
from tiltyard.formats.swiss.engine.arguments import Arguments
from tiltyard.formats.swiss.engine.checklist import checklist
from tiltyard.formats.swiss.rules.position import Pairing, Position
from tiltyard.words.translation import _


def placed(name: str, beside: str | None) -> Path:
    """The path of an output file. A bare name goes beside the input, as with bbpPairings and JaVaFo."""
    return Path(beside).parent / name if beside and name == Path(name).name else Path(name)


def discard_pairings(name: str, beside: str) -> None:
    """Empty a file that holds an earlier run's pairings, so that no failure can pass them off as new."""
    path = placed(name, beside)
    with about(path):
        if path.is_file() and path.stat().st_size < MEGABYTE:
            earlier = re.fullmatch(rb"\d+(\r?\n\d+ \d+)+\s*", path.read_bytes())
            if earlier:
                write_bytes(path, b"")


def write(name: str, beside: str | None, data: bytes) -> None:
    path = placed(name, beside)
    with about(path):
        if beside and path.exists() and Path(beside).exists() and path.samefile(beside):
            raise FileError(_("This is the input file, and was left as it is."))
        spare_record(path)
    write_bytes(path, data)


def write_checklist(request: Arguments, beside: str, rounds: list[tuple[Position, Pairing | None]]) -> None:
    tables = [
        ("" if request.pair is not None else f"Round #{position.round}\n") + checklist(position, pairing)
        for position, pairing in rounds
    ]
    # bbpPairings ends with its name and version too.
    text = "".join([*tables, f"Tiltyard {__version__}"])
    write(request.checklist or f"{Path(beside).stem}.list", beside, text.encode())
