"""Courts and times on the command line, and their exports."""

import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest
from icalendar import Calendar

from tests.timetables import later, names

PLAN = 'timetable day.json --courts 2 --start "2027-01-09 10:00" --minutes 20 --zone Berlin'


@pytest.fixture
def day(shell):
    Path("names.txt").write_text("\n".join(names(6)))
    shell("new stages day.json --players names.txt --groups 2")
    return shell


def events_in(path):
    return {str(event["uid"]): event for event in Calendar.from_ical(Path(path).read_bytes()).walk("VEVENT")}


def test_json_has_every_game_as_fixtures_gives_it_with_court_and_time(day):
    assert "Winner of group A – Runner-up of group B" in day(PLAN)
    games, fixtures = day.json("timetable day.json"), day.json("fixtures day.json")
    assert (len(games), len(fixtures)) == (9, 6)
    assert all(any(fixture.items() <= game.items() for game in games) for fixture in fixtures)
    assert (games[0]["court"], games[0]["at"]) == ("1", "2027-01-09T10:00:00+01:00")
    assert (games[-1]["key"], games[-1]["numbers"]) == (None, [None, None])
    assert day.json("timetable day.json --shift 5")[0]["at"] == "2027-01-09T10:05:00+01:00"
    assert "Nothing to change" in day("timetable day.json --minutes 20")


def test_a_round_is_followed_by_the_places_of_its_open_games(day):
    day("new swiss night.json --players names.txt")
    day("timetable night.json --courts Stage,Hall --start '2027-01-09 23:20' --break 23:40-00:10")
    assert "Stage" in day("pair night.json")
    day("result night.json 1 1-0")
    day("export night.json round.txt --round 1")
    places = Path("round.txt").read_text("utf-8").partition("Timetable\n")[2].splitlines()
    assert [line.split(" · ")[:2] for line in places] == [
        ["9 Jan 2027, 23:20", "Hall"],
        ["10 Jan 2027, 00:10", "Stage"],
    ]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("", "has no timetable"),
        ("--courts 2", "Give the start"),
        ("--start 10:00", "Give from 1 to 5000 courts"),
        ("--courts 999999999 --queue", "Give from 1 to 5000 courts"),
        ("--courts A,a --queue", "a name of its own"),
        ("--courts 2 --queue --start 10:00", "A queue has no times"),
        ("--courts 2 --start 2027-01-09", "not a date with a time"),
        ("--courts 2 --start '2027-02-30 10:00'", "not a date with a time"),
        ("--courts 2 --start '9999-01-09 10:00'", "not a date with a time"),
        ("--courts 2 --start '2027-03-28 02:30' --zone Berlin", "clocks go forward"),
        ("--courts 2 --start 10:00 --minutes 0", "from 1 to 1440 minutes"),
        ("--courts 2 --start 10:00 --break lunch", "not a break"),
        ("--courts 2 --start 10:00 --break 12:30-1:15", "24-hour clock"),
        ("--courts 2 --start 10:00 --break 13:00-12:00", "must end after it begins"),
        ("--courts 2 --start 10:00 --break 13:00-13:00", "must end after it begins"),
        ("--courts 2 --start 10:00 --day-ends 10:10", "leave no time"),
        ("--courts 2 --start 10:00 --player Nobody", "no player"),
        ("--at 10:00", "--at needs"),
    ],
)
def test_bad_flags_are_refused_and_change_nothing(day, flags, message):
    assert message in day.refused(f"timetable day.json {flags}")


def test_a_queue_shows_who_plays_and_a_result_says_who_is_called(day):
    assert "Now playing, and next" in day("timetable day.json --courts Centre, --queue")
    assert "was called to Centre." in day("result day.json A-1.1 1-0")
    assert "nothing to put in a calendar" in day.refused("export day.json day.ics")


def test_a_calendar_keeps_its_uids_and_users_text_stays_text(day):
    day(PLAN)
    day("edit day.json P1x --name 'Ann; END:VEVENT, \\n'")
    day("export day.json first.ics")
    day("timetable day.json --shift 15")
    day("export day.json second.ics")
    day("export day.json own.ics --player Ann")
    first, second, own = map(events_in, ("first.ics", "second.ics", "own.ics"))
    assert (len(first), len(own)) == (9, 2)
    assert own.keys() < first.keys() == second.keys()
    assert all(second[uid]["sequence"] > event["sequence"] for uid, event in first.items())
    assert min(event.start for event in second.values()) == later(-45)
    assert all("Ann; END:VEVENT," in event["summary"] for event in own.values())


def test_a_workbook_has_the_plan_by_time_court_and_player(day):
    day(PLAN)
    day("export day.json day.xlsx")
    book = openpyxl.load_workbook("day.xlsx")
    assert book.sheetnames[-3:] == ["Timetable", "Courts", "Times by player"]
    assert [row[1] for row in book["Courts"].values][1:] == ["Board 1"] * 5 + ["Board 2"] * 4
    assert [row[0] for row in book["Times by player"].values][1:] == sorted(names(6) * 2)


@pytest.mark.slow
def test_a_result_without_a_timetable_imports_none_of_it(day):
    script = (
        "import sys; from tiltyard.cli.main import tiltyard;"
        "tiltyard(['result', 'day.json', 'A-1.1', '1-0'], standalone_mode=False);"
        "print([name for name in sys.modules if 'core.timetable' in name or 'planned' in name])"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True, text=True)
    assert done.stdout.splitlines()[-1] == "[]"
