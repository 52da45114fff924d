"""One attempt at a phase: time moves on, and each free court takes the most urgent game that can begin."""

from bisect import insort
from collections import defaultdict
from collections.abc import Sequence
from enum import Enum, auto
from heapq import heapify, heappop, heappush
from random import Random
from typing import Any, NamedTuple

from tiltyard.core.timetable.hours import Hours
from tiltyard.core.timetable.occupancy import Occupancy, Place
from tiltyard.core.timetable.workload import Workload

_LOOKAHEAD = 60
"""How many games are weighed beyond two for each free court. It keeps a plan near the order of rounds."""


class Running(Enum):
    """What an attempt does about a player who would play twice running."""

    ALLOWED = auto()
    LAST_RESORT = auto()
    NEVER = auto()


class Ground(NamedTuple):
    """What every attempt at a phase starts from."""

    courts: Sequence[str]
    hours: Hours
    begin: int
    taken: Occupancy
    """The games that have a place already."""
    freed: Sequence[int]
    """The minutes at which those games let go of a court or a player."""


class Attempt:
    def __init__(self, work: Workload, ground: Ground, running: Running, rng: Random | None) -> None:
        """Plan the games. Without `rng`, those that are equally far from the end keep the order of rounds."""
        self._work, self._ground, self._running, self._rng = work, ground, running, rng
        self.places: dict[str, Place] = {}
        self.end = ground.begin
        self.minutes = 0
        """Its length without breaks."""
        self.twice = 0
        """How often a player has no game's length between two games."""
        self.hurried = 0
        """How many games follow that closely on one that they wait for."""
        self.effort = 0
        self._loads, self._pools_left = dict(work.loads), dict(work.pool_sizes)
        self._sets_left, self._set_ends = work.set_sizes.copy(), work.set_ends.copy()
        self._needs_left = [sum(name in work.set_sizes for name in game.needs) for game in work.games]
        self._fed = [0] * len(work.games)
        self._player_ends = defaultdict[int, int](int)
        self._court_ends = dict.fromkeys(ground.courts, 0)
        self._homes: dict[int, str] = {}
        self._events = sorted({*ground.freed, *work.not_before})
        self._open: list[tuple[bool, int, int]] = []
        """The games whose feeders all have a place, the most urgent first."""
        for index, left in enumerate(self._needs_left):
            if not left:
                self._release(index)
        self._run()

    def _run(self) -> None:
        ground, length = self._ground, self._work.length
        now = ground.hours.first_from(ground.begin)
        while True:
            free = [
                court
                for court, end in self._court_ends.items()
                if end <= now and (not ground.freed or ground.taken.court_free_from(court, now) == now)
            ]
            self.effort += len(ground.courts) // 8
            if free:
                self._seat(self._chosen(now, len(free)), free, now)
            if not self._open:
                break
            while (later := heappop(self._events)) <= now:
                pass
            self.minutes += later - now
            now = ground.hours.first_from(later)
        self.minutes += length
        self.end = now + length

    def _release(self, index: int) -> None:
        work, game = self._work, self._work.games[index]
        self._fed[index] = max((self._set_ends[name] for name in game.needs), default=0)
        insort(self._open, (game.name not in work.feeds_pin, -work.chains[index], index))

    def _chosen(self, now: int, courts: int) -> list[int]:
        """The games to begin now. Each choice makes the other games of its pool less urgent."""
        work = self._work
        options = self._options(now, courts)
        heapify(options)
        chosen, busy = list[int](), set[int]()
        while options and len(chosen) < courts:
            self.effort += 1
            rank, urgency, *others, index = heappop(options)
            if not busy.isdisjoint(work.occupants[index]):
                continue
            if (current := self._urgency(index)) != urgency:
                heappush(options, (rank, current, *others, index))
                continue
            chosen.append(index)
            busy.update(work.occupants[index])
            self._pools_left[work.pools[index]] -= 1
        return sorted(chosen)

    def _options(self, now: int, courts: int) -> list[tuple[Any, ...]]:
        """The games that can begin now, each as a key that sorts the best first and ends in its index."""
        work, running, rng = self._work, self._running, self._rng
        options: list[tuple[float, ...]] = []
        fresh = 0
        for unpinned, _chain, index in self._open:
            self.effort += 1
            occupants = work.occupants[index]
            if self._fed[index] + work.rest > now or work.not_before[index] > now:
                continue
            if any(self._player_ends[who] + work.rest > now for who in occupants):
                continue
            if self._ground.freed and self._ground.taken.players_free_from(occupants, now) > now:
                continue
            twice = self._twice(index, now)
            if twice and running is Running.NEVER:
                continue
            tired = twice + self._is_hurried(index, now)
            rank = 8 * unpinned + (0 if running is Running.ALLOWED else min(tired, 3))
            rank -= 16 * bool(work.games[index].continues)
            if rng:
                load = sum(self._loads[who] for who in occupants) + 1.5 * rng.random()
                options.append((rank, self._urgency(index), -load, tired, index))
            else:
                options.append((rank, self._urgency(index), index))
            fresh += not twice or running is Running.ALLOWED
            if fresh >= 2 * courts + _LOOKAHEAD:
                break
        return options

    def _urgency(self, index: int) -> float:
        """Minus the number of turns that the game's chain or its pool still needs."""
        work, pool = self._work, self._work.pools[index]
        if self._rng is None:
            return -work.chains[index]
        return -max(work.chains[index], self._pools_left[pool] / work.at_once[pool])

    def _twice(self, index: int, now: int) -> int:
        work, ground = self._work, self._ground
        if work.games[index].continues:
            return 0
        return sum(
            self._player_ends[who] + work.length > now
            or bool(ground.freed and ground.taken.has_game_near(who, now, 2 * work.length))
            for who in work.occupants[index]
        )

    def _is_hurried(self, index: int, now: int) -> bool:
        return self._fed[index] + self._work.length > now and not self._work.games[index].continues

    def _seat(self, chosen: Sequence[int], free: list[str], now: int) -> None:
        """Give the games their courts. A match stays on its court, and a group does if it can."""
        work, courts = self._work, dict.fromkeys(free)
        wishes = [(index, self.places.get(work.games[index].continues)) for index in chosen]
        given: dict[int, str] = {}
        for index, court in (
            *((index, before.court) for index, before in wishes if before),
            *((index, self._homes.get(work.pools[index], "")) for index in chosen),
        ):
            if index not in given and court in courts:
                given[index] = court
                del courts[court]
        given.update(zip([index for index in chosen if index not in given], courts, strict=False))
        self._open = [entry for entry in self._open if entry[-1] not in given]
        for index in reversed(chosen):
            self._book(index, Place(now, given[index]))
        end = now + work.length
        for event in {end, end + work.rest, end + work.length * (self._running is Running.NEVER)}:
            if chosen:
                heappush(self._events, event)

    def _book(self, index: int, place: Place) -> None:
        work, game = self._work, self._work.games[index]
        end = place.minute + work.length
        self.twice += self._twice(index, place.minute)
        self.hurried += self._is_hurried(index, place.minute)
        self.places[game.name], self._homes[work.pools[index]] = place, place.court
        self._court_ends[place.court] = end
        for who in work.occupants[index]:
            self._player_ends[who] = end
            self._loads[who] -= 1
        for name in game.sets:
            self._set_ends[name] = max(self._set_ends[name], end)
            self._sets_left[name] -= 1
            for later in () if self._sets_left[name] else work.waiting_for.get(name, ()):
                self._needs_left[later] -= 1
                if not self._needs_left[later]:
                    self._release(later)
