from collections import Counter
from itertools import combinations, permutations

import pytest

from tiltyard.formats.groups.rules.schedule import Schedule, in_meetings, most_players, schedule


def written(rounds):
    return [" ".join(f"{a}-{b}" for a, b in games) for games, _ in rounds]


def sides(rounds, player):
    return "".join("wb"[game.index(player)] for games, _ in rounds for game in games if player in game)


def test_kibas_printed_rounds_for_fourteen():
    rounds = written(schedule(14, Schedule.KIBA))
    assert [*rounds[:4], *rounds[12:]] == [
        "1-14 2-13 3-12 4-11 5-10 6-9 7-8",
        "1-2 3-14 4-13 5-12 6-11 7-10 8-9",
        "1-3 4-2 5-14 6-13 7-12 8-11 9-10",
        "1-4 5-3 6-2 7-14 8-13 9-12 10-11",
        "1-13 14-12 2-11 3-10 4-9 5-8 6-7",
    ]


def test_the_berger_table_for_six():
    table = "1-6 2-5 3-4 | 6-4 5-3 1-2 | 2-6 3-1 4-5 | 6-5 1-4 2-3 | 3-6 4-2 5-1"
    assert " | ".join(written(schedule(6, Schedule.FIDE))) == table


def test_a_double_round_robin_turns_the_end_of_its_first_cycle_round():
    first, second = "1-4 2-3 | 2-4 3-1 | 4-3 1-2", "4-1 3-2 | 3-4 2-1 | 4-2 1-3"
    assert " | ".join(written(schedule(4, Schedule.FIDE, 2))) == f"{first} | {second}"


@pytest.mark.parametrize("table", Schedule)
@pytest.mark.parametrize("cycles", [1, 2, 3, 4])
def test_every_pair_meets_once_a_cycle_and_swaps_sides(table, cycles):
    for count in [*range(2, 36), most_players(cycles)]:
        rounds, players = schedule(count, table, cycles), range(1, count + 1)
        assert len(rounds) == cycles * (count - 1 + count % 2) <= 255
        for games, resting in rounds:
            assert sorted([*(p for game in games for p in game), *filter(None, [resting])]) == list(players)
        played = Counter(game for games, _ in rounds for game in games)
        assert {tuple(sorted((played[a, b], played[b, a]))) for a, b in combinations(players, 2)} == {
            (cycles // 2, (cycles + 1) // 2)
        }


@pytest.mark.parametrize("cycles", [1, 2, 3, 4])
def test_fides_table_balances_the_sides(cycles):
    for count in range(2, 36):
        rounds = schedule(count, Schedule.FIDE, cycles)
        for player in range(1, count + 1):
            own = sides(rounds, player)
            assert abs(own.count("w") - own.count("b")) == len(own) % 2
            assert (count == 4 and cycles > 2) or not ("www" in own or "bbb" in own), (count, player, own)


def test_both_games_of_a_meeting_share_a_round():
    for count in range(2, 8):
        rounds = in_meetings(count)
        assert all(game[::-1] in games for games, _ in rounds for game in games)
        assert sorted(g for games, _ in rounds for g in games) == list(permutations(range(1, count + 1), 2))
