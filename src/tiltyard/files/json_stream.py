"""Reading JSON within a bound on memory.

Parsed whole, `[],[],…` takes twenty times its size. So a long document is parsed a part at a time, and
the entries of its long lists are handed on one by one, to be checked before the next is read.
"""

import json
import re
from collections.abc import Callable, Iterator
from io import BytesIO, TextIOWrapper
from typing import Any

MAX_PART = 1_000_000
"""The most characters in one value, not counting the lists in it that are read entry by entry."""

ListReader = Callable[[Iterator[Any]], Any]
ListReaders = Callable[[str, dict[str, Any]], ListReader | None]
"""A function from a key, and the entries of its object so far, to the reader of the list there, if any."""

_AHEAD = MAX_PART // 8
_DEEPEST = 3
_STRING = re.compile(rb'"[^"\\]*+(?:\\.[^"\\]*+)*+"?')
_SPACE = re.compile(r"[ \t\n\r]*")
_decode = json.JSONDecoder().raw_decode


class NotJson(ValueError):
    def __init__(self, line: int | None = None, column: int | None = None) -> None:
        self.line, self.column = line, column


class PartTooLong(ValueError):
    """A value is longer than `MAX_PART`."""


def most_values(data: bytes) -> int:
    """An upper bound on the values inside this JSON: each follows a comma or an opening bracket."""
    return data.count(b",") + data.count(b"[") + data.count(b"{")


def has_more_values(data: bytes, limit: int) -> bool:
    """Whether the JSON may hold more than `limit` values. Commas and brackets inside strings do not count."""
    if most_values(data) <= limit:
        return False
    # In UTF-16 or UTF-32, half of a letter can look like a quotation mark.
    plain = json.detect_encoding(data).startswith("utf-8")
    return not plain or most_values(_STRING.sub(b"", data, 2 * limit)) > limit


def parse(data: bytes, list_readers: ListReaders) -> Any:
    """Parse as `json.loads` does, but a list in a long object is replaced by what its reader returns."""
    stream = _Stream(data, list_readers)
    value = stream.value()
    if stream.peek():
        raise stream.fault()
    return value


class _Stream:
    def __init__(self, data: bytes, list_readers: ListReaders) -> None:
        self._file = TextIOWrapper(BytesIO(data), json.detect_encoding(data), "surrogatepass", newline="")
        self._list_readers = list_readers
        self._text, self._at, self._ended = "", 0, False
        self._line, self._column = 1, 1
        """The line and column of the file at which `_text` begins."""

    def value(self, depth: int = 0) -> Any:
        try:
            return self._whole()[0]
        except PartTooLong:
            return self._long_object(depth)[0]

    def peek(self) -> str:
        """The next character after any white space, or nothing at the end."""
        while True:
            if (space := _SPACE.match(self._text, self._at)) is not None:
                self._at = space.end()
            if self._ended or len(self._text) - self._at > MAX_PART + _AHEAD // 2:
                return self._text[self._at : self._at + 1]
            self._read_on()

    def fault(self, at: int | None = None) -> NotJson:
        return NotJson(*self._place(self._at if at is None else at))

    def _place(self, at: int) -> tuple[int, int]:
        breaks = self._text.count("\n", 0, at)
        return self._line + breaks, at - self._text.rfind("\n", 0, at) if breaks else self._column + at

    def _read_on(self) -> None:
        self._line, self._column = self._place(self._at)
        wanted = MAX_PART + _AHEAD - (len(self._text) - self._at)
        try:
            more = self._file.read(wanted)
        except UnicodeError:
            raise NotJson from None
        self._text, self._at, self._ended = self._text[self._at :] + more, 0, len(more) < wanted

    def _whole(self) -> tuple[Any, int]:
        """The next value, and its length."""
        self.peek()
        try:
            value, end = _decode(self._text, self._at)
        except json.JSONDecodeError as error:
            cut_off = error.pos - self._at > MAX_PART or error.msg.startswith("Unterminated")
            raise PartTooLong if cut_off and not self._ended else self.fault(error.pos) from None
        except (ValueError, RecursionError):
            raise NotJson from None
        if (length := end - self._at) > MAX_PART:
            raise PartTooLong
        self._at = end
        return value, length

    def _long_object(self, depth: int) -> tuple[dict[str, Any], int]:
        """Read a long object, and return it with the length of the parts that no list reader has checked."""
        if self.peek() != "{" or depth > _DEEPEST:
            raise PartTooLong from None
        entries: dict[str, Any] = {}
        kept = 0
        for _entry in self._members("}"):
            if self.peek() != '"':
                raise self.fault()
            key, key_length = self._whole()
            self._expect(":")
            if self.peek() == "[" and (read := self._list_readers(key, entries)):
                entries[key], length = read(self.value(depth + 1) for _item in self._members("]")), 0
            else:
                try:
                    entries[key], length = self._whole()
                except PartTooLong:
                    entries[key], length = self._long_object(depth + 1)
            if (kept := kept + key_length + length) > MAX_PART:
                raise PartTooLong from None
        return entries, kept

    def _members(self, closing: str) -> Iterator[None]:
        """Yield once in front of each member of the list or object that opens here."""
        self._at += 1
        if self.peek() != closing:
            yield
            while self.peek() == ",":
                self._at += 1
                yield
        self._expect(closing)

    def _expect(self, character: str) -> None:
        if self.peek() != character:
            raise self.fault()
        self._at += 1
