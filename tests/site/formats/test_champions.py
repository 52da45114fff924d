"""A knockout on the site whose final is won before third place, and the deadlines typed into its forms."""

from datetime import UTC, datetime, timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.utils import timezone

from tests.site.club import Person, text_of
from tiltyard.formats.brackets.rules.tournament import InBracket
from tiltyard.site.market import checking as market
from tiltyard.site.models import Entry, Tournament
from tiltyard.site.upkeep import check_records, tick


@pytest.fixture(autouse=True)
def _sound(olga):
    yield
    assert [*market.disagreements(), *check_records.disagreements()] == []


@pytest.fixture
def four(olga):
    return [Person(name) for name in "ABCD"]


@pytest.fixture
def event(olga, four, anna):
    """A plays D and B plays C, and Anna has backed A."""
    deadline = (timezone.now() + timedelta(5)).date()
    settings = {"elimination": "single", "seeding": "hand", "third_place": "on", "deadline": deadline}
    event = olga.creates("Cup", kind="knockout", market="on", **settings).joined_by(*four)
    olga.does(event, "begin")
    anna.buys(event, "A", 20)
    for person in four:
        person.mail()
    return event


def places():
    return list(Entry.objects.order_by("player").values_list("rank", flat=True))


def test_the_champion_has_medal_mail_and_payout_at_once_and_the_deadline_passes(
    event, four, anna, time_machine
):
    a, b, c, d = four
    event.won_by(a).won_by(b).won_by(a)
    assert (places(), anna.balance > 1000) == ([1, 2, None, None], True)
    assert a.mail()[-1] == "Cup: You finished in place 1 of 4"
    assert "1 gold medal" in c.sees(f"/members/{a.account.pk}/")
    assert ("You are the champion." in a.sees(event.home), "finish in place 2" in b.sees(event.home)) == (
        True,
        True,
    )
    assert "Cancel the tournament" not in event.organiser.sees(f"{event.home}more/")
    time_machine.move_to(timezone.now() + timedelta(7))
    assert (tick.settle_deadlines(), "against D" in c.sees("/waiting/")) == (0, True)
    event.won_by(d)
    assert (places(), Tournament.objects.get().phase, a.mail()) == ([1, 2, 4, 3], "finished", [])
    assert d.mail()[-1] == "Cup: You finished in place 3 of 4"


@pytest.mark.parametrize("match", ["U1.1", "F"])
def test_medals_and_payouts_go_back_with_the_result_that_gave_them(event, four, olga, anna, match):
    event.won_by(four[0]).won_by(four[1]).won_by(four[0])
    assert olga.asks(event, "correct_result", fixture=match, result=None).status_code == 200
    assert (places(), anna.balance) == ([None] * 4, 980)


def test_a_semifinals_loser_is_told_of_the_match_for_third_place(event, four, anna):
    a, b, _c, d = four
    event.won_by(a)
    waits = "You play for third place, once the other semifinal is decided"
    assert (waits in d.sees(event.home), d.mail()) == (True, [f"Cup: {waits}"])
    assert anna.tries(event, "buy", **anna.purchase(event, "A", 1) | {"player": event.player("D")})
    event.won_by(b).won_by(d)
    assert ("You have won third place." in d.sees(event.home), d.mail()[-1]) == (
        True,
        "Cup: You have won third place",
    )


def test_a_champion_from_before_the_upgrade_is_crowned_by_the_next_tick(event, four, anna, monkeypatch):
    with monkeypatch.context() as as_it_was:
        as_it_was.setattr(InBracket, "champion", None)
        event.won_by(four[0]).won_by(four[1]).won_by(four[0])
    assert (places(), anna.balance) == ([None] * 4, 980)
    import_module("tiltyard.site.migrations.0013_champions_at_once").wake(apps, None)
    assert (tick.settle_deadlines(), tick.settle_deadlines()) == (1, 0)
    assert (places(), anna.balance > 1000) == ([1, 2, None, None], True)


def test_a_changed_champion_is_told_to_the_organiser_with_undo(event, four, olga):
    event.won_by(four[0]).won_by(four[1]).won_by(four[0])
    assert olga.said == ""
    event.won_by(four[1])
    assert "corrected from 1–0. First place now goes to B, instead of A. Undo" in olga.said


def test_the_forms_read_a_date_in_their_time_zone(olga):
    event = olga.creates(kind="knockout", deadline="2099-01-01", zone="America/New_York")
    assert event.record.state.settings.deadline == datetime(2099, 1, 2, 4, 59, tzinfo=UTC)
    olga.does(event, "deadline", deadline="2099-07-01T20:00", zone="Berlin")
    assert "The deadline is now 1 Jul 2099, 20:00 CEST." in olga.said
    assert event.record.state.settings.deadline == datetime(2099, 7, 1, 18, tzinfo=UTC)
    assert olga.tries(event, "deadline", deadline="2099-07-01T20:00", zone="Atlantis") == "zone.unknown"
    cup = olga.creates(kind="cup", starts="2099-01-01", zone="Asia/Dhaka")
    assert cup.record.state.settings.start == datetime(2098, 12, 31, 18, tzinfo=UTC)
    assert 'value="2099-01-01"' in olga.get(f"{cup.home}more/").content.decode()


@pytest.mark.parametrize("kind", ["knockout", "tables"])
def test_a_deadline_that_has_passed_creates_nothing(olga, kind):
    page = olga.post("/tournaments/new/", kind=kind, name="Late", deadline="2020-01-01")
    assert "The deadline has passed" in text_of(page)
    new = {"format": kind, "name": "Late", "settings": {"deadline": "2020-01-01T12:00:00Z"}}
    assert (olga.api("/tournaments", new).json()["code"], Tournament.objects.count()) == ("deadline.past", 0)
