"""The time to plan about 500 games, and what a timetable adds to a result.

python -m benchmarks.timetable
"""

import sys
import time
from collections.abc import Callable
from functools import partial

import tiltyard
from tiltyard import Tournament

TARGET = 1.0
START = "2127-01-09 10:00"


def names(count: int) -> list[tiltyard.Player]:
    return [tiltyard.Player(f"Player {number}") for number in range(1, count + 1)]


def paired_swiss(players: int, rounds: int) -> Tournament:
    swiss = tiltyard.new_swiss(names(players), rounds=rounds)
    swiss.pair()
    return swiss


EVENTS: dict[str, Callable[[], Tournament]] = {
    "round robin of 33": lambda: tiltyard.new_round_robin(names(33)),
    "32 groups of 6, knockout": lambda: tiltyard.new_stages(names(192), groups=32),
    "double knockout of 252": lambda: tiltyard.new_knockout(names(252), double=True),
    "Swiss of 112, 9 rounds": lambda: paired_swiss(112, 9),
}


def seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def per_result(tournament: Tournament) -> float:
    games = tournament.fixtures()[:20]
    return sum(seconds(partial(tournament.result, game, "1-0")) for game in games) / len(games)


def main() -> int:
    slowest = 0.0
    print(f"{'planning':28}{'games':>6}{'courts':>8}{'slots':>7}{'seconds':>9}")
    for name, make in EVENTS.items():
        for courts in (4, 16):
            event = make()
            took = seconds(partial(event.set_timetable, courts=courts, start=START, zone="UTC"))
            games, slowest = event.timetable(), max(slowest, took)
            print(f"{name:28}{len(games):6}{courts:8}{len({game.at for game in games}):7}{took:9.2f}")
    print(f"\n{'ms for a result':28}{'without':>8}{'plan':>8}{'queue':>8}")
    for name, make in (EVENTS | {"Swiss of 1,000, 9 rounds": partial(paired_swiss, 1000, 9)}).items():
        plain, planned, queued = make(), make(), make()
        planned.set_timetable(courts=16, start=START, zone="UTC")
        queued.set_timetable(courts=16, queue=True, zone="UTC")
        print(f"{name:28}" + "".join(f"{1000 * per_result(one):8.1f}" for one in (plain, planned, queued)))
    print(f"\nThe slowest plan took {slowest:.2f} s; the target is {TARGET:.0f} s.")
    return int(slowest > TARGET)


if __name__ == "__main__":
    sys.exit(main())
