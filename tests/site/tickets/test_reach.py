"""Every route, with every kind of ticket: in force, revoked, and of another tournament.

The routes are found, not listed. A ticket must open just what a stranger has in a public tournament, and its
own page. So a new route needs no entry here, unless it is meant to give tickets more.
"""

import logging
import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.test import Client

from tests.site.club import Person, names
from tests.site.following import HEADERS, Page
from tests.site.phones import Phone, card, ticket
from tests.site.web.test_access import cast, event, routes  # noqa: F401
from tiltyard.formats.registry import FORMATS
from tiltyard.screens.kit import forms_of
from tiltyard.site.api.routes import api
from tiltyard.site.models import Ticket, Tournament
from tiltyard.site.pages.tickets import holder
from tiltyard.site.pages.tournaments.forms import FORMS
from tiltyard.site.pages.tournaments.ticket_forms import TICKET_FORMS

POWERS = {
    "watch": set(),
    "scorer": {"score"},
    "player": {"report", "confirm", "dispute", "ask_for_bye"},
    "join": {"apply"},
    "applicant": set(),
}
SEEING = ("watch", "scorer", "player")
OWN_ROUTES = ("ticket", "ticket_act", "forget_ticket", "held_tickets")


def phone_with(kind, tournament):
    if kind == "applicant":
        applicant = Phone(ticket(tournament, "join")).applies("Newcomer")
        return Phone(applicant.ticket)  # without the join ticket
    return Phone(card(tournament, "W") if kind == "player" else ticket(tournament, kind))


def revoke(tournament, phone):
    if phone.ticket.kind == "applicant":
        tournament.organiser.does(tournament, "decline_applicants", applicants=phone.ticket.pk)
    else:
        tournament.organiser.does(tournament, "revoke_ticket", ticket=phone.ticket.pk)


def text_in(answer):
    if answer.streaming:
        return ""
    if answer.get("Content-Type") == HEADERS["Accept"]:
        return Page().takes(answer.content).heard
    if answer.get("Content-Type", "").endswith("sheet"):
        return b"".join(map((sheet := ZipFile(BytesIO(answer.content))).read, sheet.namelist())).decode()
    return answer.content.decode(errors="replace")


def secrets():
    held = [*Ticket.objects.values_list("secret", flat=True)]
    printed = ["-".join(re.findall("....", secret.upper())) for secret in held]
    return [*held, *printed, *Tournament.objects.exclude(secret="").values_list("secret", flat=True)]


def statuses(client, requests, hidden=(), **headers):
    """The status of each request's answer, none of which may hold anything hidden."""
    found = {}
    for method, address in requests:
        answer = client.generic(method, address, headers=headers)
        told = text_in(answer) + str(answer.headers)
        assert not [secret for secret in hidden if secret in told], address
        found[method, address] = answer.status_code
    return found


def page_requests(tournament, anna):
    """Each route once, and then the screens that share one route, as far as its pages lead to them."""
    html = "".join(
        Client().get(tournament.home + name).content.decode() for name in ("", "players/", "more/")
    )
    screens = sorted(set(re.findall(f'href="({tournament.home}[^"#&]*)"', html)))
    assert {"projector", "player", "history"} <= {address.split("/")[3] for address in screens}
    return [("GET", address) for address in screens] + [
        (method, address)
        for route, address in routes(tournament, anna)
        for method in ("GET", "POST")
        if method in route.callback.rule.methods and route.name not in OWN_ROUTES
    ]


def api_requests(tournament):
    return [
        (method.upper(), re.sub(r"{\w+}", "1", address.replace("{id}", str(tournament.id))))
        for address, operations in api.get_openapi_schema()["paths"].items()
        for method in operations
    ]


@pytest.mark.slow
@pytest.mark.parametrize("kind", Ticket.Kind.values)
def test_a_ticket_opens_what_it_should_of_a_private_tournament(event, olga, anna, kind):  # noqa: F811
    olga.does(event, "rounds", rounds=3)
    olga.does(event, "make_tickets")
    phone, foreign = phone_with(kind, event), phone_with(kind, olga.creates(players="W\nX"))
    # As if the other tournament's secret had been put into this one's cookie.
    foreign.owner.client.cookies[f"tickets-{event.id}"] = foreign.ticket.secret
    pages, operations = page_requests(event, anna), api_requests(event)
    public = statuses(Client(), pages, secrets())
    olga.does(event, "audience", audience="link")
    shut, revision = statuses(Client(), pages), Tournament.objects.get(pk=event.id).revision
    assert shut["GET", event.home] == 404 != public["GET", event.home]
    embeds = {asked: shut[asked] for asked in pages if asked[1].startswith("/embed/")}
    insider, streams = Client(), [asked for asked in pages if asked[0] == "GET" and event.home in asked[1]]
    insider.get(event.home, {"secret": Tournament.objects.get(pk=event.id).secret})
    followed = statuses(
        insider, streams, **HEADERS
    )  # this also fills the cache with pages that hold the secret
    unheard = {asked: shut[asked] for asked in streams}

    assert statuses(phone.owner.client, pages, secrets()) == (public | embeds if kind in SEEING else shut)
    assert statuses(foreign.owner.client, pages, secrets()) == shut
    heard = statuses(phone.owner.client, streams, secrets(), **HEADERS)
    assert heard == (followed if kind in SEEING else unheard)
    assert statuses(foreign.owner.client, streams, **HEADERS) == unheard
    own = statuses(phone.owner.client, [("GET", phone.home)], secrets(), **HEADERS)
    assert [*own.values()] == [404 if kind == "watch" else 200]
    by_api = statuses(Client(), operations)
    assert statuses(phone.owner.client, operations, secrets()) == by_api
    as_token = statuses(Client(), operations, Authorization=f"Bearer {phone.ticket.secret}")
    assert set(as_token.values()) <= {401, 404}
    assert Tournament.objects.get(pk=event.id).revision == revision

    revoke(event, phone)
    assert statuses(phone.owner.client, pages, secrets()) == shut
    assert statuses(phone.owner.client, streams, **HEADERS) == unheard


