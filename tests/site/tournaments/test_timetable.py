"""Courts and times on the site: who may change them, what members are told, and the calendar feeds."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone
from icalendar import Calendar

from tests.site.club import names
from tiltyard.screens.timetable.forms import FORMS
from tiltyard.site.models import Account
from tiltyard.site.people.deleting import delete_account

DAY = (timezone.now() + timedelta(days=3)).date()
DATE = f"{DAY.day} {DAY:%b %Y}"
TIMES = {"mode": "times", "courts": "Stage", "start": f"{DAY}T10:00", "minutes": 30, "zone": "Europe/Berlin"}


@pytest.fixture
def day(duel, olga, anna):
    olga.does(duel, "set_timetable", **TIMES)
    return duel


def games_at(reader, address):
    answer = reader.client.get(address)
    assert (answer.status_code, answer["Content-Type"]) == (200, "text/calendar; charset=utf-8")
    return Calendar.from_ical(answer.content).walk("VEVENT")


def feed_of(member):
    member.post("/account/calendar/")
    return re.search(r"/calendar/\w+\.ics", member.sees("/account/calendar/"))[0]


def test_only_the_staff_change_a_timetable_or_have_one_planned(day, anna, stranger):
    for form in FORMS.keys() - {"result_on_court"}:
        assert anna.tries(day, form, **TIMES) == "access.denied", form
    for reader in (anna, stranger):
        assert "Play ends" not in reader.sees(f"{day.home}timetable-preview/", **TIMES)
        assert "10:00 Stage" in reader.sees(f"{day.home}timetable/")
    assert "Play ends at 10:30" in day.organiser.sees(f"{day.home}timetable-preview/", **TIMES)


def test_a_players_result_from_the_timetable_is_only_a_report(day, anna):
    key = day.game_of(anna).fixture.key
    anna.does(day, "result_on_court", entry=f"{key} {day.win_for(anna)}")
    assert day.game_of(anna).open


def test_the_mail_about_a_new_game_and_the_home_page_have_its_court_and_time(olga, anna, ben):
    event = olga.creates().joined_by(anna, ben)
    olga.does(event, "set_timetable", **TIMES)
    anna.mail()
    event.pair()
    told = f"Round 1: you play Ben. Stage, {DATE}, 10:00"
    assert anna.mail() == [f"Club night: {told}"]
    assert told in anna.sees("/")
    assert told in anna.sees(event.home)


def test_a_move_is_mailed_unless_the_game_is_about_to_begin(day, olga, anna):
    assert anna.mail() == [f"Club night: Round 1: Stage, {DATE}, 10:00"]
    name = day.record.overview().games[0].name
    olga.does(day, "move_game", game=name, at="15:00")
    assert anna.mail() == [f"Club night: Round 1: Stage, {DATE}, 15:00"]
    soon = timezone.now() + timedelta(minutes=30)
    olga.does(day, "move_game", game=name, at=soon.isoformat())
    olga.does(day, "shift_games", minutes=10)
    assert anna.mail() == []


def test_a_players_feed_follows_a_move_and_outlasts_the_timetable(day, olga, stranger):
    address = f"{day.home}calendar/{day.player('Anna')}.ics"
    assert address in stranger.sees(f"{day.home}player/", player=day.player("Anna"))
    [before] = games_at(stranger, address)
    olga.does(day, "shift_games", minutes=45)
    [after] = games_at(stranger, address)
    assert (after["uid"], after.start - before.start) == (before["uid"], timedelta(minutes=45))
    olga.does(day, "clear_timetable")
    assert games_at(stranger, address) == []
    assert stranger.get(f"{day.home}calendar/99.ics").status_code == 404


def test_a_players_feed_is_as_private_as_its_tournament(day, olga, stranger):
    player = day.player("Anna")
    address = f"{day.home}calendar/{player}.ics"
    olga.does(day, "audience", audience="members")
    assert stranger.get(address).status_code == 302
    assert address not in olga.sees(f"{day.home}player/", player=player)
    olga.does(day, "audience", audience="link")
    assert stranger.get(address).status_code == 404
    [(with_secret, secret)] = re.findall(
        rf"({address}\?secret=(\w+))", olga.sees(f"{day.home}player/", player=player)
    )
    [game] = games_at(stranger, with_secret)
    assert secret not in game["url"]
    olga.does(day, "new_link")
    assert stranger.client.get(with_secret).status_code == 404


def test_a_members_feed_has_their_own_games_in_all_their_tournaments(day, olga, anna, stranger):
    other = olga.creates("Blitz", players=names(3)).joined_by(anna).pair()
    olga.does(other, "set_timetable", **TIMES)
    olga.does(other, "audience", audience="link")
    address = feed_of(anna)
    games = games_at(stranger, address)
    assert len({game["uid"] for game in games}) == 2
    assert all("Anna" in game["summary"] for game in games)
    assert games_at(stranger, feed_of(olga)) == []
    olga.does(other, "cancel")
    assert len(games_at(stranger, address)) == 1


@pytest.mark.parametrize("end", ["renewed", "switched off", "deleted"])
def test_the_address_of_a_members_feed_can_be_ended(anna, stranger, end):
    assert Account.objects.get(name="Anna").calendar_secret is None
    address = feed_of(anna)
    assert games_at(stranger, address) == []
    if end == "renewed":
        assert games_at(stranger, feed_of(anna)) == []
    elif end == "switched off":
        anna.post("/account/calendar/", off=1)
    else:
        delete_account(Account.objects.get(name="Anna"))
    assert stranger.get(address).status_code == 404
