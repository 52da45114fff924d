"""Tournaments that are only for the site's members, or for those with their link."""

import re

import pytest
from django.test import Client
from django.urls import get_resolver, reverse

from tests.site.club import Board, Event, Person, bao, text_of, title
from tests.site.serving import link_in
from tests.site.tournaments.test_entering import upload
from tiltyard.site.api.routes import api
from tiltyard.site.models import Mail, OnlineGame, Recorded, Tournament
from tiltyard.site.pages.tournaments import screens

NAME = "Hush"


def link_of(event):
    return event.organiser.api(f"/tournaments/{event.id}").json()["url"]


def secret_of(event):
    return link_of(event).partition("?secret=")[2]


def can_see(person, event):
    return person.get(event.home).status_code == 200


@pytest.fixture
def mia(olga):
    """A member who has nothing to do with it."""
    return Person("Mia")


@pytest.fixture
def event(olga, anna):
    return olga.creates(NAME, players="Walter\nXenia\nYuri", audience="link", market="on")


@pytest.fixture
def played(admin, anna, ben):
    """Two finished and rated tournaments: one with a game played here, and one with a recorded game."""
    online = admin.creates(NAME, title=bao().pk, clock="per_move", per_move=7, market="on")
    online.joined_by(anna, ben).pair()
    board = Board(OnlineGame.objects.get().pk, anna, ben).moves("A6<", "a5<")
    ben.does(board, "resign")
    azul = title("Azul", 2, 4)
    new = {"format": "tables", "name": NAME, "settings": {"pool": [azul.pk]}}
    tables = Event(admin.api("/tournaments", new).json()["id"], admin).joined_by(anna, ben)
    assert admin.asks(tables, "begin").status_code == 200
    assert anna.records(azul, {"Anna": 7, "Ben": 3}).json()["tournament"] == tables.id
    return online, tables


def own_addresses(event):
    """Every route that names the tournament or a game, on the pages and in the API."""
    ids = {"tournament": event.id, "game": OnlineGame.objects.get().pk, "played": Recorded.objects.get().pk}
    for route in get_resolver().url_patterns:
        if ids.keys() & (params := getattr(route.pattern, "converters", {})).keys():
            address = reverse(
                route.name,
                kwargs={name: ({"ticket": 1, "player": 1} | ids).get(name, "standings") for name in params},
            )
            yield route.callback.rule.methods[0], f"{address}?as=csv"
    for address, operations in api.get_openapi_schema()["paths"].items():
        if "{id}" in address and (id_ := ids.get(address.split("/")[3].removesuffix("s"))):
            for method in operations:
                for spelt in (id_, f"+{id_}", f"{id_}.0"):
                    yield method.upper(), address.format(id=spelt, player=1)


def what_lists_show(person, anna, events):
    member, online = anna.account.pk, events[0].id
    pages = {
        "/": NAME,
        "/tournaments/": NAME,
        "/tournaments/?q=hus": NAME,
        "/games/": "Anna",
        f"/games/?tournament={online}": NAME,
        f"/games/?member={member}": "Ben",
        "/played/": "Azul",
        f"/played/?member={member}": "Azul",
    }
    profile = person.sees(f"/members/{member}/")
    lists = ["/tournaments", "/tournaments?q=hus", "/games", f"/games?tournament={online}", "/played"]
    return {
        **{
            a: word in text_of(person.client.get(a)).partition("Log out")[2 * bool(person.name)]
            for a, word in pages.items()
        },
        **{word: word in profile for word in (NAME, "gold medal", "Won against Ben")},
        **{address: person.api(address).json()["count"] > 0 for address in lists},
    }


@pytest.mark.slow
@pytest.mark.parametrize("audience", ["members", "link"])
def test_nothing_of_it_shows_anywhere_to_an_outsider(played, admin, anna, mia, stranger, audience):
    assert all(what_lists_show(stranger, anna, played).values())
    for event in played:
        admin.does(event, "audience", audience=audience)
    addresses = list(own_addresses(played[0]))
    assert len(addresses) > 60
    for person in (stranger, mia) if audience == "link" else (stranger,):
        assert [place for place, shown in what_lists_show(person, anna, played).items() if shown] == []
        token = {"Authorization": f"Bearer {person.token}"} if person.token else {}
        for method, address in addresses:
            answer = person.client.generic(method, address, "{}", "application/json", headers=token)
            to_login = answer.get("Location", "").startswith("/account/login/")
            unknown = audience == "link" or address.startswith("/embed/")
            refused = 403 if "/ticket/1/" in address else 404 if unknown else 401  # as for any unknown ticket
            assert to_login or answer.status_code == refused, (method, address)
            assert NAME not in text_of(answer)
    for person in (anna, admin) if audience == "link" else (anna, admin, mia):
        assert [place for place, shown in what_lists_show(person, anna, played).items() if not shown] == []
        assert person.api(f"/tournaments/{played[1].id}/arena").status_code == 200
    again = mia.get("/played/new/", again=Recorded.objects.get().pk)
    assert again.status_code == (404 if audience == "link" else 200)
    assert "1816" in stranger.sees(f"/ratings/{bao().pk}/")


