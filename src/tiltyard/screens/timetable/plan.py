"""Arranges the games of a plan: as a grid of courts by time, and as a list for each court or player."""

from collections.abc import Sequence
from datetime import datetime
from itertools import groupby
from typing import NamedTuple, TypeVar

from tiltyard.core.players import alphabetical
from tiltyard.core.timetable.overview import Slot
from tiltyard.screens.timetable.places import Card, Places
from tiltyard.words import figures
from tiltyard.words.timetable import clock

MOST_COLUMNS = 8
"""More courts than this do not fit side by side on a laptop."""
_GAMES_A_PAGE = 600

Label = TypeVar("Label")
Group = tuple[Label, Sequence[Slot]]


class Row(NamedTuple):
    """The games that begin at one time."""

    day: str
    time: str
    cards: list[Card | None]
    """In a grid, there is a place for each court."""


class GameList(NamedTuple):
    """The games of one court or player."""

    name: str
    player: int | None
    cards: list[Card]


class Paging(NamedTuple):
    """Which page of a long plan is shown, and where each page begins."""

    number: int
    labels: list[str]


def columns(places: Places) -> list[str]:
    """The courts, also those that have been taken away since a game was played on them."""
    used = (slot.court for slot in places.day.games if slot.court)
    return list(dict.fromkeys([*places.day.settings.courts, *used]))


def by_time(places: Places, page: int | None) -> tuple[list[Row], Paging]:
    """The rows of a page, by default of the one with the first game that is still to play."""
    times = [(at, list(slots)) for at, slots in groupby(places.day.games, lambda slot: slot.at) if at]
    pages, courts = _pages(times), columns(places)
    waiting = (n for n, one in enumerate(pages, 1) if any(not s.done for _at, slots in one for s in slots))
    number = min(page or next(waiting, 1), len(pages))
    rows = [row for at, slots in pages[number - 1] for row in _rows(places, courts, at, slots)]
    return rows, Paging(number, [places.time(one[0][0]) for one in pages if one])


def _rows(places: Places, courts: list[str], at: datetime, slots: Sequence[Slot]) -> list[Row]:
    """One row, or more where a game has taken the place of one that ended early."""
    day, time = figures.day(at), clock(at)
    if len(courts) > MOST_COLUMNS:
        return [Row(day, time, [places.card(slot) for slot in slots])]
    lines: list[dict[str | None, Card]] = []
    for slot in slots:
        if (line := next((line for line in lines if slot.court not in line), None)) is None:
            lines.append(line := {})
        line[slot.court] = places.card(slot)
    return [Row(day, time, [line.get(court) for court in courts]) for line in lines]


def by_court(places: Places, page: int | None) -> tuple[list[GameList], Paging]:
    groups = [((places.court(court), None), places.day.on_court(court)) for court in columns(places)]
    return _lists(places, groups, page)


def by_player(places: Places, page: int | None) -> tuple[list[GameList], Paging]:
    roster = places.record.roster
    order = sorted(places.record.state.entrants(), key=lambda player: alphabetical(roster[player].name))
    return _lists(places, [((roster[p].name, p), places.day.of_player(p)) for p in order], page)


def _lists(
    places: Places, groups: Sequence[Group[tuple[str, int | None]]], page: int | None
) -> tuple[list[GameList], Paging]:
    pages = _pages([group for group in groups if group[1]])
    number = min(page or 1, len(pages))
    lists = [GameList(name, id_, [*map(places.card, slots)]) for (name, id_), slots in pages[number - 1]]
    return lists, Paging(number, [one[0][0][0] for one in pages if one])


def _pages(groups: Sequence[Group[Label]]) -> list[list[Group[Label]]]:
    """The groups in pages that a phone can draw. No group is split, and there is always a first page."""
    pages: list[list[Group[Label]]] = [[]]
    count = 0
    for group in groups:
        if count and count + len(group[1]) > _GAMES_A_PAGE:
            pages.append([])
            count = 0
        pages[-1].append(group)
        count += len(group[1])
    return pages
