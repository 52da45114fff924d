from random import Random

import pytest

import tiltyard
from tests.events import NAMES
from tests.files.trf.lines import SAMPLES, player, sample, written
from tiltyard import FileError, RoundRobinTournament

RESUMED = sample("round-robin-resumed")
ALL_THREE = [player(1, "", "2 w 1", "3 b 1"), player(2, "3 w 1", "1 b 0"), player(3, "2 b 0", "", "1 w 0")]


def imported(folder, *lines, **options):
    return tiltyard.import_trf(written(folder, "092 Round Robin", *lines), **options)


def waiting(league):
    return [game.numbers for game in league.fixtures()]


def played_out(league, games=1000):
    rng, order = Random(1), []
    while len(order) < games and (fixtures := league.fixtures()):
        order.append((fixtures[0].round, fixtures[0].numbers))
        league.result(fixtures[0], rng.choice(["1-0", "=", "0-1"]))
    return order


def points(league):
    return {row.number: row.points for row in league.standings()}


@pytest.mark.parametrize("system", [None, "fide"])
def test_a_round_robin_named_only_in_words_is_ranked_as_one(system):
    league = tiltyard.import_trf(SAMPLES / "round-robin-092.trf", system=system)
    assert (type(league), league.notices) == (RoundRobinTournament, [])
    assert [row.name for row in league.standings()[:3]] == ["Ben Ostrow", "Eli Brook", "Dov Fenn"]
    assert list(league.standings()[0].tiebreaks) == ["DE", "WIN", "SB", "KS"]


def test_an_unfinished_one_goes_on_by_the_table_and_keeps_the_colours_played(tmp_path):
    tiltyard.import_trf(SAMPLES / "round-robin-resumed.trf").save(tmp_path / "league.json")
    league = tiltyard.load(tmp_path / "league.json")
    assert waiting(league) == [(2, 6), (3, 1), (4, 5)]
    league.undo()
    assert waiting(league) == [(6, 4), (3, 5), (1, 2)]  # the table has 5-3


@pytest.mark.parametrize(
    ("players", "options", "games"),
    [
        (6, {}, 0),
        (5, {}, 3),
        (5, {"cycles": 2}, 2),
        (4, {"cycles": 2, "points": "3,1,0", "tiebreaks": "SB,WIN"}, 7),
        (4, {"cycles": 3}, 1),
        (6, {"table": "kiba"}, 1),
        (2, {"cycles": 4}, 1),
    ],
)
def test_our_own_report_goes_on_as_the_event_would_have(tmp_path, players, options, games):
    league = tiltyard.new_round_robin(NAMES[:players], **options)
    played_out(league, games)
    league.export(tmp_path / "league.trf")
    again = tiltyard.import_trf(tmp_path / "league.trf")
    assert again.notices == []
    assert (played_out(again), again.standings()) == (played_out(league), league.standings())


def test_a_schedule_of_its_own_survives_another_export(tmp_path):
    league = tiltyard.import_trf(written(tmp_path, *RESUMED[3:], "192 BERGER_ROUNDROBIN_G2"))
    league.export(tmp_path / "again.trf")
    order = played_out(league)
    assert played_out(tiltyard.import_trf(tmp_path / "again.trf")) == order
    # Berger's code, unlike FIDE's, does not turn the last two rounds of the first cycle.
    assert [numbers for number, numbers in order if number == 4] == [(6, 5), (1, 4), (2, 3)]


def test_numbers_drawn_apart_from_the_start_numbers_are_noted(tmp_path):
    league = imported(
        tmp_path, player(1, "2 w 1"), player(2, "1 b 0"), player(3, "4 b ="), player(4, "3 w =")
    )
    assert "remaining rounds were worked out" in league.notices[0]
    assert len({frozenset(numbers) for _round, numbers in played_out(league)} - {frozenset({1, 2})}) == 4


def test_a_game_that_the_file_lacks_is_still_to_be_played(tmp_path):
    league = imported(tmp_path, player(1, "4 w 1"), player(2), player(3), player(4, "1 b 0"))
    assert waiting(league) == [(2, 3)]
    assert league.notices == [
        "The file lacks these games, so they are still to be played: Player 2 – Player 3."
    ]


def test_a_postponed_game_does_not_hold_up_the_round_that_the_event_has_reached(tmp_path):
    lines = [player(1, "4 w 1", "2 w 1"), player(2, "3 w  ", "1 b 0")]
    league = imported(tmp_path, *lines, player(3, "2 b  ", "4 b ="), player(4, "1 b 0", "3 w ="))
    assert waiting(league) == [(2, 3), (2, 4), (3, 1)]


def test_a_bye_in_place_of_a_game_is_a_forfeit_and_a_lasting_absence_a_withdrawal(tmp_path):
    gone = player(3, *["0000 - Z"] * 3)
    league = imported(tmp_path, player(1, "4 w 1"), player(2, "0000 - +"), gone, player(4, "1 b 0"))
    assert league.notices == ["Absent from every coming round, and so withdrawn: Player 3."]
    assert (points(league), waiting(league)) == ({1: 2, 2: 1, 3: 0, 4: 1}, [(1, 2)])


def test_a_rest_is_no_withdrawal_and_scores_nothing(tmp_path):
    lines = [player(1, "U", "2 w 1"), player(2, "3 w 1", "1 b 0", "0000 - Z"), player(3, "2 b 0", "U")]
    league = imported(tmp_path, *lines)
    assert (points(league), waiting(league)) == ({1: 1, 2: 1, 3: 0}, [(3, 1)])
    assert league.notices == [
        "The file gives points for the round in which a player rests. Here it scores nothing."
    ]


def test_a_finished_one_keeps_its_penalties_and_an_unfinished_one_says_that_it_cannot(tmp_path):
    penalty = "299          -1.5    1    1"
    finished = imported(tmp_path, *ALL_THREE, penalty)
    assert (points(finished)[1], finished.standings()[0].number) == (0.5, 2)
    assert "ranked as a round robin" in finished.notices[0]
    unfinished = imported(tmp_path, player(1), player(2, "3 w 1"), player(3, "2 b 0"), penalty)
    assert unfinished.notices[0].endswith("those in the file are left out: Player 1.")


def test_a_play_off_is_ranked_but_nothing_more_is_paired(tmp_path):
    lines = [player(1, "4 w 1", "2 w =", "3 b 1", "2 b 1"), player(2, "3 w 1", "1 b =", "4 w 1", "1 w 0")]
    lines += [player(3, "2 b 0", "4 b =", "1 w 0"), player(4, "1 b 0", "3 w =", "2 b 0")]
    league = imported(tmp_path, *lines)
    assert (league.rounds, points(league)[1], "BH" in league.standings()[0].tiebreaks) == (4, 3.5, False)
    assert league.notices[0].endswith("but no further round is planned.")


def test_a_total_of_rounds_gives_the_cycles_or_contradicts_the_system(tmp_path):
    assert imported(tmp_path, *ALL_THREE, rounds=6).rounds == 6
    with pytest.raises(FileError, match="6 players takes 5 rounds, but the total of rounds is 4"):
        imported(tmp_path, *RESUMED[3:], "XXR 4")