def test_without_its_link_it_looks_like_one_that_is_not_there(event, mia, stranger):
    for person in (mia, stranger):
        absent = person.get(f"/t/{event.id + 1}/")
        for secret in ("", "0" * 24, "é", secret_of(event)[:-1]):
            answer = person.get(event.home, secret=secret)
            assert (answer.status_code, text_of(answer)) == (404, text_of(absent))
    assert mia.tries(event, "join") == "tournament.unknown"


def test_the_link_opens_it_and_the_browser_remembers(event, olga, stranger):
    first = stranger.client.get(link_of(event))
    assert (first["X-Robots-Tag"], "private" in first["Cache-Control"]) == ("noindex", True)
    assert NAME in stranger.sees(f"{event.home}history/")
    assert NAME in stranger.sees("/tournaments/")
    copied = re.search(r'href="([^"]*players/[^"]*)"', first.content.decode())[1]
    assert Client().get(copied).status_code == 200
    for page in ("about/", "projector/"):  # the title of the QR code is what it holds
        assert f"<title>{link_of(event)}</title>" in stranger.get(event.home + page).content.decode()
    assert stranger.client.get(f"/api/v1/tournaments/{event.id}").status_code == 404
    assert stranger.api(f"/tournaments/{event.id}/players?secret={secret_of(event)}").status_code == 200
    other = olga.creates("Another", audience="link")
    assert stranger.get(other.home, secret=secret_of(event)).status_code == 404


def test_a_new_link_shuts_out_all_but_those_who_take_part(event, olga, anna, ben, mia, stranger):
    old = link_of(event)
    for person in (anna, ben, mia, stranger):
        person.client.get(old)
    event.joined_by(anna)
    olga.does(event, "rounds", rounds=3)
    ben.does(event.pair(), "buy", player=event.player("Anna"), stake=5, price="0.25")
    assert anna.tries(event, "new_link") == "access.denied"
    olga.does(event, "new_link")
    assert [can_see(person, event) for person in (olga, anna, ben, mia, stranger)] == [True] * 3 + [False] * 2
    assert [Client().get(link).status_code for link in (old, link_of(event))] == [404, 200]
    assert NAME in ben.sees("/wallet/")


@pytest.mark.parametrize(("audience", "status"), [("members", 302), ("link", 404)])
def test_no_cached_page_download_or_304_outlasts_closing_it(duel, olga, stranger, audience, status):
    addresses = [duel.home, f"{duel.home}export/?as=csv", f"{duel.home}record/"]
    stamp = stranger.get(duel.home)["ETag"]
    assert [stranger.client.get(address).status_code for address in addresses] == [200] * 3
    olga.does(duel, "audience", audience=audience)
    assert olga.client.get(addresses[1]).status_code == 200
    for tag in (stamp, re.sub(r"-\d+-en", f"-{Tournament.objects.get().revision}-en", stamp)):
        polls = [Client().get(a, headers={"If-None-Match": tag, "X-Poll": "1"}) for a in addresses]
        assert [poll.status_code for poll in polls] == [status] * 3
    olga.does(duel, "audience", audience="anybody")
    assert "secret" not in stranger.get(f"{duel.home}about/").content.decode()


def test_a_request_that_was_let_in_just_before_it_closed_does_not_get_the_link(
    duel, olga, stranger, monkeypatch
):
    visiting = screens.visiting

    def after_closing(*given, **options):
        olga.does(duel, "audience", audience="link")
        return visiting(*given, **options)

    monkeypatch.setattr(screens, "visiting", after_closing)
    assert stranger.get(f"{duel.home}about/").status_code == 404


def test_a_visitor_is_told_that_it_is_for_members(olga, stranger):
    event = olga.creates(audience="members")
    assert "for the site's members only" in text_of(stranger.client.get(event.home, follow=True))


def test_mail_carries_the_link_only_to_those_who_take_part(event, olga, anna, mia):
    olga.does(event, "link", player=event.player("Walter"), member="Anna")
    assert Client().get(link_in(Mail.objects.filter(to=anna.email).latest("id").body)).status_code == 200
    assert can_see(anna, event)
    mia.client.get(link_of(event))
    mia.does(event, "send", to=olga.account.pk, text="May I watch?")
    olga.does(event, "new_link")
    olga.does(event, "send", to=mia.account.pk, text="No")
    assert secret_of(event) not in Mail.objects.filter(to=mia.email).latest("id").body
    assert NAME not in mia.sees("/waiting/")


def test_it_is_private_from_the_start_and_stays_so(event, olga, stranger):
    by_api = olga.api("/tournaments", {"format": "swiss", "name": NAME, "audience": "link"}).json()
    record = olga.get(f"{event.home}record/").content
    assert secret_of(event).encode() not in record
    upload(olga, record, "cup.json", audience="members")
    olga.does(event, "options", description="Bring a clock")
    assert olga.tries(event, "audience") == "audience.unreadable"
    assert (by_api["audience"], Client().get(by_api["url"]).status_code) == ("link", 200)
    assert (Tournament.objects.count(), stranger.api("/tournaments").json()["count"]) == (3, 0)