@pytest.mark.parametrize("kind", Ticket.Kind.values)
def test_a_tickets_page_takes_its_own_forms_and_no_others(olga, kind):
    made, other = olga.creates(players="W\nX\nY\nZ", rounds=3).pair(), olga.creates(players="W\nX")
    phone, foreign, sibling = phone_with(kind, made), phone_with(kind, other), Phone(ticket(made, "scorer"))
    forms = {*FORMS, *TICKET_FORMS, "delete", *(name for one in FORMATS.values() for name in forms_of(one))}
    key = made.record.state.games([made.player("W")])[0].fixture.key
    fields = {"fixture": key, "result": "=", "entry": f"{key} =", "round": 2, "name": "Ute"}
    assert {name for name in forms if phone.tries(name, **fields) != "access.denied"} == POWERS[kind]

    def answers(browser, home=phone.home):
        posted = (browser.post(f"{home}do/{name}/", **fields) for name in POWERS[kind] or ["score"])
        return {
            answer.status_code
            for answer in (browser.get(home), browser.client.get(home, headers=HEADERS), *posted)
        }

    foreign.owner.client.cookies[f"tickets-{made.id}"] = foreign.ticket.secret
    assert answers(foreign.owner, f"{made.home}ticket/{foreign.ticket.pk}/") == {403}
    assert [answers(one) for one in (Person(), olga, foreign.owner, sibling.owner)] == [{403}] * 4
    forger = Client(enforce_csrf_checks=True)
    forger.cookies = phone.owner.client.cookies
    for address in ("do/score/", "forget/"):
        assert b"came from another site" in forger.post(phone.home + address).content
    revoke(made, phone)
    assert answers(phone.owner) == ({200, 403} if kind == "applicant" else {403})  # who is told so


def test_renewing_replaces_a_link_on_every_phone(olga):
    made = olga.creates(players=names(2), audience="members")
    old = Phone(ticket(made, "scorer"))
    assert old.owner.get(made.home).status_code == 200
    olga.does(made, "renew_ticket", ticket=old.ticket.pk)
    assert [old.owner.get(address).status_code for address in (old.home, made.home)] == [403, 302]
    assert Client().post("/k/", {"code": old.ticket.secret}).status_code == 422
    new = Phone(Ticket.objects.get())
    assert "No game waits" in new.sees()
    olga.does(made, "revoke_ticket")
    assert new.owner.get(new.home).status_code == 403
    olga.does(made, "renew_ticket")
    assert (new.owner.get(new.home).status_code, Ticket.objects.get().revoked) == (403, False)


def test_the_staff_manage_only_their_own_tournaments_tickets(olga, anna):
    mine, theirs = olga.creates(players=names(2)), anna.creates()
    for _again in range(2):
        assert olga.asks(mine, "make_tickets").status_code == 200
    listed = olga.api(f"/tournaments/{mine.id}/tickets").json()["tickets"]
    assert [one["kind"] for one in listed] == ["watch", "scorer", "join", "player", "player"]
    assert Client().post("/k/", {"code": listed[0]["url"]})["Location"] == mine.home
    codes = [anna.tries(theirs, form, ticket=listed[0]["id"]) for form in ("revoke_ticket", "renew_ticket")]
    assert codes == ["ticket.unknown"] * 2
    shown = anna.get(f"{theirs.home}links/cards/", ticket=listed[0]["id"])
    assert not [secret for secret in secrets() if secret in text_in(shown)]


def test_no_cache_keeps_a_tickets_page_or_the_staffs(olga):
    made = olga.creates(players=names(2))
    phone = Phone(card(made, "Guest Aa"))
    answers = [phone.owner.get(phone.home), olga.api(f"/tournaments/{made.id}/tickets")]
    answers += [olga.get(f"{made.home}links/{rest}") for rest in ("", "cards/")]
    assert [("no-store" in one["Cache-Control"], one.status_code) for one in answers] == [(True, 200)] * 4


def test_a_fault_logs_no_secret(olga, monkeypatch, caplog):
    made = olga.creates(players=names(2))
    phone = Phone(card(made, "Guest Aa"))
    monkeypatch.setattr(holder, "alerts_for", lambda live, player: 1 / 0)
    phone.owner.client.raise_request_exception = False
    with caplog.at_level(logging.DEBUG):
        assert phone.owner.get(phone.home).status_code == 500
    assert "ZeroDivisionError" in caplog.text
    assert phone.ticket.secret not in caplog.text
