from random import Random

import pytest

from tests.formats.groups.events import opened
from tiltyard.core.refusal import Refusal
from tiltyard.formats.groups.rules import facts
from tiltyard.formats.groups.rules.resuming import resume
from tiltyard.formats.groups.rules.round_robin import RoundRobin
from tiltyard.formats.groups.rules.schedule import Schedule, is_all_play_all, schedule


def games_of(players, table=Schedule.FIDE, cycles=1):
    return [games for games, _rest in schedule(players, table, cycles)]


def resumed(players, rounds, cycles=1):
    known = [{frozenset(game): game for game in games} for games in rounds]
    found = resume(players, cycles, known, Schedule.FIDE, turned=True)
    return found and [round_.games for round_ in found.rounds]


@pytest.mark.parametrize(("players", "cycles"), [(5, 1), (6, 2), (7, 1), (10, 1), (13, 2)])
@pytest.mark.parametrize("played", [1, 2, 3])
def test_a_table_whose_seats_were_drawn_by_lot_is_found_again(players, cycles, played):
    lot = [0, *Random(played).sample(range(1, players + 1), players)]
    whole = [{(lot[a], lot[b]) for a, b in games} for games in games_of(players, cycles=cycles)]
    found = resumed(players, whole[:played], cycles)
    assert is_all_play_all(found, players, cycles)
    # One round leaves open how the others go.
    certain = 1 if played == 1 else len(whole)
    assert list(map(set, found))[:certain] == whole[:certain]


def test_rounds_played_in_another_order():
    first, second, third, *later = games_of(8)
    assert resumed(8, [third, first]) == [third, first, second, *later]


def test_a_schedule_of_no_table_is_completed():
    rounds = [[(1, 2), (3, 4), (5, 6), (7, 8)], [(3, 1), (4, 2), (7, 5), (8, 6)]]
    found = resumed(8, rounds)
    assert (found[:2], is_all_play_all(found, 8, 1)) == (rounds, True)


def test_games_that_no_schedule_has():
    assert resumed(4, [[(1, 2), (3, 4)], [(2, 1), (4, 3)]]) is None
    # What is left are two triangles, which make no round.
    assert resumed(6, [[(1, 4), (2, 5), (3, 6)], [(1, 5), (2, 6), (3, 4)], [(1, 6), (2, 4), (3, 5)]]) is None


@pytest.mark.parametrize(
    "rounds",
    [
        [((2, 3),), ((1, 2),)],
        [((2, 3),), ((1, 2),), ((2, 1),)],
        [((2, 3),), ((1, 2),), ((1, 4),)],
        [((2, 3),), ((1, 2),), ((1, 1),)],
        [((2, 3),), ((1, 2),), ()],
    ],
)
def test_a_stored_schedule_is_checked(rounds):
    state = opened(RoundRobin, 3).state
    state.apply(facts.Seeded(state.seeded({})))
    with pytest.raises(Refusal):
        state.apply(facts.StageDrawn(facts.StageName.ROUND_ROBIN, ((1, 2, 3),), tuple(rounds)))
