"""The layout of the file: a heading, then one line for each player and for each step."""

import json
from collections.abc import Iterator
from datetime import datetime
from functools import cache, partial
from typing import Any, NamedTuple

from tiltyard.core.format import DetailsChanged, Fact, Format
from tiltyard.core.info import TournamentInfo
from tiltyard.core.players import Player, without_birth_date
from tiltyard.core.record import Record, Step, Undone
from tiltyard.core.refusal import Refusal
from tiltyard.files import json_stream
from tiltyard.files.errors import FileError, TooLarge
from tiltyard.files.reading import MEGABYTE, within
from tiltyard.files.record.shapes import (
    Misshapen,
    Shape,
    entries_of,
    expect,
    fact_shape,
    field,
    nothing_more,
    read_each,
    sequence,
    shape_of,
    written,
    written_fact,
)
from tiltyard.files.record.signature import SIGNATURE
from tiltyard.files.record.site_ratings import unmarked_site_ratings
from tiltyard.formats.registry import FORMATS
from tiltyard.words.figures import quoted
from tiltyard.words.history import describe_step
from tiltyard.words.refusals import sentence
from tiltyard.words.translation import _

VERSION = 1
MAX_BYTES = 64 * MEGABYTE
VALUE_BYTES = 10
"""The least size that a JSON value counts as, since a small one is far larger in memory than in the file."""

_OPEN, _BETWEEN, _CLOSE = "[\n    ", ",\n    ", "\n  ]"
_TEXT, _WHOLE, _TIME = shape_of(str), shape_of(int), shape_of(datetime)


class _MoveList(NamedTuple):
    fixture: str
    moves: tuple[str, ...]


def write_record(record: Record[Any], *, birth_dates: bool = True, earlier: bytes = b"") -> bytes:
    """The record as the bytes of its file.

    `earlier` is an older file of this same record. Steps never change, so its lines for them are used again.
    """
    line = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode
    players = [
        line({"id": id_, **written(player if birth_dates else without_birth_date(player))})
        for id_, player in record.roster.items()
    ]
    games = [line(written(_MoveList(*game))) for game in record.move_lists.items()]
    steps = _step_lines(earlier)
    new_steps = [line(written_step(step)) for step in record.steps[len(steps) :]]
    parts = {
        "format": line(SIGNATURE),
        "version": line(VERSION),
        "kind": line(record.kind.name),
        "seed": line(record.seed),
        "event": line(written(record.event)),
        "settings": line(written(record.settings)),
        "players": _OPEN + _BETWEEN.join(players) + _CLOSE,
        **({"games": _OPEN + _BETWEEN.join(games) + _CLOSE} if games else {}),
        "steps": _OPEN + _BETWEEN.join(steps + new_steps) + _CLOSE,
    }
    text = "{\n" + ",\n".join(f'  "{key}": {value}' for key, value in parts.items()) + "\n}\n"
    data = text.encode()
    # Never write what could not be opened again.
    if bulk(data) > MAX_BYTES:
        raise too_large_to_keep()
    if max(map(len, [parts["event"], *players, *games, *new_steps])) > json_stream.MAX_PART // 2:
        _parse(data)
    return data


def bulk(data: bytes) -> int:
    """The size that this JSON counts as, to compare with `MAX_BYTES`."""
    return max(len(data), VALUE_BYTES * json_stream.most_values(data))


def too_large_to_keep() -> TooLarge:
    return TooLarge(
        _(
            "The tournament would be too large to open again: its file may have {size} MB at most. "
            "Nothing was changed.",
            size=MAX_BYTES // MEGABYTE,
        )
    )


def _step_lines(data: bytes) -> list[str]:
    """The lines of a file's steps, or no lines if the file is no longer laid out as it was written."""
    body = data.partition(f'\n  "steps": {_OPEN}'.encode())[2].removesuffix(f"{_CLOSE}\n}}\n".encode())
    lines = body.decode(errors="replace").split(_BETWEEN)
    whole = (
        body.count(b"\n") == len(lines) - 1 and body.count(b'"facts"') == len(lines) and body.endswith(b"}")
    )
    return (
        lines if whole and all(line.startswith(f'{{"step": {n},') for n, line in enumerate(lines, 1)) else []
    )


def written_step(step: Step) -> dict[str, Any]:
    facts = list(map(written_fact, step.facts))
    entries = {"step": step.number, "at": step.at.isoformat(), "by": step.by, "facts": facts}
    if step.timetable:
        entries["timetable"] = list(map(written_fact, step.timetable))
    return entries if step.key is None else entries | {"key": step.key}


