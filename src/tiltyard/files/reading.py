"""From a path to bytes, and from bytes to text."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tiltyard.files.errors import FileError, NoAccess, TooLarge
from tiltyard.words.translation import _

MEGABYTE = 1_000_000

ENCODINGS = ["utf_8", "utf_16", "cp1252", "cp1251"]
"""A short list of names gives a detector too little to go on, so it only chooses among these."""
_ANY_MESS = 100.0


@contextmanager
def about(path: Path) -> Iterator[None]:
    """Put the file's name into any error, and turn the system's errors into ours."""
    try:
        try:
            yield
        except FileNotFoundError:
            raise NoAccess(_("There is no such file or folder.")) from None
        except OSError as error:
            raise NoAccess(_("The system says: {reason}.", reason=error.strerror or error)) from None
    except FileError as error:
        error.file = error.file or str(path)
        raise


def read_bytes(path: Path, limit: int) -> bytes:
    with about(path), path.open("rb") as file:
        return within(file.read(limit + 1), limit)


def within(data: bytes, limit: int) -> bytes:
    if len(data) > limit:
        raise TooLarge(_("It is larger than {size} MB, the limit for such a file.", size=limit // MEGABYTE))
    return data


def decode(data: bytes, encoding: str | None = None) -> str:
    from charset_normalizer import from_bytes  # slow to import, and a record file has no need of it

    matches = from_bytes(data, cp_isolation=[encoding] if encoding else ENCODINGS, threshold=_ANY_MESS)
    # Not `best()`: to that, valid UTF-8 in several scripts looks messier than the same bytes garbled.
    best = max(
        matches, key=lambda match: (match.multi_byte_usage, -match.chaos, match.encoding), default=None
    )
    if best is None:
        raise FileError(_("This is not text in the expected encoding. Save it as UTF-8."))
    return str(best)
