"""Writing an export over another file, without losing anything that Tiltyard did not write."""

import filecmp
import os
import shutil
from contextlib import suppress
from hashlib import file_digest, sha256
from itertools import count
from pathlib import Path

from platformdirs import user_cache_path

from tiltyard.files.record.signature import spare_record
from tiltyard.files.saving import write_bytes


def write_export(path: Path, data: bytes) -> Path | None:
    """Write an export, and return where the file that had its name is kept.

    No copy is kept of an earlier export that nobody has changed.
    """
    spare_record(path)
    digest, receipt = sha256(data).digest(), _receipt_of(path)
    kept = _keep_copy(path) if _holds_other_work(path, digest, receipt) else None
    write_bytes(path, data)
    with suppress(OSError):  # without a receipt, the next export only keeps one copy too many
        receipt.parent.mkdir(parents=True, exist_ok=True)
        receipt.write_bytes(digest)
    return kept


def _receipt_of(path: Path) -> Path:
    """The file that holds the digest of the last export to this path. It stays out of the user's folders."""
    name = sha256(os.fsencode(os.path.realpath(path))).hexdigest()
    return user_cache_path("tiltyard", appauthor=False) / "exports" / name


def _holds_other_work(path: Path, new_digest: bytes, receipt: Path) -> bool:
    if not path.is_file() or not path.stat().st_size:
        return False
    with path.open("rb") as file:
        found = file_digest(file, sha256).digest()
    with suppress(OSError):
        if found == receipt.read_bytes():
            return False
    return found != new_digest


def _keep_copy(path: Path) -> Path:
    """Copy a file to NAME.old.xlsx, or NAME.old2.xlsx and so on. An earlier copy is never replaced."""
    copies = (path.with_stem(f"{path.stem}.old{number if number > 1 else ''}") for number in count(1))
    kept = next(
        copy
        for copy in copies
        if not os.path.lexists(copy) or (copy.is_file() and filecmp.cmp(path, copy, shallow=False))
    )
    if not kept.exists():
        shutil.copy2(path, kept)
    return kept
