"""The changes to a plan: planning afresh, moving a game, shifting, and following the tournament."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import datetime
from itertools import pairwise

from tiltyard.core.format import Decision, Fact
from tiltyard.core.planned_games import Origin, Status
from tiltyard.core.refusal import Refusal, notice
from tiltyard.core.timetable import facts
from tiltyard.core.timetable.facts import Booking
from tiltyard.core.timetable.hours import Hours, minute_of, moment_at
from tiltyard.core.timetable.mending import mended
from tiltyard.core.timetable.occupancy import Place
from tiltyard.core.timetable.overview import Overview, Slot
from tiltyard.core.timetable.planner import plan
from tiltyard.core.timetable.settings import MAX_GAMES, MINUTES_IN_DAY, check_time

_IN_ONE_FACT = 2000
"""The most bookings in a fact, which keeps it within what a file may hold in one part."""
_ROUNDED_TO = 5


def planned_afresh(day: Overview, now: datetime, *, from_start: bool = False) -> Decision:
    """Plan all games that are not played, being played or pinned. A day under way goes on from now."""
    if len(day.planned) > MAX_GAMES:
        raise Refusal("timetable.too_many", count=len(day.planned), limit=MAX_GAMES)
    under_way = not from_start and _is_under_way(day, now)
    begin, places = _begin(day, now, under_way), _places(day)
    courts = set(day.timetable.open_courts)
    held = {slot.name for slot in day.games if slot.pinned and not slot.done and slot.court in courts}
    playing = day.playing(now) if under_way else []
    held.update(slot.name for slot in playing if slot.court in courts)
    # A game that was played ahead of its time gives that time back.
    played = {
        game.name: places[game.name]
        for game in day.planned
        if game.status is Status.PLAYED and game.name in places
        if not under_way or places[game.name].minute < begin
    }
    while True:  # a held game that cannot stay is planned like any other
        wishes = played | {name: places[name] for name in held}
        wishes |= plan(day.planned, day.timetable, wishes, begin)
        outcome = mended(day.planned, day.timetable, _on_own_courts(day, wishes, held), held, begin)
        if not (lost := {name for name in held if outcome[name] != places[name]}):
            return _decision(day, played | outcome, whole=True)
        held -= lost


def _on_own_courts(day: Overview, wishes: Mapping[str, Place], held: set[str]) -> dict[str, Place]:
    """Have each game that needs one court change places with the game of its round that is nearest there."""
    places, courts = dict(wishes), set(day.timetable.open_courts)
    loose = [game for game in day.planned if not game.done and game.name in places and game.name not in held]
    for game in loose:
        if game.own_court in courts and (was := places[game.name]).court != game.own_court:
            there = [g.name for g in loose if g.sets == game.sets and places[g.name].court == game.own_court]
            if other := min(there, key=lambda name: abs(places[name].minute - was.minute), default=None):
                places[game.name], places[other] = places[other], was
            else:
                places[game.name] = Place(was.minute, game.own_court)
    return places


def moved(day: Overview, slot: Slot, court: str, at: datetime) -> Decision:
    """Pin a game to another place. The game that was there takes its old one, or later games move on."""
    check_time(at)
    target, places = Place(minute_of(at), court), _places(day)
    if Hours(day.settings, nights=False).first_from(target.minute) != target.minute:
        raise Refusal("timetable.in_break")
    held, wishes = _pinned(day) | {slot.name}, places | {slot.name: target}
    choices = [wishes]
    for other in day.on_court(court):
        if places[other.name] == target and not other.done and other.name not in held:
            choices.insert(0, wishes | {other.name: places[slot.name]})
    outcomes = [mended(day.planned, day.timetable, one, held, target.minute) for one in choices]
    if not (possible := [one for one in outcomes if all(one[name] == wishes[name] for name in held)]):
        if outcomes[-1][slot.name] == target:
            in_the_way = min(name for name in held if outcomes[-1][name] != wishes[name])
            raise Refusal("timetable.pin_in_the_way", game=day.find(in_the_way).fixture.id)
        earliest = moment_at(outcomes[-1][slot.name].minute).astimezone(day.settings.zone)
        raise Refusal("timetable.not_then", at=earliest)
    best = min(possible, key=lambda one: sum(place != places.get(name) for name, place in one.items()))
    others = sum(place != places.get(name) for name, place in best.items() if name != slot.name)
    booked = _booked(day, best, held)
    return Decision(booked, [notice("timetable.made_way", count=others)] if others else [])


def shifted(day: Overview, minutes: int, since: datetime | None) -> Decision:
    """Shift one day's games that have no result, from the first of them or from `since` on."""
    if not 0 < abs(minutes) <= MINUTES_IN_DAY:
        raise Refusal("timetable.shift", limit=MINUTES_IN_DAY)
    check_time(since)
    places, first = _places(day), minute_of(since) if since else 0
    later = [s for s in day.games if s.at and not s.done and places[s.name].minute >= first]
    if not later:
        raise Refusal("timetable.nothing_to_shift")
    names = [slot.name for slot in _first_day(later, places, day.settings.minutes)]
    wishes = places | {name: Place(places[name].minute + minutes, places[name].court) for name in names}
    held = {slot.name for slot in day.games if slot.at and places[slot.name].minute < first}
    outcome = mended(day.planned, day.timetable, wishes, held | (_pinned(day) - set(names)), first)
    if not (booked := _booked(day, outcome, _pinned(day))):
        raise Refusal("timetable.no_earlier")
    opens = day.timetable.opens
    opens = moment_at(minute_of(opens) + minutes) if opens and names[0] == day.games[0].name else None
    count = sum(place != places.get(name) for name, place in outcome.items())
    return Decision([facts.GamesShifted(minutes, count, opens), *booked])


