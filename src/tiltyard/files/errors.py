"""The errors about files."""

from tiltyard.core.refusal import TiltyardError
from tiltyard.words.translation import _


class FileError(TiltyardError):
    """A file cannot be used. The message names the cause and, where there is one, the place."""

    def __init__(self, cause: str, line: int | None = None, column: int | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.line = line
        self.column = column
        self.file: str | None = None

    def __str__(self) -> str:
        place = [self.file] if self.file else []
        if self.line is not None:
            place.append(_("line {number}", number=self.line))
        if self.column is not None:
            place.append(_("column {number}", number=self.column))
        return _("{place}: {cause}", place=", ".join(place), cause=self.cause) if place else self.cause


class TooLarge(FileError):
    """A file exceeds one of the stated limits."""


class NoAccess(FileError):
    """A file could not be read or written, or was left alone so that it is not overwritten."""
