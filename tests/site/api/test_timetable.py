"""Courts and times over HTTP."""

from datetime import timedelta

import pytest
from django.utils import timezone

from tests.site.club import Event
from tests.timetables import names
from tiltyard.site.models import Tournament
from tiltyard.site.tournaments.writing import settle


def created(olga, kind, count):
    new = {"format": kind, "name": "By wire", "players": [{"name": name} for name in names(count)]}
    return Event(olga.api("/tournaments", new).json()["id"], olga)


@pytest.mark.parametrize("kind", ["swiss", "round-robin", "cup", "knockout", "stages"])
def test_a_program_plans_before_the_start_and_changes_the_plan(olga, stranger, kind):
    event = created(olga, kind, 6)
    address = f"/tournaments/{event.id}/timetable"
    assert stranger.api(address).json()["code"] == "timetable.none"
    plan = {"courts": ["Centre", "North"], "start": "2127-01-09 10:00", "zone": "Europe/Berlin"}
    assert olga.asks(event, "set_timetable", **plan).json()["changed"]
    assert olga.asks(event, "pair" if kind == "swiss" else "begin").json()["changed"]
    first, *_others, last = stranger.api(address).json()["games"]
    assert (first["court"], first["at"], first["status"]) == ("Centre", "2127-01-09T10:00:00+01:00", "ready")
    assert olga.asks(event, "move_game", game=last["name"], at="2127-01-10T09:00:00Z").json()["changed"]
    assert olga.asks(event, "shift_games", minutes=-10).json()["changed"]
    assert olga.asks(event, "result", fixture=first["key"], result="1-0").json()["changed"]
    own = stranger.api(f"{address}?player={first['seats'][0]['player']}").json()["games"]
    assert (own[0]["at"], own[0]["result"]) == ("2127-01-09T09:50:00+01:00", "1:0")
    assert stranger.api(address).json()["games"][-1]["pinned"]


def test_only_the_staff_change_a_timetable(olga, stranger):
    event = created(olga, "knockout", 4)
    olga.asks(event, "set_timetable", courts=2, queue=True)
    assert stranger.asks(event, "clear_timetable").status_code in (401, 403)
    assert olga.asks(event, "set_timetable", start="soon").json()["code"] == "timetable.time"


def test_the_tick_calls_a_game_when_its_players_have_rested(olga):
    event = created(olga, "knockout", 3)
    address = f"/tournaments/{event.id}/timetable"
    olga.asks(event, "set_timetable", courts=1, queue=True, rest=10)
    olga.asks(event, "begin")
    olga.asks(event, "result", fixture="U1.1", result="1-0")
    assert olga.api(address).json()["playing"] == []
    due = Tournament.objects.get(pk=event.id).next_deadline
    assert timedelta(0) < due - timezone.now() <= timedelta(minutes=10)
    settle(event.id, due)
    assert olga.api(address).json()["playing"] == ["F"]
    assert Tournament.objects.get(pk=event.id).next_deadline is None
