"""The schedules of a group: who meets whom in each round, by their numbers in the group."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from tiltyard.core.limits import MAX_ROUNDS
from tiltyard.core.refusal import Refusal

MAX_CYCLES = 4


class Schedule(StrEnum):
    FIDE = "fide"
    KIBA = "kiba"


class ScheduledRound(NamedTuple):
    games: list[tuple[int, int]]
    """Each game's two numbers, with the player who moves first in front."""
    resting: int | None = None


def rounds_in_cycle(players: int) -> int:
    return players - 1 + players % 2 if players > 1 else 0


def most_players(cycles: int) -> int:
    return (MAX_ROUNDS // cycles + 1) // 2 * 2


def check_cycles(cycles: int) -> None:
    if not 1 <= cycles <= MAX_CYCLES:
        raise Refusal("settings.cycles", limit=MAX_CYCLES)


def check_field(players: int, cycles: int) -> None:
    check_cycles(cycles)
    if players < 2:
        raise Refusal("players.too_few")
    if players > most_players(cycles):
        raise Refusal("players.limit", limit=most_players(cycles))


def schedule(players: int, table: Schedule, cycles: int = 1) -> list[ScheduledRound]:
    seats = players + players % 2
    pairs = _berger if table is Schedule.FIDE else _kiba
    usual = [without_dummy(pairs(seats, n), players) for n in range(1, rounds_in_cycle(players) + 1)]
    rounds: list[ScheduledRound] = []
    for cycle in range(cycles):
        if cycle and table is Schedule.FIDE:
            # Swap the last two rounds, or else somebody has one side three times running where the cycles
            # join.
            rounds[-min(2, len(usual)) :] = rounds[-min(2, len(usual)) :][::-1]
        rounds += [
            ScheduledRound([(b, a) if cycle % 2 else (a, b) for a, b in games], rest) for games, rest in usual
        ]
    return rounds


def in_meetings(players: int) -> list[ScheduledRound]:
    """KIBA's schedule, with both games of each meeting in the same round."""
    return [
        ScheduledRound([game for a, b in games for game in ((a, b), (b, a))], resting)
        for games, resting in schedule(players, Schedule.KIBA)
    ]


def is_all_play_all(rounds: Sequence[Sequence[tuple[int, int]]], players: int, cycles: int) -> bool:
    """Whether every round is full, and each pair meets once for each cycle."""
    numbers = set(range(1, players + 1))
    seated = [[player for game in games for player in game] for games in rounds]
    meetings = Counter(frozenset(game) for games in rounds for game in games)
    return (
        len(rounds) == rounds_in_cycle(players) * cycles
        and all(len(numbers.intersection(seats)) == len(seats) == players - players % 2 for seats in seated)
        and max(meetings.values(), default=0) <= cycles
    )


def with_rest(games: Sequence[tuple[int, int]], players: int) -> ScheduledRound:
    """The round of these games, in which whoever has none rests."""
    return ScheduledRound(list(games), min(set(range(1, players + 1)).difference(*games), default=None))


def _berger(seats: int, number: int) -> list[tuple[int, int]]:
    ring = range(1, seats)
    place = (number - 1) * (seats // 2) % len(ring)
    return [(ring[place], seats) if number % 2 else (seats, ring[place]), *_across(ring, place)]


def _kiba(seats: int, number: int) -> list[tuple[int, int]]:
    ring = range(2, seats + 1)
    return [(1, ring[number - 2]), *_across(ring, number - 2)]


def _across(ring: range, place: int) -> list[tuple[int, int]]:
    size = len(ring)
    return [(ring[(place + k) % size], ring[(place - k) % size]) for k in range(1, size // 2 + 1)]


def without_dummy(games: list[tuple[int, int]], players: int) -> ScheduledRound:
    resting = next((min(game) for game in games if max(game) > players), None)
    return ScheduledRound([game for game in games if resting not in game], resting)
