"""Reads a file's bytes within a limit, and decodes them as text."""

from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike

from tiltyard.files.errors import FileError, NoAccess, TooLarge
from tiltyard.words.translation import _

MEGABYTE = 1_000_000


@contextmanager
def about(path: str | PathLike[str]) -> Iterator[None]:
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


def read_bytes(path: str | PathLike[str], limit: int) -> bytes:
    with about(path), open(path, "rb") as file:  # noqa: PTH123 - pathlib is slow to import
        return within(file.read(limit + 1), limit)


def within(data: bytes, limit: int) -> bytes:
    if len(data) > limit:
        raise TooLarge(_("It is larger than {size} MB, the limit for such a file.", size=limit // MEGABYTE))
    return data


def detect_encoding(data: bytes) -> str:
    """Python's name for the likeliest encoding. A code page is a guess: see `encodings.accents_note`."""
    import chardet  # slow to import, and a record file has no need of it

    found = chardet.detect(
        data,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        max_bytes=len(data) + 1,  # the only accent may be in the last line
        prefer_superset=True,
        compat_names=False,
    )
    if found["encoding"] is None:
        raise FileError(_("This is not a text file."))
    return found["encoding"]


def decode(data: bytes, encoding: str | None = None) -> str:
    """A file's text, in the encoding that is named, or else in the one that is detected."""
    try:
        return data.decode(encoding or detect_encoding(data)).removeprefix("\ufeff")
    except (LookupError, ValueError):
        raise FileError(_("This is not text in the expected encoding. Save it as UTF-8.")) from None
