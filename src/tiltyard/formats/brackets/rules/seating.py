"""Turns a plan into a bracket, seated so that those who shared a table meet again as little as possible."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tiltyard.formats.brackets.rules.graph import Bracket, BracketRound, Source, Table, Track
from tiltyard.formats.brackets.rules.plan import Plan, is_double, numbers


class _Waiting(NamedTuple):
    source: Source
    round: int
    """The index of the round that they come from; -1 for the draw."""
    place: int
    """The place that they took at their last table; 0 for the draw."""
    reversed: bool = False
    """Whether they dropped from an even-numbered upper round."""


def spread(plan: Plan, players: int) -> Bracket:
    """The bracket for a valid plan.

    The places of the draw are the first round's seats in order, and then its byes.
    """
    double = is_double(plan, players)
    drawn = [_Waiting(Source(place), -1, 0) for place in range(1, players + 1)]
    queues: dict[Track, list[_Waiting]] = {Track.UPPER: drawn, Track.LOWER: [], Track.FINAL: []}
    rounds, tables = list[BracketRound](), list[Table]()
    for index, (number, (track, shape, advance, byes)) in enumerate(zip(numbers(plan), plan, strict=True)):
        queue = queues[Track.UPPER] + queues[Track.LOWER] if track is Track.FINAL else queues[track]
        if index == 0:
            places = iter(queue)
            seated, resting = [[next(places) for _ in range(size)] for size in shape], list(places)
        else:
            queue = sorted(queue, key=lambda waiting: _turn(waiting, track is Track.LOWER))
            resting = _late_byes(queue, byes)
            seated = _seated([waiting for waiting in queue if waiting not in resting], shape)
        rounds.append(BracketRound(track, number, tuple(waiting.source for waiting in resting)))
        queues[track] = resting
        for seats in seated:
            for place in range(1, len(seats) + 1):
                source = Source(place, len(tables))
                if place <= advance:
                    queues[track].append(_Waiting(source, index, place))
                elif double and track is Track.UPPER:
                    queues[Track.LOWER].append(_Waiting(source, index, place, number % 2 == 0))
            tables.append(Table(index, tuple(waiting.source for waiting in seats), advance))
    return Bracket(tuple(rounds), tuple(tables))


def _turn(waiting: _Waiting, in_lower_round: bool) -> tuple[bool, int, int, int]:
    place, table = waiting.source
    if table is None:
        return True, 0, 0, place
    return False, waiting.round, -table if waiting.reversed and in_lower_round else table, place


def _late_byes(queue: Sequence[_Waiting], count: int) -> list[_Waiting]:
    by_claim = sorted(range(len(queue)), key=lambda turn: (-queue[turn].round, queue[turn].place, -turn))
    return [queue[turn] for turn in sorted(by_claim[:count])]


def _seated(queue: Sequence[_Waiting], shape: Sequence[int]) -> list[list[_Waiting]]:
    seats: list[list[_Waiting]] = [[] for _ in shape]
    mates, equals = Counter[tuple[int, int | None]](), Counter[tuple[int, int]]()
    for waiting in queue:
        came_from, place = waiting.source.table, waiting.place
        *_, best = min(
            (mates[at, came_from], len(seats[at]) - size, equals[at, place], at)
            for at, size in enumerate(shape)
            if len(seats[at]) < size
        )
        seats[best].append(waiting)
        mates[best, came_from] += came_from is not None
        equals[best, place] += 1
    return seats
