from itertools import combinations
from random import Random

import networkx
import pytest

import tiltyard
from tests.events import cup_of, play
from tests.oracles.club import Search
from tiltyard import Player, Refusal
from tiltyard.formats.swiss.rules.settings import most_rounds, suggested_rounds


def numbers(games):
    return [game.numbers for game in games]


def assert_no_repeats(cup):
    rounds = cup.record.state.rounds
    meetings = [frozenset(board) for round_ in rounds for board in round_.boards]
    byes = [round_.bye for round_ in rounds if round_.bye]
    assert (len(set(meetings)), len(set(byes))) == (len(meetings), len(byes))


def force(cup, *pairs, result="="):
    """Pair a round, and swap until these start numbers meet."""
    cup.pair()
    for board, pair in enumerate(pairs):
        for side, wanted in enumerate(pair):
            if (seated := cup.fixtures()[board].numbers[side]) != wanted:
                cup.swap(seated, wanted)
    for game in cup.fixtures():
        cup.result(game, result)


@pytest.mark.parametrize(("players", "rounds"), [(2, 1), (3, 2), (8, 3), (9, 4), (16, 4), (32, 5), (33, 6)])
def test_suggested_rounds(players, rounds):
    assert suggested_rounds(players) == rounds


def test_round_one_is_top_half_against_bottom_half():
    assert numbers(cup_of(8).pair()) == [(1, 5), (2, 6), (3, 7), (4, 8)]
    assert numbers(cup_of(8, colours=True).pair()) == [(1, 5), (6, 2), (3, 7), (8, 4)]
    assert numbers(cup_of(301).pair()) == [(n, n + 150) for n in range(1, 151)]


def test_the_unrated_follow_in_a_drawn_order():
    lines = ["Uma", "Ben 1500", "Vic", "Anna 1900", "Wes", "Xia"]
    orders = {
        tuple(e.player.name for e in tiltyard.new_swiss(lines, seed=seed).players()) for seed in range(20)
    }
    assert {order[:2] for order in orders} == {("Anna", "Ben")}
    assert len(orders) > 5


@pytest.mark.parametrize(("bye", "points"), [(None, 1), (0.5, 0.5), ("0", 0), ("draw", 0.5)])
def test_the_bye_goes_to_the_lowest(bye, points):
    cup = play(cup_of(5, bye=bye), "1-0 1-0")
    assert {row.name: row.points for row in cup.standings()}["Eva"] == points


def test_a_forfeited_game_is_no_meeting():
    cup = play(cup_of(3, rounds=3), "+:-")
    cup.withdraw("Carla")
    assert numbers(cup.pair()) == [(1, 2)]


def test_the_round_that_leaves_no_fourth_is_avoided():
    for rounds, may_be_chosen in ((3, True), (4, False)):
        cup = cup_of(6, rounds=rounds)
        force(cup, (1, 4), (2, 5), (3, 6))
        force(cup, (1, 5), (2, 6), (3, 4))
        for player, bonus in enumerate((6, 3, 0, 3, 0, 6), 1):
            cup.penalise(player, -bonus)
        assert (numbers(cup.pair()) == [(1, 6), (2, 4), (3, 5)]) is may_be_chosen


def test_an_added_round_that_forces_a_rematch_says_so():
    cup = cup_of(6, rounds=3)
    for pairs in ([(1, 4), (2, 5), (3, 6)], [(1, 5), (2, 6), (3, 4)], [(1, 6), (2, 4), (3, 5)]):
        force(cup, *pairs)
    cup.plan_rounds(4)
    assert cup.notices == ["The planned rounds cannot all be played without a rematch or a second bye."]
    with pytest.raises(Refusal, match="too few possible opponents left for"):
        cup.pair()
    cup.pair(allow_rematches=True)
    assert len(cup.notices) == 1
    assert "already met in round" in cup.notices[0]


def tiers(quick, slow):
    return pytest.mark.parametrize(
        "seeds", [range(quick), pytest.param(range(quick, slow), marks=pytest.mark.slow)]
    )


@tiers(3, 40)
@pytest.mark.parametrize("players", range(2, 17))
def test_every_round_up_to_the_most_is_paired(players, seeds):
    for seed in seeds:
        rounds = most_rounds(players)
        cup = play(cup_of(players, rounds=rounds, colours=seed % 2), *[Random(seed)] * rounds)
        assert cup.finished
        assert_no_repeats(cup)


