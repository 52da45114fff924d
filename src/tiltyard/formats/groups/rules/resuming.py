"""Works out the whole schedule of a round robin that began elsewhere, from the games that are known.

Players go by their numbers from 1. In an odd field there is one more number, and whoever meets it rests. A
"table" here is a standard schedule, such as FIDE's Berger table.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from random import Random
from typing import NamedTuple

from tiltyard.core.matching.masks import mask_of, pairs_of, span
from tiltyard.core.matching.unweighted import Matching
from tiltyard.formats.groups.rules.schedule import (
    Schedule,
    ScheduledRound,
    rounds_in_cycle,
    schedule,
    without_dummy,
)

Pair = frozenset[int]
Game = tuple[int, int]
Known = Sequence[Mapping[Pair, Game | None]]
"""For each round so far, who meets, and on which sides if that is known. A round may lack games."""
_Rounds = list[list[Game]]

_MOST_TO_WORK_OUT = 64
"""The most players for a schedule that neither follows a table by their numbers nor is known in full."""
_SEARCH_EFFORT = 1_000_000
"""How many pairs the search for a schedule may weigh before it gives up."""


class Resumed(NamedTuple):
    rounds: list[ScheduledRound]
    table: Schedule | None
    """The standard schedule that gives the same opponents in every round by the players' own numbers, if any.
    """


def resume(players: int, cycles: int, known: Known, likelier: Schedule, *, turned: bool) -> Resumed | None:
    """A schedule that has every known game in its round, or None if none is found.

    It follows a table wherever one fits. `turned` says that the last two rounds of a cycle are likelier
    than not to change places before the next cycle, as FIDE recommends.
    """
    seats = players + players % 2
    if len(known) > rounds_in_cycle(players) * cycles:
        return None
    known = [_with_rest(games, players) for games in known]
    if max(Counter(pair for games in known for pair in games).values(), default=0) > cycles:
        return None
    tables = _tables(seats, cycles, likelier, turned)
    for table, rounds in tables:
        if _holds(rounds, known):
            return Resumed(_with_known_sides(rounds, known, players), table)
    complete = sum(map(len, known)) == (seats - 1) * cycles * seats // 2
    if seats > _MOST_TO_WORK_OUT and not complete:
        return None
    fitting = (
        found
        for _table, rounds in ([] if complete else tables)
        for found in chain(_reordered(rounds, known), _renumbered(rounds, known, players))
    )
    best = max(fitting, key=lambda rounds: _same_sides(rounds, known), default=None)
    best = best or _searched(seats, cycles, known)
    return Resumed(_with_known_sides(best, known, players), None) if best else None


def _with_rest(games: Mapping[Pair, Game | None], players: int) -> Mapping[Pair, Game | None]:
    idle = set(range(1, players + 1)).difference(*games)
    return {**games, frozenset({*idle, players + 1}): None} if len(idle) == 1 else games


def _tables(seats: int, cycles: int, likelier: Schedule, turned: bool) -> list[tuple[Schedule, _Rounds]]:
    """The standard schedules to try. The likeliest comes first, since they all have the same round 1."""
    fide, kiba = ([games for games, _rest in schedule(seats, table, cycles)] for table in Schedule)
    once = [games for games, _rest in schedule(seats, Schedule.FIDE)]
    straight = [[g[::-1] if cycle % 2 else g for g in games] for cycle in range(cycles) for games in once]
    berger = [fide] if cycles == 1 else [fide, straight] if turned else [straight, fide]
    tables = [*((Schedule.FIDE, rounds) for rounds in berger), (Schedule.KIBA, kiba)]
    return sorted(tables, key=lambda entry: entry[0] is not likelier)


def _has(games: list[Game], known: Mapping[Pair, Game | None]) -> bool:
    return known.keys() <= set(map(frozenset, games))


def _holds(rounds: _Rounds, known: Known) -> bool:
    return all(map(_has, rounds, known))


def _same_sides(rounds: _Rounds, known: Known) -> int:
    return sum(
        met.get(frozenset(game)) == game for games, met in zip(rounds, known, strict=False) for game in games
    )


def _reordered(rounds: _Rounds, known: Known) -> Iterator[_Rounds]:
    """Yield the table with its rounds in another order, if that fits the known games."""
    left, taken = list(rounds), {}
    for index, met in enumerate(known):
        if met:
            pair = next(iter(met))
            games = next((g for g in left if tuple(pair) in g or tuple(pair)[::-1] in g), None)
            if games is None or not _has(games, met):
                return
            taken[index] = games
            left.remove(games)
    yield [taken.get(index) or left.pop(0) for index in range(len(rounds))]


def _renumbered(rounds: _Rounds, known: Known, players: int) -> Iterator[_Rounds]:
    """Yield the table with its seats given to other players, as by lot, wherever that fits the known games.

    Seating one player seats all their opponents, and theirs in turn. Two full rounds so seat everybody.
    """
    seats = players + players % 2
    facing = [_opponents(games) for games in rounds[: len(known)]]
    met = [_opponents([(min(pair), max(pair)) for pair in games]) for games in known]

    def seated(so_far: dict[int, int], player: int, seat: int) -> dict[int, int] | None:
        found, taken, waiting = dict(so_far), set(so_far.values()), [(player, seat)]
        while waiting:
            player, seat = waiting.pop()
            if found.get(player) != seat:
                if player in found or seat in taken:
                    return None
                found[player] = seat
                taken.add(seat)
                waiting += [
                    (own[player], at[seat]) for own, at in zip(met, facing, strict=True) if player in own
                ]
        return found

    # Those who moved first take the seats that move first, so that an open choice keeps the known sides.
    firsts = [game[0] for games in known[:1] for game in games.values() if game]
    order = list(dict.fromkeys([*firsts, *range(1, seats + 1)]))
    places = [game[side] for side in (0, 1) for game in rounds[0]]
    # The last seat is the one that a table keeps fixed. In an odd field it is always the dummy's.
    for last in [seats] if players % 2 else order[::-1]:
        seat_of = seated({}, last, seats)
        for player in order:
            if seat_of and player not in seat_of:
                so_far, free = seat_of, set(places) - set(seat_of.values())
                tried = (seated(so_far, player, seat) for seat in places if seat in free)
                seat_of = next(filter(None, tried), None)
        if seat_of:
            player_at = {seat: player for player, seat in seat_of.items()}
            yield [[(player_at[a], player_at[b]) for a, b in games] for games in rounds]


def _opponents(games: list[Game]) -> dict[int, int]:
    return dict(games) | {second: first for first, second in games}


def _searched(seats: int, cycles: int, known: Known) -> _Rounds | None:
    """Search for a schedule that follows no table. Filling round after round may get stuck, so it retries."""
    total = (seats - 1) * cycles
    rng = Random(0)
    for _attempt in range(min(1000, 1 + _SEARCH_EFFORT // (total * seats * seats))):
        meetings = Counter(pair for games in known for pair in games)
        lead = Counter[int]()
        rounds: _Rounds = []
        for met in [*known, *[{}] * (total - len(known))]:
            free = sorted(set(range(1, seats + 1)).difference(*met), key=lambda _player: rng.random())
            added = _matched(free, meetings, min(cycles, len(rounds) // (seats - 1) + 1))
            added = _matched(free, meetings, cycles) if added is None else added
            if added is None:
                break
            meetings.update(added)
            # Whoever has moved first less often does so now.
            by_lead = {pair: sorted(pair, key=lambda p: (lead[p], p)) for pair in (*met, *added)}
            rounds.append([met.get(pair) or (a, b) for pair, (a, b) in by_lead.items()])
            lead.update(first for first, _second in rounds[-1])
            lead.subtract(second for _first, second in rounds[-1])
        else:
            return rounds
    return None


def _matched(free: list[int], meetings: Mapping[Pair, int], limit: int) -> list[Pair] | None:
    """A pairing of all these players in which each pair has met fewer than `limit` times, or None."""
    graph = {
        vertex: mask_of(v for v, b in enumerate(free) if a != b and meetings[frozenset((a, b))] < limit)
        for vertex, a in enumerate(free)
    }
    matching = Matching(graph, span(0, len(free)))
    return (
        [frozenset((free[a], free[b])) for a, b in pairs_of(matching.mates)] if matching.complete() else None
    )


def _with_known_sides(rounds: _Rounds, known: Known, players: int) -> list[ScheduledRound]:
    """The rounds with their sides settled.

    A game keeps the sides that it was played with, and the return game has them the other way round.
    """
    last: dict[Pair, Game] = {}
    found = []
    for index, games in enumerate(rounds):
        met = known[index] if index < len(known) else {}
        for game in games:
            pair = frozenset(game)
            last[pair] = met.get(pair) or (last[pair][::-1] if pair in last else game)
        found.append(without_dummy([last[frozenset(game)] for game in games], players))
    return found
