"""Mends a plan with as little change as it can: a game keeps its place, or moves on until it fits."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from heapq import heappop, heappush
from itertools import groupby

from tiltyard.core.planned_games import PlannedGame, Status
from tiltyard.core.timetable.hours import Hours, minute_of
from tiltyard.core.timetable.occupancy import Occupancy, Place
from tiltyard.core.timetable.state import Timetable


def mended(
    games: Sequence[PlannedGame],
    timetable: Timetable,
    wishes: Mapping[str, Place],
    held: Collection[str],
    begin: int,
) -> dict[str, Place]:
    """A place without a clash for every game that is still to play.

    Played games stay where they were. A `held` game moves only if it clashes with one of those or with
    another held game, or if what it waits for is not over in time. A game with no wish is played as soon as
    what it waits for is over, or else at `begin`.
    """
    return _Mending(games, timetable, wishes, held, begin).places


class _Mending:
    def __init__(
        self,
        games: Sequence[PlannedGame],
        timetable: Timetable,
        wishes: Mapping[str, Place],
        held: Collection[str],
        begin: int,
    ) -> None:
        settings = timetable.settings
        self.places: dict[str, Place] = {}
        self._wishes, self._begin, self._turn = wishes, begin, settings.minutes + settings.rest
        self._courts = dict.fromkeys(timetable.open_courts)
        self._hours, self._overtime = Hours(settings), Hours(settings, nights=False)
        self._taken, self._wished = Occupancy(settings), Occupancy(settings)
        self._held: set[str] = set()
        for game in sorted(games, key=lambda game: not game.done):
            if (wish := wishes.get(game.name)) is None or game.status is Status.WALKOVER:
                continue
            if game.done or (game.name in held and self._fits(game, wish)):
                self._taken.add(wish, game.occupants)
                self._held.add(game.name)
            else:
                self._wished.add(wish)
        self._over = 0
        """When the games so far are over, with the rest after them."""
        for _phase, phase in groupby(games, key=lambda game: game.phase):
            self._mend_phase(list(phase), self._over)

    def _fits(self, game: PlannedGame, place: Place) -> bool:
        minute, taken = place.minute, self._taken
        return minute == taken.court_free_from(place.court, minute) == self._players_free_from(game, minute)

    def _players_free_from(self, game: PlannedGame, minute: int) -> int:
        return self._taken.players_free_from(game.occupants, minute)

    def _mend_phase(self, games: Sequence[PlannedGame], opens: int) -> None:
        """Place the games in the order of their times, each after those that it waits for."""
        sets_left = Counter(name for game in games for name in game.sets)
        needs_left = [sum(name in sets_left for name in game.needs) for game in games]
        waiting_for, sets_over = defaultdict[str, list[int]](list), defaultdict[str, int](int)
        due: list[tuple[int, int, int, int]] = []

        def release(index: int) -> None:
            game = games[index]
            earliest = max([opens, *(sets_over[name] for name in game.needs)])
            if wish := self._wishes.get(game.name):
                heappush(due, (max(wish.minute, earliest), wish.minute, index, earliest))
            else:
                earliest = max(earliest or self._begin, minute_of(game.not_before) if game.not_before else 0)
                heappush(due, (earliest, 0 if game.continues else earliest + 1, index, earliest))

        for index, game in enumerate(games):
            for name in game.needs:
                waiting_for[name].append(index)
            if not needs_left[index]:
                release(index)
        while due:
            minute, _order, index, earliest = heappop(due)
            place = self._place(games[index], minute, earliest)
            over = place.minute + self._turn if place else 0
            self._over = max(self._over, over)
            for name in games[index].sets:
                sets_over[name] = max(sets_over[name], over)
                sets_left[name] -= 1
                for later in () if sets_left[name] else waiting_for[name]:
                    needs_left[later] -= 1
                    if not needs_left[later]:
                        release(later)

    def _place(self, game: PlannedGame, minute: int, earliest: int) -> Place | None:
        wish = self._wishes.get(game.name)
        if game.done:
            return wish if game.name in self._held else None
        if wish and game.name in self._held:
            if wish.minute >= earliest:
                self.places[game.name] = wish
                return wish
            self._taken.remove(wish, game.occupants)
        elif wish:
            self._wished.remove(wish)
        like = wish or self.places.get(game.continues) or self._wishes.get(game.continues)
        place = self._first_free(game, minute, like)
        self._taken.add(place, game.occupants)
        self.places[game.name] = place
        return place

    def _first_free(self, game: PlannedGame, minute: int, like: Place | None) -> Place:
        """The first place from this minute on: the game's own court, or one that no other game has."""
        hours = self._overtime if like else self._hours
        own = [like.court] if like and like.court in self._courts else []
        while True:
            minute = hours.first_from(minute)
            if (later := self._players_free_from(game, minute)) > minute:
                minute = later
                continue
            if own and self._taken.court_free_from(own[0], minute) == minute:
                return Place(minute, own[0])
            free_from = {court: self._taken.court_free_from(court, minute) for court in self._courts}
            free = [court for court, at in free_from.items() if at == minute]
            spare = [court for court in free if self._wished.court_free_from(court, minute) == minute]
            if spare or (free and not own):
                return Place(minute, (spare or free)[0])
            minute = min(free_from[court] for court in own or self._courts)
