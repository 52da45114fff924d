"""Writing a file whole or not at all, and one writer at a time."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tiltyard.files.errors import NoAccess
from tiltyard.files.reading import about
from tiltyard.words.translation import _

LOCK_SECONDS = 120


def write_bytes(path: Path, data: bytes, *, overwrite: bool = True) -> None:
    with about(path):
        if path.is_char_device() or path.is_fifo():
            path.write_bytes(data)
            return
        target = Path(os.path.realpath(path))
        draft = target.parent / f".{os.urandom(8).hex()}.tiltyard"
        try:
            with draft.open("xb") as file:
                if target.exists():
                    draft.chmod(stat.S_IMODE(target.stat().st_mode))
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if not overwrite:
                _claim(path)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def _claim(path: Path) -> None:
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        raise NoAccess(_("This file already exists, and was left as it is. Choose another name.")) from None


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Hold the lock on a file, waiting for other writers first.

    The lock is a file of its own, since every save replaces the record's file.
    """
    import locket

    with about(path):
        target = Path(os.path.realpath(path, strict=True))
        lock = locket.lock_file(str(target.parent / f".{target.name}.lock"), timeout=LOCK_SECONDS)
        try:
            lock.acquire()
        except locket.LockError:
            raise NoAccess(_("Another command is still working on this file. Try again.")) from None
    try:
        yield
    finally:
        lock.release()
