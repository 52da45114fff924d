"""Converts typed values to JSON and back. The annotations of facts, players and settings are the schema."""

import dataclasses
import re
from collections.abc import Callable, Iterable
from datetime import date, datetime, tzinfo
from decimal import Decimal
from enum import Enum
from functools import cache
from typing import Any, NamedTuple, get_args, get_origin, get_type_hints

from tiltyard.core.format import Fact
from tiltyard.core.limits import MAX_WHOLE
from tiltyard.core.outcomes import Tenths, decimal_points, parse_points
from tiltyard.core.refusal import Refusal
from tiltyard.core.results import Score
from tiltyard.core.scored import parse_score
from tiltyard.core.stage import HeldFact, HeldSettings
from tiltyard.files.zones import zone_of
from tiltyard.formats.registry import FORMATS, REGISTRY
from tiltyard.words.translation import _


class Misshapen(Exception):
    """A JSON value does not fit the schema.

    `path` collects the keys that lead to it as the error propagates.
    """

    def __init__(self, cause: str, *path: str | int) -> None:
        super().__init__(cause)
        self.cause = cause
        self.path = list(path)


class Shape(NamedTuple):
    read: Callable[[Any], Any]
    write: Callable[[Any], Any] | None = None
    """The function that makes a value ready for JSON, or None if `json` writes it as it is."""


@cache
def shape_of(kind: Any) -> Shape:
    parts = get_args(kind)
    if type(None) in parts:
        return _optional(shape_of(parts[0]))
    if get_origin(kind) is tuple:
        return sequence(shape_of(parts[0]), None if parts[-1] is ... else len(parts))
    if kind is Tenths:
        return Shape(_parsed(parse_points), decimal_points)
    if kind is Score:
        return Shape(_parsed(Score.of))
    if kind is datetime:
        return Shape(_parsed(_moment), datetime.isoformat)
    if kind is Decimal:
        return Shape(_parsed(parse_score), "{:f}".format)
    if kind is date:
        return Shape(_parsed(_day), date.isoformat)
    if kind is tzinfo:
        return Shape(_parsed(zone_of), str)
    if kind is int:
        return Shape(_whole)
    if kind is str:
        return Shape(_text)
    if kind is bool:
        return Shape(lambda value: expect(value, bool))
    if kind is HeldSettings:
        return _HELD_SETTINGS
    if kind is HeldFact:
        return _HELD_FACT
    if issubclass(kind, Enum):
        return Shape(_parsed({member.value: member for member in kind}.__getitem__))
    return _fields(kind)


def written(value: Any) -> Any:
    """A fact, a player, an event or settings as JSON data."""
    write = shape_of(value.__class__).write
    assert write is not None
    return write(value)


def expect(value: Any, kind: type) -> Any:
    if type(value) is not kind:
        raise Misshapen(_("this kind of value does not belong here"))
    return value


def field(entries: dict[str, Any], key: str, shape: Shape) -> Any:
    """Remove one entry from a JSON object, and return it as read by `shape`."""
    if key not in entries:
        raise Misshapen(_("this is missing"), key)
    try:
        return shape.read(entries.pop(key))
    except Misshapen as fault:
        fault.path.insert(0, key)
        raise


def nothing_more(entries: dict[str, Any]) -> None:
    """Refuse any entry that is left, since an unknown entry would be lost with the next save."""
    for key in entries:
        raise Misshapen(_("this is not a part of the format"), key)


def sequence(item: Shape, length: int | None = None) -> Shape:
    read_item, write_item = item

    def read(value: Any) -> tuple[Any, ...]:
        if type(value) is tuple:  # a long file's lists are read while it is parsed
            return value
        if len(expect(value, list)) != (length or len(value)):
            raise Misshapen(_("this list has the wrong length"))
        return read_each(read_item, value)

    return Shape(read, write_item and (lambda values: list(map(write_item, values))))


def read_each(read_item: Callable[[Any], Any], entries: Iterable[Any]) -> tuple[Any, ...]:
    found: list[Any] = []
    try:
        for entry in entries:
            found.append(read_item(entry))
    except Misshapen as fault:
        fault.path.insert(0, len(found) + 1)
        raise
    return tuple(found)


def _whole(value: Any) -> int:
    if type(value) is not int or abs(value) > MAX_WHOLE:
        raise Misshapen(_("a whole number belongs here"))
    return value


