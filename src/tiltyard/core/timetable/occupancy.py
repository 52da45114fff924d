"""Which courts and players are taken at which minutes."""

from bisect import bisect_right, insort
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from tiltyard.core.timetable.settings import TimetableSettings


class Place(NamedTuple):
    """When and where a game begins."""

    minute: int
    court: str


def _keys(place: Place, occupants: Iterable[int]) -> tuple[str | int, ...]:
    return place.court, *occupants


class Occupancy:
    """When the games of each court and of each player begin."""

    def __init__(self, settings: TimetableSettings) -> None:
        self._length, self._with_rest = settings.minutes, settings.minutes + settings.rest
        self._starts = defaultdict[str | int, list[int]](list)

    def add(self, place: Place, occupants: Iterable[int] = ()) -> None:
        for key in _keys(place, occupants):
            insort(self._starts[key], place.minute)

    def remove(self, place: Place, occupants: Iterable[int] = ()) -> None:
        for key in _keys(place, occupants):
            self._starts[key].remove(place.minute)

    def court_free_from(self, court: str, minute: int) -> int:
        """This minute if a game can begin on the court then, or else the end of a game that is in the way."""
        return self._free_from(court, minute, self._length)

    def players_free_from(self, occupants: Iterable[int], minute: int) -> int:
        """The same for players, who also need their rest before and after."""
        return max((self._free_from(who, minute, self._with_rest) for who in occupants), default=minute)

    def has_game_near(self, who: int, minute: int, distance: int) -> bool:
        return self._free_from(who, minute, distance) > minute

    def _free_from(self, key: str | int, minute: int, distance: int) -> int:
        if starts := self._starts.get(key):
            index = bisect_right(starts, minute - distance)
            if index < len(starts) and starts[index] < minute + distance:
                return starts[index] + distance
        return minute