@tiers(2, 30)
@pytest.mark.parametrize("players", range(2, 11))
def test_brute_force_finds_nothing_better(players, seeds):
    for seed in seeds:
        rng = Random(f"{players}/{seed}")
        entrants = [Player(f"P{n}", rng.randint(1000, 2000), club=rng.choice("AB ")) for n in range(players)]
        rounds = rng.choice([most_rounds(players), rng.randint(1, most_rounds(players))])
        options = {
            "colours": seed % 4 > 0,
            "clubs_apart": seed % 3 == 0,
            "points": rng.choice(["1,½,0", "3,1,0"]),
        }
        cup = tiltyard.new_swiss(entrants, rounds=rounds, seed=seed, **options)
        while not cup.finished:
            search = Search(cup.record.state)
            games = cup.pair()
            paired = cup.record.state.rounds[-1]
            assert search.value(paired.boards + [(paired.bye, 0)] * (players % 2)) == search.best()
            assert not search.colours or all(search.white(a, b) in (a, None) for a, b in paired.boards)
            for game in games:
                cup.result(game, rng.choices(["1-0", "=", "0-1", "+:-", "-:-"], [6, 4, 5, 1, 0.3])[0])


@pytest.mark.parametrize("players", [24, 64])
def test_score_differences_are_the_least_possible(players):
    cup, rng = cup_of(players, rounds=7, colours=True), Random(players)
    while not cup.finished:
        table = cup.record.state.crosstable()
        points = table.points()
        graph = networkx.Graph()
        for a, b in combinations(points, 2):
            if all(turn.opponent != b for turn in table.turns[a]):
                graph.add_edge(a, b, weight=(points[a] - points[b]) ** 2)
        play(cup, rng)
        costs = [
            sum((points[a] - points[b]) ** 2 for a, b in pairs)
            for pairs in (cup.record.state.rounds[-1].boards, networkx.min_weight_matching(graph))
        ]
        assert costs[0] == costs[1]


@pytest.mark.parametrize(("players", "rounds"), [(65, 20), (150, 9), (501, 9)])
def test_large_fields_go_down_the_groups(players, rounds):
    cup, rng = cup_of(players, rounds=rounds, colours=True), Random(players)
    for _ in range(rounds):
        points = cup.record.state.crosstable().points()
        boards = play(cup, rng).record.state.rounds[-1].boards
        assert sum(points[a] != points[b] for a, b in boards) <= len(set(points.values())) + 4
    assert_no_repeats(cup)


def test_a_large_field_is_paired_when_only_one_way_is_left():
    cup = cup_of(80)
    cup.keep_apart(*range(41, 81))
    for player in range(1, 41):
        cup.penalise(player, -1 - player % 5)
    assert all(min(game.numbers) <= 40 < max(game.numbers) for game in cup.pair())


def test_nearly_a_round_robin_of_many_is_warned_of():
    assert "round robin" in cup_of(20, rounds=19).notices[0]
    assert cup_of(20, rounds=10).notices == []


@pytest.mark.slow
@pytest.mark.parametrize("players", [17, 20, 26])
def test_beyond_sixteen_the_search_is_limited_but_finds_a_way(players):
    cup = play(cup_of(players, rounds=players - 1), *[Random(players)] * (players - 1))
    assert_no_repeats(cup)


def test_games_in_progress_count_when_a_round_is_added():
    cup = play(cup_of(6, rounds=3), "1-0 1-0 1-0", "= = =")
    cup.pair()
    cup.plan_rounds(4)
    assert "cannot all be played" in cup.notices[0]


def test_a_forfeit_or_a_bye_in_a_full_schedule_disturbs_nothing():
    forfeited, absent = (cup_of(16, rounds=15) for _ in range(2))
    play(forfeited, "+:- " + "1-0 " * 7)
    absent.bye(1)
    play(absent, Random(0))
    assert absent.record.state.rounds[0].boards == [(n, n + 7) for n in range(2, 9)]
    for cup in (forfeited, absent):
        assert play(cup, *[Random(0)] * 14).finished


@tiers(2, 30)
@pytest.mark.parametrize("players", range(9, 17))
def test_forfeits_lead_to_no_dead_end(players, seeds):
    for seed in seeds:
        cup, rng = cup_of(players, rounds=most_rounds(players)), Random(seed)
        while not cup.finished:
            for game in cup.pair():
                cup.result(game, rng.choices(["1-0", "=", "0-1", "+:-"], [10, 10, 10, 1])[0])
        assert cup.round == most_rounds(players)