def read_record(data: bytes) -> Record[Any]:
    try:
        document = _parse(within(data, MAX_BYTES))
        kind = _kind(document)
        seed = field(document, "seed", _WHOLE)
        event = field(document, "event", shape_of(TournamentInfo))
        settings = field(document, "settings", shape_of(kind.settings_type))
        players = field(document, "players", sequence(Shape(_player)))
        steps = field(document, "steps", sequence(step_shape(kind)))
        games = field(document, "games", sequence(shape_of(_MoveList))) if "games" in document else ()
        nothing_more(document)
        if len(roster := dict(players)) < len(players):
            raise Misshapen(_("two players have the same id"), "players")
        if not steps:
            raise Misshapen(_("this is missing"), "steps", 1)
        for player in unmarked_site_ratings(roster, steps):
            roster[player] = roster[player]._replace(site_rating=True)
        record = Record(kind, settings, seed, event, roster, steps)
        _check_undone(record)
        record.move_lists = dict(games)
        return record
    except Misshapen as fault:
        place = quoted("/".join(map(str, fault.path)))
        raise FileError(
            _("The record is damaged at {place}: {cause}.", place=place, cause=fault.cause)
        ) from None
    except Refusal as refusal:
        raise FileError(_("The record is damaged. {cause}", cause=sentence(refusal, {}))) from None


def _check_undone(record: Record[Any]) -> None:
    """Check that each undone step can be described. The rules never see these steps, but the history does."""
    for number in sorted(record.undone):
        try:
            describe_step(record.steps[number - 1], record.roster, record.state.sport)
        except (LookupError, ValueError):
            raise Refusal("record.step", step=number) from None


def _parse(data: bytes) -> dict[str, Any]:
    # In UTF-16, which has zero bytes, the signature is other bytes.
    if f'"{SIGNATURE}"'.encode() not in data and b"\0" not in data[:4]:
        raise _foreign()
    if bulk(data) > MAX_BYTES:
        limit = MAX_BYTES // VALUE_BYTES
        raise TooLarge(_("It holds more than {limit} values, the limit for a tournament.", limit=limit))
    try:
        document = json_stream.parse(data, _LongLists())
    except json_stream.NotJson as error:
        if f'"{SIGNATURE}"'.encode() not in data:
            raise _foreign() from None
        cause = _("The record is damaged: it is not whole, valid JSON.")
        raise FileError(cause, error.line, error.column) from None
    except json_stream.PartTooLong:
        cause = _(
            "One part of it is longer than {limit} characters, the limit for a player, a fact or a setting.",
            limit=json_stream.MAX_PART,
        )
        raise TooLarge(cause) from None
    if not isinstance(document, dict) or document.pop("format", None) != SIGNATURE:
        raise _foreign()
    return document


def _foreign() -> FileError:
    return FileError(_("This is not a Tiltyard tournament."))


class _LongLists:
    """The readers for a long file's lists.

    They check each entry as it is parsed, so bad data is never kept.
    """

    def __init__(self) -> None:
        self._shapes = {
            "players": Shape(_player),
            "games": shape_of(_MoveList),
            **dict.fromkeys(("round_dates", "deputy_arbiters", "kept_lines"), _TEXT),
        }

    def __call__(self, key: str, before: dict[str, Any]) -> json_stream.ListReader | None:
        if key == "steps" and "kind" in before:
            kind = _kind({"version": VERSION} | before)
            self._shapes |= {"steps": step_shape(kind), "facts": _fact_shape(kind)}
            self._shapes["timetable"] = _TIMETABLE_FACT
        return partial(_read_list, key, self._shapes[key]) if key in self._shapes else None


def _read_list(key: str, shape: Shape, entries: Iterator[Any]) -> tuple[Any, ...]:
    try:
        return read_each(shape.read, entries)
    except Misshapen as fault:
        fault.path.insert(0, key)
        raise


def _kind(document: dict[str, Any]) -> type[Format]:
    version = field(document, "version", _WHOLE)
    if version < 1:
        raise Misshapen(_("this value is not one of those allowed"), "version")
    if version > VERSION:
        cause = _(
            "A newer Tiltyard saved this, in format version {version}; this one reads up to {known}. "
            "Update Tiltyard to open it.",
            version=version,
            known=VERSION,
        )
        raise FileError(cause)
    name = field(document, "kind", _TEXT)
    if name not in FORMATS:
        raise FileError(
            _("This Tiltyard knows no tournament of the kind {kind}. A newer one may.", kind=quoted(name))
        )
    return FORMATS[name]


def _player(value: Any) -> tuple[int, Player]:
    return field(expect(value, dict), "id", _WHOLE), shape_of(Player).read(value)


def _timetable_facts() -> tuple[type[Fact], ...]:
    from tiltyard.core.timetable.facts import FACT_TYPES  # most tournaments have none

    return FACT_TYPES


_TIMETABLE_FACT = fact_shape(others=_timetable_facts)


def _fact_shape(kind: type[Format]) -> Shape:
    return fact_shape(Undone, DetailsChanged, *kind.fact_types, others=_timetable_facts)


@cache
def step_shape(kind: type[Format]) -> Shape:
    def build(
        step: int,
        at: datetime,
        by: str,
        facts: tuple[Fact, ...],
        key: str | None = None,
        timetable: tuple[Fact, ...] = (),
    ) -> Step:
        return Step(step, at, by, facts, key, timetable)

    readers = {
        "step": _WHOLE.read,
        "at": _TIME.read,
        "by": _TEXT.read,
        "facts": sequence(_fact_shape(kind)).read,
    }
    optional = {"key": _TEXT.read, "timetable": sequence(_TIMETABLE_FACT).read}
    return entries_of(readers | optional, set(readers), build)
