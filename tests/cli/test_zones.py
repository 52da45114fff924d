"""On the command line and in Python, times are meant as the computer's clock shows them."""

import time
from datetime import UTC, date, datetime
from pathlib import Path

import pytest
import time_machine
import tzlocal

import tiltyard
from tests.events import NAMES

AFTERNOON = datetime(2027, 3, 12, 20, tzinfo=UTC)
"""15:00 in New York, two days before its clocks go forward."""


@pytest.fixture
def move_to(monkeypatch):
    def move(zone):
        monkeypatch.setenv("TZ", zone)
        time.tzset()
        monkeypatch.setattr(tzlocal.unix, "_cache_tz", None)

    with time_machine.travel(AFTERNOON.timestamp(), tick=False):
        move("America/New_York")
        yield move
    monkeypatch.undo()
    time.tzset()


@pytest.fixture(autouse=True)
def _names(shell, move_to):
    Path("names.txt").write_text("\n".join(NAMES[:4]))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("2027-03-12", "2027-03-13T04:59Z"),
        (date(2027, 3, 14), "2027-03-15T03:59Z"),
        ("2027-03-12 19:30", "2027-03-13T00:30Z"),
        (datetime(2027, 3, 12, 19, 30), "2027-03-13T00:30Z"),  # noqa: DTZ001
        ("2027-03-12 21:00 UTC", "2027-03-12T21:00Z"),
        ("2027-03-12 23:00+02:00", "2027-03-12T21:00Z"),
    ],
)
def test_a_deadline_is_in_the_computers_zone_unless_it_names_another(typed, meant):
    assert tiltyard.new_knockout(NAMES[:4], deadline=typed).deadline == datetime.fromisoformat(meant)


def test_an_evening_final_is_played_and_its_deadline_is_shown_as_it_was_typed(shell, move_to):
    shell("new knockout t.json --players names.txt --deadline 2027-03-12")
    assert "12 Mar 2027, 23:59 EST" in shell("settings t.json")
    with time_machine.travel(datetime(2027, 3, 13, 2, tzinfo=UTC).timestamp()):
        assert "Anna wins the tournament" in shell("result t.json U1.1 1-0 U1.2 1-0 F 1-0")
    move_to("Europe/Berlin")
    assert "13 Mar 2027, 05:59 CET" in shell("settings t.json")


@pytest.mark.parametrize("kind", ["knockout", "tables --title Azul:2-4"])
def test_a_deadline_that_has_passed_is_refused(shell, kind):
    new = f"new {kind} t.json --players names.txt"
    assert "The deadline has passed" in shell.refused(f"{new} --deadline '2027-03-12 14:59'")
    shell(f"{new} --deadline '2027-03-12 15:01'")
    assert "The deadline has passed" in shell.refused("deadline t.json 2027-03-11")


def test_a_new_pyramid_takes_the_computers_zone_and_keeps_it(shell, move_to):
    assert "America/New_York" in shell("new pyramid t.json --players names.txt")
    assert "Asia/Dhaka" in shell("new pyramid u.json --players names.txt --zone Dhaka")
    move_to("Europe/Berlin")
    shell("settings t.json --game Bao")
    assert "America/New_York" in shell("settings t.json")


def test_a_computer_whose_zone_has_no_name_asks_for_one(shell, move_to):
    move_to("XYZ5")
    assert "Give the zone, like Europe/Berlin" in shell.refused("new pyramid t.json --players names.txt")
    assert tiltyard.new_knockout(NAMES[:4], deadline="2027-03-12 19:00").deadline.hour == 0