def _first_day(slots: list[Slot], places: Mapping[str, Place], length: int) -> list[Slot]:
    """The games up to the first night, which is four hours without a game that end on another date."""
    for count, (slot, following) in enumerate(pairwise(slots), 1):
        idle = places[following.name].minute - places[slot.name].minute - length
        if idle >= 4 * 60 and slots[0].at and following.at and following.at.date() != slots[0].at.date():
            return slots[:count]
    return slots


def following(before: Overview | None, day: Overview, now: datetime, started: bool) -> Decision:
    """Keep the plan whole after a change to the tournament. Without `before`, anything may have changed."""
    if before and _asks_nothing_new(before, day, started):
        return Decision()
    if len(day.planned) > MAX_GAMES:
        return Decision([], [notice("timetable.outgrown", limit=MAX_GAMES)])
    places, under_way = _places(day), _is_under_way(day, now)
    if not (started and under_way) and not any(game.status is Status.PLAYED for game in day.planned):
        names = {game.name for game in day.planned}
        if any(not game.done and game.name not in places for game in day.planned) or (
            not started and not names.issuperset(day.timetable.bookings)
        ):
            return planned_afresh(day, now, from_start=True)
    wishes = places | (_by_rest(before, day, places) if before else {})
    wishes, begin = _on_own_courts(day, wishes, _pinned(day)), _begin(day, now, under_way)
    return _decision(day, mended(day.planned, day.timetable, wishes, _pinned(day), begin), whole=False)


def _asks_nothing_new(before: Overview, day: Overview, started: bool) -> bool:
    """Whether every game that is to play was so before, with the same players and the same feeders."""
    were = {game.name: game for game in before.planned if not game.done}
    return (started or len(were) == len(day.planned)) and all(
        (was := were.get(game.name))
        and (was.seats, was.needs, was.own_court) == (game.seats, game.needs, game.own_court)
        for game in day.planned
        if not game.done
    )


def _by_rest(before: Overview, day: Overview, places: Mapping[str, Place]) -> dict[str, Place]:
    """Deal out the places of a round that has just been paired: who played last before now plays last."""
    unpaired = {g.name for g in before.planned if all(s.origin is Origin.PAIRING for s in g.seats)}
    unpaired -= {game.name for game in before.planned if game.occupants} | _pinned(day)
    latest, rounds = defaultdict[int, int](int), defaultdict[tuple[str, ...], list[Slot]](list)
    for slot in day.games:
        if slot.at and slot.done:
            latest.update(dict.fromkeys(slot.fixture.players, places[slot.name].minute))
        elif slot.at and slot.name in unpaired and slot.fixture.players:
            rounds[slot.game.sets].append(slot)
    dealt: dict[str, Place] = {}
    for slots in rounds.values():
        if len({slot.at for slot in slots}) > 1:
            rested = sorted(slots, key=lambda slot: max(latest[player] for player in slot.fixture.players))
            dealt |= {slot.name: places[old.name] for slot, old in zip(rested, slots, strict=True)}
    return dealt


def _is_under_way(day: Overview, now: datetime) -> bool:
    opens, ends = day.timetable.opens, day.ends
    if opens is None or now < opens:
        return False
    return bool(ends and now < ends) or any(game.status is Status.PLAYED for game in day.planned)


def _begin(day: Overview, now: datetime, under_way: bool) -> int:
    if under_way or day.timetable.opens is None:
        return -(-minute_of(now) // _ROUNDED_TO) * _ROUNDED_TO
    return minute_of(day.timetable.opens)


def _places(day: Overview) -> dict[str, Place]:
    return {name: Place(minute_of(one.at), one.court) for name, one in day.timetable.bookings.items()}


def _pinned(day: Overview) -> set[str]:
    return {slot.name for slot in day.games if slot.pinned and not slot.done}


def _decision(day: Overview, places: Mapping[str, Place], *, whole: bool) -> Decision:
    """Book these places, and tell of each pin that could not be kept. If `whole`, drop all other bookings."""
    old, pinned = _places(day), _pinned(day)
    lost = {name for name in pinned if places[name] != old[name]}
    dropped = tuple(name for name in old if name not in places) if whole else ()
    made = [facts.Booked((), dropped)] if dropped else []
    notices = [notice("timetable.pin_lost", game=day.find(name).fixture.id) for name in sorted(lost)]
    if not whole and (count := sum(old.get(name, place) != place for name, place in places.items())):
        notices.append(notice("timetable.mended", count=count))
    return Decision([*made, *_booked(day, places, pinned - lost)], notices)


def _booked(day: Overview, places: Mapping[str, Place], pinned: set[str]) -> list[Fact]:
    """The facts for those of the places that are new."""
    wanted = (Booking(name, p.court, moment_at(p.minute), name in pinned) for name, p in places.items())
    new = tuple(booking for booking in wanted if booking != day.timetable.bookings.get(booking.game))
    for booking in new:
        check_time(booking.at)
    return [facts.Booked(new[first : first + _IN_ONE_FACT]) for first in range(0, len(new), _IN_ONE_FACT)]
