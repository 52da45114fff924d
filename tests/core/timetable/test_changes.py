"""Changes to a plan, by the organiser and by the tournament."""

import json

import pytest
import time_machine

import tiltyard
from tests.timetables import START, check_plan, later, names, places, planned
from tiltyard.api.creating import new_record
from tiltyard.api.tournament import Tournament
from tiltyard.core.entries import Seeding
from tiltyard.core.refusal import Refusal
from tiltyard.files.errors import FileError
from tiltyard.files.record.document import read_record, write_record
from tiltyard.formats.groups.rules.actions import Start
from tiltyard.formats.groups.rules.round_robin import RoundRobin
from tiltyard.formats.groups.rules.settings import RoundRobinSettings


@pytest.fixture(autouse=True)
def clock():
    with time_machine.travel(later(-60), tick=False) as traveller:
        yield traveller


@pytest.fixture
def knockout():
    return planned(tiltyard.new_knockout(names(8)), 2)


def refused(call, *arguments, **named):
    with pytest.raises(Refusal) as caught:
        call(*arguments, **named)
    assert str(caught.value) != caught.value.code
    return caught.value.code


def test_a_game_that_is_moved_onto_another_changes_places_with_it(knockout):
    before = places(knockout)
    knockout.move_game("U1.1", court=2, at="10:20")
    assert places(knockout) == before | {"U1.1": before["U1.4"], "U1.4": before["U1.1"]}
    assert [game.id for game in knockout.timetable() if game.pinned] == ["U1.1"]
    assert knockout.history()[-1].text == "P1x – P8x was moved to Board 2, 9 Jan 2027, 10:20."
    knockout.undo()
    assert places(knockout) == before


def test_later_games_wait_for_one_that_is_moved(knockout):
    knockout.move_game("U1.1", at="12:00")
    assert [places(knockout)[name][1] for name in ("U2.1", "U2.2", "F")] == ["12:20", "10:40", "12:40"]
    knockout.plan_again()
    assert places(knockout)["U1.1"] == ("1", "12:00")
    knockout.unpin_game("U1.1")
    knockout.plan_again()
    assert places(knockout)["F"][1] == "11:00"


def test_a_move_that_cannot_be_is_refused(knockout):
    knockout.set_timetable(breaks="12:00-13:00")
    knockout.pin_game("F")
    knockout.result("U1.1", "1-0")
    assert refused(knockout.move_game, "U2.1", at="10:00") == "timetable.not_then"
    assert refused(knockout.move_game, "U2.1", at="11:20") == "timetable.pin_in_the_way"
    assert refused(knockout.move_game, "F", at="11:50") == "timetable.in_break"
    assert refused(knockout.move_game, "F", court="Centre") == "timetable.no_court"
    assert refused(knockout.move_game, "U1.1", at="14:00") == "timetable.played"
    assert refused(knockout.move_game, "U9.9", at="14:00") == "timetable.no_game"
    assert refused(knockout.skip_game, "F") == "timetable.not_queue"


def test_a_pin_that_cannot_be_kept_is_given_up_with_a_notice(knockout):
    knockout.pin_game("F")
    knockout.close_court(2)
    assert knockout.notices == ["Game F could not stay where it was pinned, and is no longer pinned."]
    assert places(knockout)["F"] == ("1", "12:00")
    assert refused(knockout.close_court, 1) == "timetable.last_court"


def test_a_shift_leaves_played_games_and_breaks_where_they_are(knockout):
    knockout.set_timetable(breaks="11:00-11:30")
    knockout.result("U1.1", "1-0")
    knockout.pin_game("U1.3")
    knockout.shift_games(10)
    assert [at for _court, at in places(knockout).values()] == [
        *("10:00", "10:10", "10:30", "10:30", "11:30", "11:30", "11:50")
    ]
    assert knockout.history()[-1].text == "6 games begin 10 minutes later."
    knockout.shift_games(15, since="11:45")
    assert (places(knockout)["U2.1"][1], places(knockout)["F"][1]) == ("11:30", "12:05")


def test_a_late_start_holds_when_planning_again_and_spares_the_next_day(knockout):
    knockout.set_timetable(day_ends="11:00")
    knockout.shift_games(15)
    assert [f"{game.at:%d %H:%M}" for game in knockout.timetable()[-2:]] == ["09 10:55", "10 10:00"]
    knockout.plan_again()
    assert knockout.timetable()[0].at == later(15)


def test_a_day_under_way_is_planned_again_from_now(knockout, clock):
    clock.move_to(later(22))
    knockout.result("U1.1", "1-0")
    knockout.set_timetable(courts=3)
    assert [game.id for game in knockout.playing()] == ["U1.3", "U1.2"]
    assert [places(knockout)[name][1] for name in ("U1.1", "U1.2", "U1.3", "U1.4")] == [
        *("10:00", "10:00", "10:20", "10:25")
    ]


def test_renaming_the_courts_moves_nothing(knockout):
    knockout.move_game("U1.1", at="12:00")
    knockout.unpin_game("U1.1")
    before = places(knockout)
    knockout.set_timetable(courts="Centre, North")
    new = {"1": "Centre", "2": "North"}
    assert places(knockout) == {name: (new[court], at) for name, (court, at) in before.items()}


