"""The queue."""

import pytest
import time_machine

import tiltyard
from tests.timetables import START, later, names, queued
from tiltyard.core.refusal import Refusal


@pytest.fixture(autouse=True)
def clock():
    with time_machine.travel(START, tick=False) as traveller:
        yield traveller


@pytest.fixture
def knockout():
    return queued(tiltyard.new_knockout(names(8)), "Centre, North")


def courts(event):
    return {game.court: game.id for game in event.playing()}


def test_a_result_calls_the_next_game_to_its_court_and_an_undo_calls_it_off(knockout):
    knockout.result("U1.2", "1-0")
    assert courts(knockout) == {"Centre": "U1.1", "North": "U1.3"}
    assert [slot.name for slot in knockout.record.called_by(knockout.record.steps[-1])] == ["U1.3"]
    assert knockout.history()[-1].text.endswith("P2x – P7x was called to North.")
    knockout.undo()
    assert courts(knockout) == {"Centre": "U1.1", "North": "U1.2"}


def test_a_round_robin_calls_games_of_later_rounds():
    event = queued(tiltyard.new_round_robin(names(6)), 3)
    event.result("1.1", "1-0")
    assert len(courts(event)) == 2  # its players have just met, and all others are playing
    event.result("1.2", "1-0")
    assert max(game.round for game in event.playing()) > 1


def test_a_game_is_called_when_the_rest_is_over(clock):
    event = queued(tiltyard.new_knockout(names(4)), 2, rest=10)
    event.result("U1.1", "1-0")
    clock.move_to(later(3))
    event.result("U1.2", "1-0")
    assert (courts(event), event.record.next_deadline()) == ({}, later(13))
    assert event.record.settle(later(12), "") == []
    [step] = event.record.settle(later(13), "")
    assert (courts(event), event.record.next_deadline()) == ({"1": "F"}, None)
    with pytest.raises(Refusal, match="Put the game back"):
        event.undo(step.number)
    event.undo()
    assert list(courts(event).values()) == ["U1.2"]


def test_a_game_that_is_put_back_waits_for_one_result_and_a_skipped_one_for_the_staff(knockout):
    knockout.put_back_game("U1.1")
    knockout.skip_game("U1.2")
    assert courts(knockout) == {"Centre": "U1.3", "North": "U1.4"}
    knockout.result("U1.3", "1-0")
    assert courts(knockout)["Centre"] == "U1.1"
    knockout.result("U1.1", "1-0")
    assert courts(knockout) == {"North": "U1.4"}
    knockout.put_back_game("U1.2")
    assert courts(knockout)["Centre"] == "U1.2"


def test_a_call_by_hand_takes_a_court_only_if_it_names_it(knockout):
    with pytest.raises(Refusal, match="No court is free"):
        knockout.call_game("U1.4")
    with pytest.raises(Refusal, match="cannot be played yet"):
        knockout.call_game("F", "north")
    knockout.call_game("U1.4", "north")
    assert knockout.notices == ["Game U1.2 gave up the court, and is back in the queue."]
    knockout.result("U1.1", "1-0")
    assert courts(knockout) == {"Centre": "U1.2", "North": "U1.4"}


def test_a_closed_court_plays_its_game_out(knockout):
    knockout.close_court("North")
    assert courts(knockout)["North"] == "U1.2"
    knockout.result("U1.2", "1-0")
    assert list(courts(knockout)) == ["Centre"]
    knockout.open_court("North")
    assert courts(knockout)["North"] == "U1.3"


def test_a_match_goes_on_at_its_court():
    event = queued(tiltyard.new_knockout(names(8), best_of=3), 2)
    event.result("U1.2", "1-0")
    assert courts(event) == {"1": "U1.1g1", "2": "U1.2g2"}


def test_a_player_with_a_fixed_board_is_called_to_that_court():
    event = queued(tiltyard.new_swiss(names(8), rounds=2), 2)
    event.fix_board("P4x", 2)
    event.pair()
    assert [game.court for game in event.playing() if "P4x" in game.players] == ["2"]


def test_players_who_are_swapped_are_called_afresh():
    event = queued(tiltyard.new_swiss(names(4), rounds=2), 2)
    one, other = event.pair()
    event.swap(one.players[0], other.players[0])
    called = event.record.called_by(event.record.steps[-1])
    assert [slot.fixture.key for slot in called] == [game.key for game in event.fixtures()]
