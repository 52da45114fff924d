"""Reads a timetable's settings and times as people type them, and writes them back in the same form."""

import re
from collections.abc import Sequence
from datetime import UTC, date, datetime, time, tzinfo

from tiltyard.core.digits import in_ascii_digits
from tiltyard.core.refusal import Refusal
from tiltyard.core.timetable.settings import (
    MAX_BREAKS,
    MINUTES_IN_DAY,
    Break,
    TimetableSettings,
    check_court_count,
    check_time,
)
from tiltyard.files.zones import typed_zone

_CLOCK, _DAY = r"\d{1,2}[:.]\d\d", r"(?:(\d{4}-\d\d-\d\d)[T ]\s*)?"
_BREAK = re.compile(rf"{_DAY}({_CLOCK})\s*[-–—]\s*{_DAY}({_CLOCK})")
_NONE = ("", "none")


def settings_from(
    old: TimetableSettings | None,
    *,
    courts: int | str | Sequence[str] | None = None,
    start: datetime | str | None = None,
    minutes: int | str | None = None,
    rest: int | str | None = None,
    breaks: str | Sequence[str] | None = None,
    day_ends: str | None = None,
    zone: tzinfo | str | None = None,
    queue: bool | None = None,
    now: datetime | None = None,
) -> TimetableSettings:
    """The old settings with those that are given. A start without a date is on the old day, or today."""
    new = old or TimetableSettings(())
    if courts is not None:
        new = new._replace(courts=read_courts(courts))
    if zone:
        new = _in_zone(new, typed_zone(zone) if isinstance(zone, str) else zone)
    if queue:
        new = new._replace(start=None)
    elif start:
        new = new._replace(start=read_time(start, new.zone, new.start or now).astimezone(UTC))
    if minutes not in (None, ""):
        new = new._replace(minutes=_whole(minutes))
    if rest is not None:
        new = new._replace(rest=_whole(rest or 0))
    if breaks is not None:
        new = new._replace(breaks=read_breaks(breaks))
    if day_ends is not None:
        new = new._replace(day_ends=None if day_ends.strip().lower() in _NONE else _minutes_of(day_ends))
    new.check()
    if new.queue and not queue and (old is None or queue is False):
        raise Refusal("timetable.needs_start")
    return new


def as_typed(settings: TimetableSettings) -> dict[str, str]:
    """The settings as texts that `settings_from` reads."""
    numbered = settings.courts == _numbered(len(settings.courts))
    start = settings.start and settings.start.astimezone(settings.zone)
    return {
        # A comma after a single name keeps a court "7" from being read as seven courts.
        "courts": str(len(settings.courts))
        if numbered
        else ", ".join(settings.courts)
        + "," * (len(settings.courts) == 1 and settings.courts[0].isdecimal()),
        "start": f"{start:%Y-%m-%d %H:%M}" if start else "",
        "minutes": str(settings.minutes),
        "rest": str(settings.rest),
        "breaks": ", ".join(map(typed_break, settings.breaks)),
        "day_ends": "" if settings.day_ends is None else _clock(settings.day_ends),
        "zone": str(settings.zone),
    }


def typed_break(pause: Break) -> str:
    first, last = (f"{day} " if day else "" for day in (pause.day, pause.last_day))
    return f"{first}{_clock(pause.begin)}-{last}{_clock(pause.end)}"


def read_courts(given: int | str | Sequence[str]) -> tuple[str, ...]:
    """The courts for their number, or for their names in a list or with commas between them."""
    if isinstance(given, str):
        if not re.fullmatch(r"-?\d{1,9}", given.strip()):
            return tuple(filter(None, (" ".join(name.split()) for name in re.split(r"[,;\n]", given))))
        given = int(given)
    if isinstance(given, int):
        check_court_count(given)
        return _numbered(given)
    return tuple(" ".join(str(name).split()) for name in given)


def read_time(given: datetime | str, zone: tzinfo, near: datetime | None) -> datetime:
    """A date and time, or a time on the day of `near`. It is in this zone unless it names its own offset."""
    text = in_ascii_digits(given.strip()) if isinstance(given, str) else given.isoformat()
    found = re.fullmatch(rf"{_DAY}({_CLOCK})(.*)", text)
    try:
        if not found or not (found[1] or near):
            raise ValueError(text)
        day = found[1] or (near and near.astimezone(zone).date())
        moment = datetime.fromisoformat(f"{day}T{found[2].replace('.', ':').zfill(5)}{found[3]}")
    except ValueError:
        raise Refusal("timetable.time", text=text) from None
    moment = moment.replace(second=0, microsecond=0)
    check_time(there := moment if moment.tzinfo else moment.replace(tzinfo=zone))
    if not moment.tzinfo and there.astimezone(UTC).astimezone(zone).replace(tzinfo=None) != moment:
        raise Refusal("timetable.skipped_time", text=text)
    return there


def read_breaks(given: str | Sequence[str]) -> tuple[Break, ...]:
    parts = (
        part.strip()
        for one in ([given] if isinstance(given, str) else given)
        for part in re.split("[,;\n]", one)
    )
    texts = [part for part in parts if part.lower() not in _NONE]
    if len(texts) > MAX_BREAKS:
        raise Refusal("timetable.many_breaks", limit=MAX_BREAKS)
    return tuple(map(_break, texts))


def _break(text: str) -> Break:
    try:
        if not (found := _BREAK.fullmatch(in_ascii_digits(text))):
            raise ValueError(text)
        day, last_day = (date.fromisoformat(part) if part else None for part in (found[1], found[3]))
        begin, end = _minutes_of(found[2]), _minutes_of(found[4])
    except (ValueError, Refusal):
        raise Refusal("timetable.break", text=text) from None
    if last_day and last_day == day and end <= begin:
        raise Refusal("timetable.break_order")
    return Break(begin, end, day, None if last_day == day else last_day)


def _in_zone(settings: TimetableSettings, zone: tzinfo) -> TimetableSettings:
    """The settings in another zone, with the start at the same time on the wall."""
    start = settings.start and settings.start.astimezone(settings.zone).replace(tzinfo=zone).astimezone(UTC)
    return settings._replace(zone=zone, start=start)


def _numbered(count: int) -> tuple[str, ...]:
    return tuple(str(number) for number in range(1, count + 1))


def _whole(given: object) -> int:
    if not re.fullmatch(r"-?\d{1,9}", text := str(given).strip()):
        raise Refusal("number.unreadable", text=text)
    return int(text)


def _minutes_of(text: str) -> int:
    """A time of day as minutes after midnight."""
    found = re.fullmatch(r"(\d{1,2})[:.]([0-5]\d)", in_ascii_digits(text.strip()))
    if not found or (minutes := 60 * int(found[1]) + int(found[2])) > MINUTES_IN_DAY:
        raise Refusal("timetable.clock", text=text)
    return minutes % MINUTES_IN_DAY


def _clock(minutes: int) -> str:
    return f"{time(*divmod(minutes, 60)):%H:%M}"