def test_an_extra_game_follows_its_match_and_an_undo_takes_it_back(knockout):
    before = places(knockout)
    knockout.result("U1.1", "=")
    assert (places(knockout)["U1.1g2"], places(knockout)["U1.3"]) == (("1", "10:20"), ("1", "10:40"))
    assert "U1.1g2" in [slot.name for slot in knockout.record.moved_by(knockout.record.steps[-1])]
    check_plan(knockout)
    knockout.undo()
    assert places(knockout) == before


def test_a_withdrawal_frees_its_games_and_moves_no_other():
    event = planned(tiltyard.new_round_robin(names(5)), 1)
    before, own = places(event), {game.name for game in event.timetable("P1x")}
    event.withdraw("P1x")
    assert places(event) == {name: place for name, place in before.items() if name not in own}
    event.plan_again()
    assert event.timetable()[5].at == later(100)


def test_a_late_entry_in_a_swiss_gets_a_board_in_every_round_to_come():
    event = planned(tiltyard.new_swiss(names(5), rounds=3), 3)
    for game in event.pair():
        event.result(game, "1-0")
    before = places(event)
    event.enter("Late")
    assert places(event) == before | {"2.3": ("3", "10:20"), "3.3": ("3", "10:40")}


def test_rounds_wait_for_their_own_times():
    event = planned(tiltyard.new_swiss(names(6), rounds=4), 3, zone="Berlin", start="2027-01-09 10:00")
    event.edit_event(round_dates=["2027-01-09", "14:00", "14:10", "2027-01-16"])
    starts = [f"{game.at:%d %H:%M}" for game in event.timetable()[::3]]
    assert starts == ["09 10:00", "09 14:00", "09 14:20", "16 10:00"]


@pytest.mark.parametrize("courts", [3, 8])
def test_a_player_with_a_fixed_board_stays_on_that_court(courts):
    event = planned(tiltyard.new_swiss(names(12), rounds=3, seed=1), courts)
    event.fix_board("P12x", 3)
    for number in range(3):
        games = event.pair()
        if number == 1:
            event.plan_again()
        check_plan(event)
        for game in games:
            event.result(game, "1-0")
    assert [game.court for game in event.timetable("P12x")] == ["3"] * 3


def test_those_who_played_last_in_a_swiss_play_last_again():
    event = planned(tiltyard.new_swiss(names(8), rounds=2, seed=1), 1)
    for game, result in zip(event.pair(), ["=", "=", "1-0", "1-0"], strict=True):
        event.result(game, result)
    event.pair()
    games = event.timetable()
    assert games[4].board != 1
    assert not {*games[2].players, *games[3].players} & {*games[4].players, *games[5].players}


@pytest.mark.parametrize(("seeding", "first"), [(Seeding.RATING, "P"), (Seeding.LOT, "Number")])
def test_a_plan_made_before_the_start_follows_the_entries_and_outlasts_the_draw(seeding, first):
    event = Tournament(new_record(RoundRobin, RoundRobinSettings(seeding=seeding), names(3), "", 1))
    planned(event, 2).enter("Pat")
    games, before = event.timetable(), places(event)
    assert [(game.key, game.players[0][: len(first)]) for game in games] == [(None, first)] * 6
    assert games[-1].at == later(40)
    event._act(Start())
    assert places(event) == before
    assert {game.key for game in event.timetable()} == {game.key for game in event.fixtures()}


def test_a_pyramid_has_no_timetable():
    assert refused(planned, tiltyard.new_pyramid(names(4), zone="UTC"), 2) == "timetable.no_rounds"


def test_a_timetable_can_be_cleared_and_brought_back(knockout):
    before = places(knockout)
    knockout.clear_timetable()
    assert refused(knockout.timetable) == "timetable.none"
    knockout.result("U1.1", "1-0")
    knockout.undo(knockout.record.version - 1)
    assert places(knockout) == before


def test_opening_a_file_never_plans(knockout, monkeypatch):
    monkeypatch.setattr("tiltyard.core.timetable.plan_changes.plan", None)
    assert places(Tournament(read_record(write_record(knockout.record)))) == places(knockout)
    assert b"timetable" not in write_record(tiltyard.new_knockout(names(4)).record).lower()


@pytest.mark.parametrize(
    "fact",
    [
        {"fact": "TimetableSet", "settings": {"courts": []}},
        {"fact": "TimetableSet", "settings": {"courts": ["1"], "breaks": [{"begin": 0, "end": 9999}]}},
        {"fact": "GamePinned", "game": "F", "players": [99]},
        {"fact": "Booked", "bookings": [{"game": "F", "court": "a\nb", "at": START.isoformat()}]},
        {"fact": "Booked", "bookings": [{"game": "F", "court": "1", "at": "8999-01-01T00:00Z"}]},
    ],
)
def test_a_damaged_timetable_is_refused(knockout, fact):
    document = json.loads(write_record(knockout.record))
    document["steps"][-1]["facts"].append(fact)
    with pytest.raises(FileError, match="Step 3 does not fit"):
        read_record(json.dumps(document).encode())
