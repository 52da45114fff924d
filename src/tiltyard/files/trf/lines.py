"""A line of fixed columns, counted from 1 with both ends included, as the format's documents do."""

from collections.abc import Container, Mapping
from typing import NamedTuple

from tiltyard.core.limits import MAX_ROUNDS
from tiltyard.core.outcomes import check_points, parse_points
from tiltyard.core.refusal import Refusal
from tiltyard.files.errors import FileError, TooLarge
from tiltyard.words.translation import _


def quoted(text: str) -> str:
    """A piece of the file, in quotation marks, for an error message."""
    from tiltyard.words import figures  # slow to import, and a sound file never needs it

    return figures.quoted(text)


class TrfLine(NamedTuple):
    number: int
    text: str

    @property
    def rest(self) -> str:
        return self.text[3:].strip()

    def error(self, column: int, cause: str) -> FileError:
        return FileError(cause, self.number, column)

    def refused(self, column: int, refusal: Refusal) -> FileError:
        """The error for a value that the rules refuse."""
        from tiltyard.words.refusals import sentence  # slow to import, and a sound file never needs it

        return self.error(column, sentence(refusal, {}))

    def words(self) -> list[tuple[int, str]]:
        """What follows the code, for records without fixed columns: (column, word)."""
        found, column = [], 3
        for word in self.text[3:].split():
            column = self.text.index(word, column)
            found.append((column + 1, word))
            column += len(word)
        return found

    def field(self, first: int, last: int) -> str:
        return self.text[first - 1 : last].strip()

    def whole(self, first: int, last: int) -> int:
        """The whole number in these columns, or 0 if they are blank."""
        text = self.text[first - 1 : last].strip()
        if text and not (text.isdecimal() and len(text) < 12):
            raise self.error(first, _("A whole number belongs here, not {text}.", text=quoted(text)))
        return int(text or 0)

    def round_number(self, first: int, last: int) -> int:
        number = self.whole(first, last)
        if number > MAX_ROUNDS:
            raise TooLarge(_("There can be at most {limit} rounds.", limit=MAX_ROUNDS), self.number, first)
        return number

    def rounds(self, first: int, last: int) -> range:
        """The rounds from the one in the three columns at `first` to the one in those at `last`."""
        start = self.round_number(first, first + 2)
        rounds = range(start, min(self.whole(last, last + 2) or start, MAX_ROUNDS) + 1)
        if not rounds or not start:
            raise self.error(first, _("Expected the first and the last round, in rising order."))
        return rounds

    def points(self, first: int, last: int, *, of_one_game: bool = True) -> int:
        """The points in these columns, in tenths, or 0 if they are blank."""
        try:
            tenths = parse_points(self.field(first, last) or "0")
            if of_one_game:
                check_points(tenths)
        except Refusal as refusal:
            raise self.refused(first, refusal) from None
        return tenths

    def player(self, first: int, last: int, known: Container[int]) -> int:
        number = self.whole(first, last)
        if number not in known:
            raise self.error(first, _("There is no player with the start number {number}.", number=number))
        return number

    def players(self, first: int, known: Container[int]) -> tuple[int, ...]:
        """The start numbers from this column on, each once."""
        listed = [(column, word) for column, word in self.words() if column >= first and word.strip("0")]
        return tuple(
            dict.fromkeys(self.player(column, column + len(word) - 1, known) for column, word in listed)
        )


Lines = Mapping[str, list[TrfLine]]
"""The lines of a file, by their record code."""
