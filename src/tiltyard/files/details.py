"""Turns a player's or an event's details, as people type them, into the spellings that the record holds."""

from collections.abc import Sequence
from datetime import UTC, date, datetime
from typing import Any, TypedDict

from tiltyard.core.info import TournamentInfo
from tiltyard.core.players import Player, pair_name
from tiltyard.core.refusal import Refusal
from tiltyard.core.round_times import RoundStart
from tiltyard.files.choices import check_known
from tiltyard.files.dates import readings, split_time
from tiltyard.files.lists.entries import tidy
from tiltyard.files.lists.pairs import halves, is_plain_pair
from tiltyard.files.spellings import sex_of, title_of


class PlayerDetails(TypedDict, total=False):
    name: str
    rating: int | None
    games: int | None
    club: str
    category: str
    title: str
    federation: str
    fide_id: str
    birth_date: str
    sex: str
    group: str
    people: Sequence[str]
    """A pair's two names; none for one person."""
    partner: str
    """A shorter way to give `people`: the second person, beside `name` or the first. Empty for none."""


class EventDetails(TypedDict, total=False):
    name: str
    place: str
    federation: str
    start_date: str
    end_date: str
    round_dates: Sequence[str]
    chief_arbiter: str
    deputy_arbiters: Sequence[str]
    time_control: str


def with_details(player: Player, details: PlayerDetails) -> Player:
    check_known(details, PlayerDetails, "detail")
    plain: dict[str, Any] = {key: value for key, value in details.items() if key not in ("people", "partner")}
    was, player = player, player._replace(**plain)
    numbers: list[Any] = [player.rating, player.games]
    if any(type(number) not in (int, type(None)) for number in numbers):
        raise TypeError("rating and games must be int or None")
    if any(
        not isinstance(getattr(player, key, details.get(key, "")), str)
        for key, kind in PlayerDetails.__annotations__.items()
        if kind is str
    ):
        raise TypeError('a detail other than rating and games is text; "" for none')
    if details.get("birth_date") and day(player.birth_date) > datetime.now(UTC).date().isoformat():
        raise Refusal("date.unborn", text=player.birth_date)
    # An imported id that is no number may stay as it is.
    if player.fide_id != was.fide_id and (fide_id := tidy(player.fide_id)) and not fide_id.isdecimal():
        raise Refusal("number.unreadable", text=fide_id)
    sex = sex_of(player.sex)
    name, people = _name_and_people(was, details)
    return player._replace(
        name=name,
        people=people,
        rating=player.rating or None,
        site_rating=player.site_rating and "rating" not in details,
        club=tidy(player.club),
        category=tidy(player.category),
        group=tidy(player.group),
        title=title_of(player.title),
        federation=tidy(player.federation),
        fide_id=tidy(player.fide_id),
        birth_date=day(player.birth_date),
        sex=player.sex if sex is None else sex,
    )


def _name_and_people(was: Player, details: PlayerDetails) -> tuple[str, tuple[str, ...]]:
    """An entrant's name and its people. Each follows a change of the other, unless the name is its own."""
    name, given = tidy(details.get("name", was.name)), details.get("people", was.people)
    if isinstance(given, str) or not all(isinstance(person, str) for person in given):
        raise TypeError('people is a list of two names, such as ["Anna", "Ben"]')
    people, renamed = tuple(map(tidy, given)), name != tidy(was.name)
    spelled = not was.has_own_name
    if partner := tidy(details.get("partner", "")):
        first = name if renamed or not people else people[0]
        people, renamed = (first, partner), False
    elif "partner" in details:
        people = ()
    elif people and people == was.people and renamed and spelled:
        parts = halves(name)
        return name, parts if is_plain_pair(name) or {*parts} & {*people} else people
    if people == was.people:
        return name if renamed else tidy(was.name), people
    if renamed or not spelled or (people and not was.people and halves(name) == people):
        return name, people
    return pair_name(people) or was.people[0], people


def event_with(event: TournamentInfo, details: EventDetails) -> TournamentInfo:
    check_known(details, EventDetails, "detail")
    changes: dict[str, Any] = {}
    for key, value in dict[str, Any](details).items():
        texts = [value] if isinstance(value, str) else list(value)
        # An imported date with two readings may stay as it is.
        if key == "round_dates":
            texts = [t if t in event.round_dates else _round_date(t) for t in texts]
        elif "date" in key:
            texts = [t if t == getattr(event, key) else day(t, years_ahead=10) for t in texts]
        else:
            texts = [t.strip() for t in texts]
        changes[key] = texts[0] if isinstance(getattr(event, key), str) else tuple(texts)
    event = event._replace(**changes)
    first, last = event.start_date, event.end_date
    if (
        changes.keys() & {"start_date", "end_date"}
        and first[4:5] == last[4:5] == "-"
        and last < first[: len(last)]
    ):
        raise Refusal("date.order")
    return event


def _round_date(text: str) -> str:
    """A round's day, its time, or both."""
    rest, time = split_time(text)
    if time is None:
        raise Refusal("time.of_day", text=text)
    return str(RoundStart(day(rest, years_ahead=10), time))


def whole_day(given: str | date | None) -> date | None:
    """A full date from a date or a text. A month or a year alone is refused."""
    if isinstance(given, date):
        return given.date() if isinstance(given, datetime) else given
    try:
        return date.fromisoformat(found) if (found := day(given or "")) else None
    except ValueError:
        raise Refusal("date.unreadable", text=given) from None


def day(text: str, *, years_ahead: int = 0) -> str:
    """A date as the record holds it. Empty stays empty."""
    days = readings(text, datetime.now(UTC).year + years_ahead) if text.strip() else [""]
    if len(days) != 1:
        raise (
            Refusal("date.ambiguous", text=text, days=days) if days else Refusal("date.unreadable", text=text)
        )
    return days[0]
