"""The games of one phase that are to be planned, and the least time that they can take."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence

from tiltyard.core.planned_games import PlannedGame
from tiltyard.core.timetable.hours import minute_of
from tiltyard.core.timetable.occupancy import Place
from tiltyard.core.timetable.settings import TimetableSettings


class Workload:
    """The games without a place, by their index in `games`, with the figures that say how urgent each is."""

    def __init__(
        self, phase: Sequence[PlannedGame], fixed: Mapping[str, Place], settings: TimetableSettings
    ) -> None:
        self.length, self.rest = settings.minutes, settings.rest
        self.games = [game for game in phase if not game.done and game.name not in fixed]
        self.occupants = [game.occupants for game in self.games]
        self.not_before = [minute_of(game.not_before) if game.not_before else 0 for game in self.games]
        self.loads = Counter(who for occupants in self.occupants for who in occupants)
        self.set_sizes = Counter(name for game in self.games for name in game.sets)
        self.waiting_for = defaultdict[str, list[int]](list)
        for index, game in enumerate(self.games):
            for name in game.needs:
                self.waiting_for[name].append(index)
        self.set_ends = defaultdict[str, int](int)
        """When the games of each set that have a place already are over."""
        for game in phase:
            for name in game.sets if game.name in fixed else ():
                self.set_ends[name] = max(self.set_ends[name], fixed[game.name].minute + self.length)
        self.chains = _chains(self.games)
        """How many games in a row begin with each, every one of which waits for the one before."""
        self.feeds_pin = _feeding({game.name for game in phase if not game.done} & fixed.keys(), phase)
        self.pools = _pools(self.occupants)
        """For each game, a number that it shares with all games that players link it to, as in a group."""
        self.pool_sizes = Counter(self.pools)
        members = defaultdict[int, set[int]](set)
        for pool, occupants in zip(self.pools, self.occupants, strict=True):
            members[pool].update(occupants)
        sides = dict.fromkeys(members, 1) | {
            pool: 2 for pool, who in zip(self.pools, self.occupants, strict=True) if len(who) > 1
        }
        self.at_once = {pool: max(1, len(who) // sides[pool]) for pool, who in members.items()}
        """The most games of each pool that can be played at the same time."""

    def least_minutes(self, courts: int, rest: int) -> int:
        """A time that no plan can beat, if players rest this long."""
        turn, bounds, count = self.length + rest, [0], 0
        bounds += (_ceiling(size, self.at_once[pool]) * turn - rest for pool, size in self.pool_sizes.items())
        bounds += (load * turn - rest for load in self.loads.values())
        for chain, games in sorted(Counter(self.chains).items(), reverse=True):
            count += games
            bounds.append(_ceiling(count, courts) * self.length + (chain - 1) * (self.length + self.rest))
        return max(bounds)


def _ceiling(number: int, divisor: int) -> int:
    return -(-number // divisor)


def _chains(games: Sequence[PlannedGame]) -> list[int]:
    after = defaultdict[str, int](int)
    chains = []
    for game in reversed(games):
        chains.append(1 + max((after[name] for name in game.sets), default=0))
        for name in game.needs:
            after[name] = max(after[name], chains[-1])
    return chains[::-1]


def _feeding(names: Collection[str], games: Sequence[PlannedGame]) -> set[str]:
    """The games that any of the named ones wait for, directly or through others."""
    needed, found = set[str](), set[str]()
    for game in reversed(games):
        if not needed.isdisjoint(game.sets):
            found.add(game.name)
        if game.name in names or game.name in found:
            needed.update(game.needs)
    return found


def _pools(occupants: Sequence[Sequence[int]]) -> list[int]:
    games_of = defaultdict[int, list[int]](list)
    for index, those in enumerate(occupants):
        for who in those:
            games_of[who].append(index)
    pools: dict[int, int] = {}
    for first in range(len(occupants)):
        reached = [first]
        while reached:
            if (index := reached.pop()) not in pools:
                pools[index] = first
                reached += (other for who in occupants[index] for other in games_of.pop(who, ()))
    return [pools[index] for index in range(len(occupants))]
