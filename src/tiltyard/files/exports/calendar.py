"""A timetable as an iCalendar file, for the whole tournament or for one player."""

from collections.abc import Iterable
from datetime import UTC, datetime
from hashlib import sha256
from typing import Any

from icalendar import Calendar, Event

from tiltyard.core.record import Record
from tiltyard.core.refusal import Refusal
from tiltyard.core.timetable.overview import Slot
from tiltyard.files.exports.timetable import overview_of
from tiltyard.words.timetable import court_name, game_name, round_name
from tiltyard.words.translation import _


def calendar(record: Record[Any], player: int | None = None) -> bytes:
    if overview_of(record).settings.queue:
        raise Refusal("timetable.no_times")
    name = record.event.name or _("Tournament")
    return calendar_of(events(record, player), f"{name}: {record.roster[player].name}" if player else name)


def events(record: Record[Any], player: int | None = None, url: str = "", prefix: str = "") -> list[Event]:
    """An event for each game that has a time.

    A game keeps its UID when it moves or gets its players. `prefix` stands for the tournament in the UIDs.
    """
    if (day := record.overview()) is None:
        return []
    prefix = prefix or _fingerprint(record)
    slots = day.games if player is None else day.of_player(player)
    return [_event(record, slot, slot.at, slot.ends, url, prefix) for slot in slots if slot.at and slot.ends]


def calendar_of(found: Iterable[Event], name: str) -> bytes:
    made = Calendar()
    made.add("prodid", "-//Tiltyard//Timetable//EN")
    made.add("version", "2.0")
    made.add("name", name)
    made.add("x-wr-calname", name)
    for event in found:
        made.add_component(event)
    return bytes(made.to_ical())


def _fingerprint(record: Record[Any]) -> str:
    """A name for the tournament, made of what never changes."""
    return sha256(f"{record.seed} {record.steps[0].at.timestamp()}".encode()).hexdigest()[:16]


def _event(record: Record[Any], slot: Slot, begins: datetime, ends: datetime, url: str, prefix: str) -> Event:
    about = [record.event.name, round_name(slot), _("Played only if needed.") if slot.optional else ""]
    place = [court_name(slot.court or "", record.state.sport), record.event.place]
    event = Event()
    event.add("uid", f"{prefix}-{slot.name}@tiltyard")
    event.add("dtstamp", record.steps[-1].at.astimezone(UTC))
    event.add("sequence", record.version)  # so that a later file replaces an earlier one
    event.add("dtstart", begins.astimezone(UTC))
    event.add("dtend", ends.astimezone(UTC))
    event.add("summary", game_name(slot, record.roster))
    event.add("location", ", ".join(filter(None, place)))
    event.add("description", "\n".join(filter(None, about)))
    event.add("status", "TENTATIVE" if slot.optional else "CONFIRMED")
    if url:
        event.add("url", url)
    return event
