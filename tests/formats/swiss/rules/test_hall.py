"""A Swiss in its hall: the numbers of its boards, the times of its rounds, and its clock."""

import pytest

from tests.formats.swiss.rules.test_drafting import finish_round, swiss, told
from tiltyard.api import Refusal, import_trf, load
from tiltyard.core.round_times import round_start


def numbers(cup):
    return {name: fixture.board for fixture in cup.fixtures() for name in fixture.players}


def test_results_history_and_refusals_name_boards_by_their_numbers(tmp_path):
    cup = swiss(first_board=101)
    assert [(f.id, f.board) for f in cup.pair()] == [(str(n), n) for n in range(101, 105)]
    cup.result(102, "1-0")
    assert "board 102" in told(cup)
    with pytest.raises(Refusal, match="no game on board 2"):
        cup.result(2, "1-0")
    with pytest.raises(Refusal, match="101, 103 and 104"):
        cup.pair()
    cup.save(tmp_path / "cup.json")
    assert load(tmp_path / "cup.json").results() == cup.results()


def test_a_fixed_board_holds_in_every_round_and_the_others_close_up():
    cup = swiss()
    cup.fix_board("H", 1), cup.fix_board("A", 9)
    with pytest.raises(Refusal, match="already the fixed board of H"):
        cup.fix_board("B", 1)
    for _round in range(3):
        cup.pair()
        assert (numbers(cup)["H"], numbers(cup)["A"]) == (1, 9)
        assert [fixture.board for fixture in cup.fixtures()] == [1, 2, 3, 9]
        finish_round(cup)
    cup.pair(boards=[("A", "H")], anyway=True)
    assert (numbers(cup)["A"], sorted({*numbers(cup).values()})) == (1, [1, 2, 3, 4])


def test_a_round_is_renumbered_only_until_it_is_under_way():
    cup = swiss()
    keys = {fixture.key for fixture in cup.pair()}
    cup.fix_board("H", 1)
    assert (numbers(cup)["H"], {fixture.key for fixture in cup.fixtures()}) == (1, keys)
    cup.result(2, "1-0")
    with pytest.raises(Refusal, match="later steps build on it"):
        cup.undo(cup.record.version - 1)
    cup.change_settings(first_board=11)
    assert cup.notices == ["Round 1 is under way, so its boards keep their numbers."]
    assert [fixture.board for fixture in cup.fixtures()] == [1, 3, 4]
    finish_round(cup)
    assert [fixture.board for fixture in cup.pair()] == [1, 11, 12, 13]


def test_a_swap_and_a_late_game_leave_a_player_at_their_board():
    cup = swiss(9)
    cup.fix_board("H", 2), cup.fix_board("I", 7)
    cup.pair()
    before = numbers(cup)
    cup.swap("H", "A")
    assert (numbers(cup)["H"], numbers(cup)["A"], numbers(cup)["B"]) == (2, 1, before["B"])
    cup.enter("Zoe")
    assert cup.pair_late("Zoe").board == 7


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("2027-01-09 10:00", "2027-01-09 10:00"),
        ("9.1.2027, 9:30", "2027-01-09 09:30"),
        ("2027-01-09T14:30:00+01:00", "2027-01-09 14:30"),
        ("9 Jan 2027 2:30 pm", "2027-01-09 14:30"),
        ("12:05 am", "00:05"),
        ("2027-01-09", "2027-01-09"),
    ],
)
def test_a_round_keeps_its_time(typed, kept):
    cup = swiss()
    cup.edit_event(round_dates=[typed])
    assert cup.record.event.round_dates == (kept,)


@pytest.mark.parametrize("typed", ["2027-01-09 25:00", "10:75", "14:00 pm"])
def test_an_impossible_time_is_refused(typed):
    with pytest.raises(Refusal, match="no such time of day"):
        swiss().edit_event(round_dates=[typed])


def test_times_come_back_from_a_report(tmp_path):
    cup = swiss(system="fide")
    cup.edit_event(start_date="2027-01-09", round_dates=["10:00", "14:30", "2027-01-10", "15:00"])
    cup.pair(), finish_round(cup)
    cup.export(tmp_path / "cup.trf")
    dates = next(line for line in (tmp_path / "cup.trf").read_text().splitlines() if line.startswith("132"))
    assert dates.split() == ["132", "27/01/09", "27/01/09", "27/01/10", "27/01/10"]
    expected = ("2027-01-09 10:00", "2027-01-09 14:30", "2027-01-10", "2027-01-10 15:00")
    assert import_trf(tmp_path / "cup.trf").record.event.round_dates == expected
    assert tuple(str(round_start(cup.record.event, n)) for n in range(1, 6)) == (*expected, "")


def test_the_clock_belongs_to_the_round_that_is_being_played():
    cup = swiss()
    cup.pair()
    with pytest.raises(Refusal, match="Say how long"):
        cup.start_clock()
    cup.change_settings(round_minutes=50)
    assert cup.record.state.round_clock() == (1, 50, None)
    cup.start_clock(20)
    assert cup.record.state.round_clock() == (1, 20, cup.record.steps[-1].at)
    cup.stop_clock()
    assert cup.record.state.round_clock() == (1, 50, None)
    cup.start_clock(), finish_round(cup)
    assert cup.record.state.round_clock() is None
    cup.pair()
    assert cup.record.state.round_clock() == (2, 50, None)
