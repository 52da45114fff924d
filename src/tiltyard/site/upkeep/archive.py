"""A backup as a file: gzipped lines of JSON.

A heading comes first. Each table is a line that names its columns, and then a list for each row.
The last line is the SHA-256 of all before it.
"""

import gzip
import json
import os
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any

from tiltyard.files.errors import FileError, NoAccess
from tiltyard.files.json_stream import has_more_values
from tiltyard.files.reading import MEGABYTE, about
from tiltyard.words.translation import _

VERSION = 1

_SIGNATURE = "tiltyard-backup"
_OPENING = f'{{"format":"{_SIGNATURE}",'.encode()
_LONGEST_LINE = 200 * MEGABYTE  # one row may hold most of an uploaded record
_MOST_VALUES = 500_000  # in one row, which may hold the lines that a TRF file came with
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def write(path: Path, heading: dict[str, object], lines: Iterable[object]) -> None:
    """Write a backup, whole or not at all, as a file that only its owner can read."""
    with about(path):
        target = Path(os.path.realpath(path))
        if target.exists() and not _may_replace(target):
            raise NoAccess(_("This is there already, and is not a backup. Choose another name."))
        handle, draft = tempfile.mkstemp(".tiltyard", ".", target.parent)
        try:
            with os.fdopen(handle, "wb") as file:
                with gzip.GzipFile("", "wb", 4, file) as packed:
                    packed.writelines(_sealed({"format": _SIGNATURE, "version": VERSION} | heading, lines))
                file.flush()
                os.fsync(handle)
            Path(draft).replace(target)
            _keep_name(target)
        finally:
            Path(draft).unlink(missing_ok=True)


def _keep_name(path: Path) -> None:
    """Make a new file's name survive a power cut, on the systems that can be asked to."""
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _sealed(heading: object, lines: Iterable[object]) -> Iterator[bytes]:
    digest = sha256()
    for part in ([heading], lines):
        for line in part:
            digest.update(data := f"{_encode(line)}\n".encode())
            yield data
    yield _seal(digest.hexdigest())


def _seal(digest: str) -> bytes:
    return f"{_encode({'sha256': digest})}\n".encode()


def _may_replace(path: Path) -> bool:
    return path.is_file() and (not path.stat().st_size or _is_backup(path))


def _is_backup(path: Path) -> bool:
    with suppress(gzip.BadGzipFile, EOFError, zlib.error), gzip.open(path) as file:
        return file.read(len(_OPENING)) == _OPENING
    return False


def _checked_lines(path: Path) -> Iterator[bytes]:
    if not path.is_file() and path.exists():  # it is read twice, so a pipe will not do
        raise FileError(_("This is not a file."))
    if not _is_backup(path):
        raise FileError(_("This is not a backup of a Tiltyard site, or its beginning is damaged."))
    digest, held = sha256(), b""
    with suppress(gzip.BadGzipFile, EOFError, zlib.error), gzip.open(path) as file:
        for line in iter(partial(file.readline, _LONGEST_LINE), b""):
            if has_more_values(line, _MOST_VALUES):
                break
            if held:
                digest.update(held)
                yield held
            held = line
        else:
            if held == _seal(digest.hexdigest()):
                return
    raise damaged()


def damaged() -> FileError:
    return FileError(_("The backup is damaged or cut short. Nothing was restored."))


def verify(path: Path) -> None:
    with about(path):
        for _line in _checked_lines(path):
            pass


def read(path: Path) -> Iterator[Any]:
    """Read a backup's heading, and then its other lines. At the end it raises an error if any was damaged."""
    return map(json.loads, _checked_lines(path))
