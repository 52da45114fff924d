"""What happens at real events, under both systems."""

from random import Random

import pytest

import tiltyard
from tests.events import cup_of, play
from tiltyard import Player, Refusal
from tiltyard.core.outcomes import Scoring
from tiltyard.formats.swiss.rules import baku

both_systems = pytest.mark.parametrize("system", ["club", "fide"])


def points(cup):
    return {row.name: row.points for row in cup.standings()}


def playing(games):
    return {name for game in games for name in game.players}


def order(cup):
    return [entrant.player.name for entrant in cup.players()]


@both_systems
@pytest.mark.parametrize("missed", [0, 0.5])
def test_a_late_entry_is_slotted_in(system, missed):
    cup = play(cup_of(5, system=system), "1-0 1-0")
    cup.enter("Zoe 1995", missed=missed)
    assert order(cup)[:3] == ["Anna", "Zoe", "Ben"]
    assert points(cup)["Zoe"] == missed
    assert "Zoe" in playing(cup.pair())


@both_systems
def test_withdrawal_and_return(system):
    cup = play(cup_of(8, system=system), Random(1))
    cup.withdraw("Carla")
    before = points(cup)["Carla"]
    assert points(play(cup, Random(2)))["Carla"] == before
    cup.bring_back("Carla")
    assert "Carla" in playing(cup.pair())


def test_withdrawing_with_a_game_open_says_so():
    cup = cup_of(4)
    cup.pair()
    cup.withdraw("Dev")
    assert cup.notices == ["Dev is still on board 2, which needs a result or a forfeit."]


@both_systems
@pytest.mark.parametrize(("worth", "earned"), [(0.5, 1), (0, 0), (1, 3)])
def test_a_requested_bye(system, worth, earned):
    cup = cup_of(7, system=system, points="3,1,0")
    cup.bye("Anna", worth)
    assert playing(cup.pair()) == set(order(cup)) - {"Anna"}
    assert points(cup)["Anna"] == earned


def test_a_bye_for_a_later_round_waits_and_can_be_cancelled():
    cup = cup_of(6)
    cup.bye("Anna", round=2)
    cup.bye("Ben", round=2)
    cup.bye("Ben", None, round=2)
    assert points(play(cup, "= = ="))["Anna"] == 0.5
    cup.pair()
    assert set(cup.record.state.rounds[1].seats) == {2, 3, 4, 5, 6}


def test_fide_numbers_by_rating_title_and_name():
    players = [
        Player("Zed", 2000),
        Player("Ängström", 2000),
        Player("Moe", 2000, title="WIM"),
        Player("Ole", 2000, title="FM"),
        Player("Abe"),
    ]
    assert order(tiltyard.new_swiss(players, system="fide")) == ["Ole", "Moe", "Ängström", "Zed", "Abe"]


@pytest.mark.parametrize(("rounds", "first"), [(3, "Lena"), (4, "Anna")])
def test_a_corrected_rating_renumbers_until_round_four_is_paired(rounds, first):
    cup = play(cup_of(12, system="fide", rounds=6), *[Random(1)] * rounds)
    cup.edit_player("Lena", rating=2500)
    assert order(cup)[0] == first


@pytest.mark.parametrize(("players", "size"), [(10, 6), (161, 82), (8, 4)])
def test_baku_group_a(players, size):
    assert baku.group_a_size(players) == size


@pytest.mark.parametrize(
    ("rounds", "tenths"), [(9, [10, 10, 10, 5, 5]), (7, [10, 10, 5, 5]), (11, [10, 10, 10, 5, 5, 5])]
)
def test_baku_rounds(rounds, tenths):
    assert [given[1] for given in baku.virtual_points([1], rounds, Scoring.of()).values()] == tenths


def test_baku_group_a_ends_with_the_same_person_and_never_enters_the_standings():
    cup = cup_of(10, system="fide", baku=True, rounds=7, first_colour="white")
    assert [game.numbers for game in cup.pair()] == [(1, 4), (5, 2), (3, 6), (7, 9), (10, 8)]
    assert set(points(cup).values()) == {0}
    cup.enter("Above 2100", "Below 1000")
    assert [cup.record.roster[p].name for p in cup.record.state.group_a()] == ["Above", *order(cup)[1:7]]
    assert order(cup)[6] == "Femi"


@both_systems
def test_players_kept_apart(system):
    cup = cup_of(4, system=system, rounds=3)
    cup.keep_apart("Anna", "Carla")
    play(cup, "= =", "= =")
    with pytest.raises(Refusal, match="cannot be paired"):
        cup.pair()
    cup.keep_apart("Carla", "Anna", apart=False)
    assert {"Anna", "Carla"} in [set(game.players) for game in cup.pair()]


def test_a_swap_warns_of_a_rematch_and_needs_open_boards():
    cup = play(cup_of(4), "1-0 1-0")
    cup.pair()
    cup.swap("Ben", "Carla")
    assert cup.notices == ["Ben and Dev already met in round 1.", "Carla and Anna already met in round 1."]
    cup.result(1, "=")
    with pytest.raises(Refusal, match="Board 1 already has a result"):
        cup.swap("Anna", "Ben")