def _text(value: Any) -> str:
    text: str = expect(value, str)
    # JSON can spell half of a surrogate pair, which could never be written out again.
    if not text.isascii() and re.search("[\ud800-\udfff]", text):
        raise Misshapen(_("this value is not one of those allowed"))
    return text


def _moment(text: str) -> datetime:
    moment = datetime.fromisoformat(text)
    if moment.tzinfo is None or not 1900 < moment.year < 9000:
        raise ValueError(text)
    return moment


def _day(text: str) -> date:
    return _moment(f"{date.fromisoformat(text)}T00:00Z").date()


def _parsed(parse: Callable[[str], Any]) -> Callable[[Any], Any]:
    def read(value: Any) -> Any:
        try:
            return parse(expect(value, str))
        except (KeyError, ValueError, Refusal):
            raise Misshapen(_("this value is not one of those allowed")) from None

    return read


def _optional(shape: Shape) -> Shape:
    read, write = shape
    return Shape(
        lambda value: None if value is None else read(value),
        write and (lambda value: None if value is None else write(value)),
    )


def entries_of(
    readers: dict[str, Callable[[Any], Any]], needed: set[str], build: Callable[..., Any]
) -> Shape:
    """The shape of a JSON object whose entries become the arguments of `build`."""

    def read(value: Any) -> Any:
        if type(value) is not dict or not needed <= value.keys() <= readers.keys():
            for key in sorted(needed - expect(value, dict).keys()):
                raise Misshapen(_("this is missing"), key)
            nothing_more({key: None for key in value if key not in readers})
        try:
            for key in value:
                value[key] = readers[key](value[key])
        except Misshapen as fault:
            fault.path.insert(0, key)
            raise
        return build(**value)

    return Shape(read)


def _fields(kind: Any) -> Shape:
    """The shape of a dataclass or a named tuple.

    A field that has its default is left out of the file, so a default must never change.
    """
    needed = dataclasses.MISSING
    if dataclasses.is_dataclass(kind):
        defaults = {entry.name: entry.default for entry in dataclasses.fields(kind)}
    else:
        defaults = {name: kind._field_defaults.get(name, needed) for name in kind._fields}
    hints = get_type_hints(kind)
    parts = [(name, shape_of(hints[name]), default) for name, default in defaults.items()]

    def write(value: Any) -> dict[str, Any]:
        return {
            name: shape.write(held) if shape.write else held
            for name, shape, default in parts
            if (held := getattr(value, name)) != default
        }

    readers = {name: shape.read for name, shape, _default in parts}
    build: Any = kind
    return entries_of(readers, {name for name in defaults if defaults[name] is needed}, build)._replace(
        write=write
    )


def fact_shape(*fact_types: type[Fact], others: Callable[[], Iterable[type[Fact]]] = tuple) -> Shape:
    """The shape of a fact of any of these classes, whose name is its entry "fact".

    `others` gives further classes, and is called only when a name is not among the first.
    """
    types: dict[str, Any] = {fact_type.__name__: fact_type for fact_type in fact_types}

    def read(value: Any) -> Any:
        name = field(expect(value, dict), "fact", shape_of(str))
        if name not in types:
            types.update({fact_type.__name__: fact_type for fact_type in others()})
        if name not in types:
            raise Misshapen(_("this value is not one of those allowed"), "fact")
        return shape_of(types[name]).read(value)

    return Shape(read)


def written_fact(fact: Fact) -> dict[str, Any]:
    return {"fact": type(fact).__name__, **written(fact)}


def _held_kind(value: Any) -> str:
    """Take from an object the name of its format, which must be one that can be a stage."""
    kind: str = field(expect(value, dict), "kind", shape_of(str))
    if kind not in REGISTRY.parts("stage"):
        raise Misshapen(_("this value is not one of those allowed"), "kind")
    return kind


def _held_settings(value: Any) -> HeldSettings:
    kind = _held_kind(value)
    return HeldSettings(kind, shape_of(FORMATS[kind].settings_type).read(value))


def _held_fact(value: Any) -> HeldFact:
    kind = _held_kind(value)
    return HeldFact(kind, _facts_of(kind).read(value))


@cache
def _facts_of(kind: str) -> Shape:
    return fact_shape(*FORMATS[kind].fact_types)


_HELD_SETTINGS = Shape(_held_settings, lambda held: {"kind": held.kind, **written(held.settings)})
_HELD_FACT = Shape(_held_fact, lambda held: {"kind": held.kind, **written_fact(held.fact)})
