"""A site's own Elo seeds a member, but is never their rating in a report to FIDE."""

import json
from importlib import import_module

import pytest
from django.apps import apps

import tiltyard
from tests.site.club import Person, chess
from tests.site.tournaments.test_entering import upload
from tiltyard.files.trf.reading import read_report
from tiltyard.site.models import Entry, Rating
from tiltyard.site.pages.tournaments import screens
from tiltyard.site.people.deleting import delete_account
from tiltyard.site.tournaments import live

GIVEN = {"Walter": 2100, "Anna": None, "Ben": None}


@pytest.fixture
def event(olga, anna, ben, request):
    """Walter's rating is the organiser's. Anna and Ben came with the site's."""
    for person, value in ((anna, 1916), (ben, 1784)):
        Rating.objects.create(title=chess(), account=person.account, value=value, games=3)
    kind = getattr(request, "param", "swiss")
    made = olga.creates(kind=kind, players="Name,Rating,Games\nWalter,2100,40").joined_by(anna, ben)
    olga.does(made, "pair" if kind == "swiss" else "begin", round=1)
    return made


def rated_in(report):
    return {player.name: player.rating for player in read_report(report.decode()).players.values()}


def reported(person, home, **params):
    return rated_in(person.get(f"{home}export/", **{"as": "trf"}, **params).content)


def reported_from(record, tmp_path):
    (tmp_path / "cup.json").write_bytes(record)
    tiltyard.load(tmp_path / "cup.json").export(tmp_path / "cup.trf")
    return rated_in((tmp_path / "cup.trf").read_bytes())


def unmarked(record):
    """As release 0.1.0 wrote it."""
    document = json.loads(record)
    for player in document["players"]:
        player.pop("site_rating", None)
    return json.dumps(document).encode()


@pytest.mark.parametrize("event", ["swiss", "round-robin"], indirect=True)
def test_it_is_in_no_report_by_any_way(event, olga, stranger, tmp_path):
    assert "1916" in stranger.sees(f"{event.home}players/")
    for person in (olga, stranger):
        assert [reported(person, event.home, trf=trf) for trf in ("26", "x", "16")] == [GIVEN] * 3
        assert reported_from(person.get(f"{event.home}record/").content, tmp_path) == GIVEN
    report = olga.get(f"{event.home}export/", **{"as": "trf"})
    assert b"072 1\r" in report.content
    assert "Anna%20and%20Ben" in report["X-Notes"]


def test_only_a_rating_that_the_organiser_gives_is_reported(event, olga):
    anna, ben = event.player("Anna"), event.player("Ben")
    olga.does(event, "edit_player", player=anna, name="Anna", rating=1916, fide_id="123")
    olga.asks(event, "edit_player", player=ben, federation="GER")
    assert reported(olga, event.home) == GIVEN
    olga.does(event, "edit_player", player=anna, name="Anna", rating=1916, official="on")
    olga.does(event, "edit_player", player=ben, name="Ben", rating=1650)
    assert reported(olga, event.home) == {"Walter": 2100, "Anna": 1916, "Ben": 1650}


def test_a_deleted_members_rating_stays_the_sites(event, olga, anna, tmp_path):
    delete_account(anna.account)
    expected = {"Walter": 2100, f"Former member {anna.account.pk}": None, "Ben": None}
    assert reported(olga, event.home) == expected
    assert reported_from(unmarked(olga.get(f"{event.home}record/").content), tmp_path) == expected


def test_what_an_earlier_release_stored_is_told_apart_too(event, olga, tmp_path):
    olga.does(event, "edit_player", player=event.player("Anna"), name="Berg, Anna", rating=1916)
    olga.does(event, "edit_player", player=event.player("Ben"), name="Ben", rating=1650)
    olga.does(event, "enter", players="Name,Rating,Games\nXenia,1500,9")
    expected = {"Walter": 2100, "Berg, Anna": None, "Ben": 1650, "Xenia": 1500}
    record = unmarked(olga.get(f"{event.home}record/").content)
    assert reported_from(record, tmp_path) == expected

    uploaded = upload(other := Person("Otto"), record, "cup.json")["Location"]
    for entry in Entry.objects.all():
        entry.details.pop("site_rating", None)
        entry.save()
    import_module("tiltyard.site.migrations.0016_site_ratings").mark_site_ratings(apps, None)
    live.held.clear()
    screens.cache.clear()
    assert reported(olga, event.home) == reported(other, uploaded) == expected