def test_a_swap_with_the_bye():
    cup = cup_of(3)
    cup.pair()
    cup.swap("Anna", "Carla")
    assert (cup.fixtures()[0].players, points(cup)["Anna"]) == (("Carla", "Ben"), 1)


@both_systems
def test_taking_a_round_back(system):
    cup = play(cup_of(8, system=system), Random(1))
    games = cup.pair()
    cup.result(1, "1-0")
    with pytest.raises(Refusal, match="has results"):
        cup.take_back()
    cup.take_back(with_results=True)
    assert cup.pair() == games


@both_systems
def test_a_correction_changes_the_standings_and_not_the_pairings(system):
    cup = play(cup_of(4, system=system, first_colour="white"), "1-0 1-0")
    games = cup.pair()
    cup.result("1.1", "0-1")
    assert (points(cup)["Anna"], points(cup)["Carla"], cup.fixtures()) == (0, 1, games)
    assert "corrected from 1–0" in cup.history()[-1].text


@pytest.mark.parametrize(
    ("result", "expected"),
    [
        ("0-0", (0, 0)),
        ("½-0", (0.5, 0)),
        ("1-0u", (1, 0)),
        ("-:+", (0, 1)),
        ("-:-", (0, 0)),
        ("adjourned", (0.5, 0.5)),
    ],
)
def test_rarer_results(result, expected):
    cup = play(cup_of(2), result)
    assert (points(cup)["Anna"], points(cup)["Ben"]) == expected


def test_an_adjourned_game_lets_the_next_round_be_paired_but_not_the_event_end():
    cup = play(cup_of(4), "adjourned 1-0", "1-0 1-0")
    assert ([game.id for game in cup.fixtures()], cup.winners()) == (["1.1"], [])
    cup.result("1.1", "1-0")
    assert cup.winners() == ["Ben"]


def test_a_penalty():
    cup = play(cup_of(2), "=")
    cup.penalise("Anna", 0.5)
    assert (points(cup), cup.winners()) == ({"Anna": 0, "Ben": 0.5}, ["Ben"])


def test_rounds_are_added_and_dropped():
    cup = play(cup_of(6, rounds=1), "1-0 1-0 1-0")
    assert cup.finished
    cup.plan_rounds(5)
    play(cup, "1-0 1-0 1-0")
    with pytest.raises(Refusal, match="from 1 to 5"):
        cup.plan_rounds(6)
    with pytest.raises(Refusal, match="cannot be dropped"):
        cup.plan_rounds(1)
    cup.finish()
    assert (cup.rounds, cup.finished) == (2, True)


@both_systems
def test_when_players_have_left_the_cause_is_named(system):
    cup = play(cup_of(4, system=system, first_colour="white"), "1-0 1-0")
    cup.withdraw("Ben")
    cup.withdraw("Dev")
    with pytest.raises(Refusal, match="too few possible opponents left for Anna"):
        cup.pair()
    assert playing(cup.pair(allow_rematches=True)) == {"Anna", "Carla"}


def test_what_was_decided_during_a_round_holds_when_it_is_paired_again():
    cup = play(cup_of(7), "1-0 1-0 1-0")
    first = set(cup.pair()[0].players)
    cup.keep_apart(*first)
    cup.enter("Zoe 1500", missed=0.5)
    cup.penalise("Ben", 1)
    with pytest.raises(Refusal, match="build on it: 7, 8 and 9"):
        cup.undo(6)
    cup.take_back()
    games = cup.pair()
    assert first not in [set(game.players) for game in games]
    assert ("Zoe" in playing(games), points(cup)["Zoe"]) == (True, 0.5)
    assert cup.record.state.position().pairing_scores(2)[2] == 0


@pytest.mark.parametrize(("rating", "size"), [(2100, 6), (1951, 6), (1500, 5)])
def test_correcting_the_last_of_group_a_moves_nobody_else_in_or_out(rating, size):
    cup = play(cup_of(12, system="fide", baku=True, rounds=7), Random(1))
    cup.edit_player("Femi", rating=rating)
    assert len(cup.record.state.group_a()) == size


def test_a_late_entry_is_not_misled_by_somebody_out_of_line():
    cup = play(cup_of(12, system="fide", rounds=6), *[Random(1)] * 4)
    cup.edit_player("Anna", rating=1200)
    cup.edit_player("Lena", name="Aaron")
    cup.enter("Zed 1300", "Yul 1985")
    assert (order(cup)[:3], order(cup)[-2:]) == (["Anna", "Ben", "Yul"], ["Aaron", "Zed"])


def test_a_field_that_outgrows_its_rounds_is_told():
    cup = cup_of(4, rounds=2)
    cup.enter("Zoe")
    assert cup.notices == ["With 5 players, it takes 3 rounds to be sure of one clear winner."]


def test_a_penalty_does_not_touch_the_opponents_tiebreaks():
    cup = play(cup_of(4, rounds=3), *["1-0 1-0"] * 3)
    before = cup.standings(tiebreaks="KS,BH,SB")[0]
    cup.penalise("Ben", 1)
    assert cup.standings(tiebreaks="KS,BH,SB")[0] == before
