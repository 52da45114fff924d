"""Every route, as every kind of user. A route that is not in the table fails."""

import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.http import HttpResponse
from django.test import Client
from django.urls import URLResolver, get_resolver, path, reverse

from tests.site.club import Board, Person, bao, chess, names, title
from tiltyard.formats.registry import FORMATS
from tiltyard.screens.kit import forms_of
from tiltyard.site import limits, urls
from tiltyard.site.api.routes import api
from tiltyard.site.mail.outbox import Topic, unsubscribe_url
from tiltyard.site.models import Account, Community, OnlineGame, Recorded, Tournament, Webhook
from tiltyard.site.pages.tournaments.forms import FORMS
from tiltyard.site.upkeep import starting

KINDS = ["stranger", "member", "player", "arbiter", "organiser", "administrator"]
MARKUP = '"><script>alert(1)</script>'

# The lowest kind of user who gets in. Only the organiser has been chosen to create tournaments.
PAGES = {
    "stranger": "embed embedding accent_picture alerts go_live open_ticket held_tickets "
    "games game game_file how_to_play confirm_address logo accent_styles accent_icon "
    "home health icon tournaments tournament about export record screen ratings "
    "leaderboard profile unsubscribe setup market forecasters nights played player_calendar member_calendar "
    " account_login account_logout account_signup account_inactive account_confirm_email "
    "account_email_verification_sent account_reset_password account_reset_password_done "
    "account_reset_password_from_key account_reset_password_from_key_done",
    "member": "new_game game_act wallet record_game played_act "
    "waiting messages act suggest settings tokens delete_account account_reauthenticate "
    "account_email account_change_password calendar",
    "player": "edit_played",
    "arbiter": "tickets ticket_cards reports list_preview list_file",
    "organiser": "new upload take_live",
    "administrator": "admin new_title title bring formula members mailbox hide_first_steps webhooks webhook",
    "holder": "ticket ticket_act forget_ticket",  # which no account is, by itself
}
OPERATIONS = {
    "stranger": "tournaments tournament players fixtures standings history record titles ratings games game "
    "market forecasters recorded_games recorded_game plans bracket arena challenges targets "
    "stages timetable",
    "member": "me act offer play quote wallet transfers record_game change_game own_links",
    "arbiter": "link_requests read_list tickets draft",
    "organiser": "create delete",
}
ACTIONS = {
    "member": "join decline_partner send buy accept_link decline_link appeal",
    "player": "withdraw_appeal leave withdraw result report confirm dispute address",
    "arbiter": "pair take_back swap undo enter return remove bye penalty apart edit_player edit_event link "
    "make_tickets add_ticket revoke_ticket renew_ticket admit_applicants decline_applicants decline_bye "
    "draft draft_clear draft_board draft_swap draft_bye draft_unpair draft_discard publish "
    "fix_board start_clock stop_clock "
    "order_tie vouch pair_late link_namesakes announce retract add_time attach_game uphold",
    "organiser": "rounds finish settings hall options audience new_link appoint cancel",
}


def lowest(table):
    return {name: kind for kind, listed in table.items() for name in listed.split()}


def let_in(kind, least):
    return least in KINDS and KINDS.index(kind) >= KINDS.index(least)


@pytest.fixture
def cast(olga, admin, anna, ben, stranger):
    Account.objects.filter(name="Olga").update(chosen_to_create=True)
    Community.objects.update(anyone_creates=False)
    return dict(zip(KINDS, (stranger, Person("Mia"), anna, ben, olga, admin), strict=True))


@pytest.fixture
def event(cast, olga, anna, ben):
    anna.post("/account/", name="Anna", club=MARKUP, aliases=f"{MARKUP}: {MARKUP}", wanted=list(Topic))
    made = olga.creates(
        MARKUP,
        players=f"Name\tClub\n{MARKUP}\t{MARKUP}\nW\t\nX\t",
        arbiter="Ben",
        description=MARKUP,
        place=MARKUP,
        market="on",
    )
    made.joined_by(anna).pair()
    for buyer, player in ((anna, "Anna"), (cast["member"], made.record.roster[1].name)):
        buyer.buys(made, player, 10)
    made.play_out_round().pair()
    olga.does(made, "announce", text=MARKUP)
    olga.does(made, "send", to=anna.account.pk, text=MARKUP)
    anna.does(made, "report", fixture=made.game_of(anna).fixture.key, result="=")
    board = Board(
        anna.api("/games", {"opponent": "Olga", "title": bao().pk, "side": "first"}).json()["id"], anna, olga
    )
    olga.does(board, "accept")
    board.moves("A6<", "a5<", message=MARKUP)
    game = anna.records(title(MARKUP), {"Anna": 3, "Olga": 2, "Mia": 0, f"{MARKUP}?": 1})
    olga.changes(game, "dispute", comment=MARKUP)
    return made


def routes(event, anna):
    values = {
        "tournament": event.id,
        "member": anna.account.pk,
        "title": chess().pk,
        "uidb36": "1",
        "key": "k",
    }
    values |= {"game": OnlineGame.objects.get().pk, "kind": "bao", "token": "t", "player": 1, "secret": "0"}
    values |= {"digest": "0", "colour": "0a6b62", "ticket": 1, "name": "score"}
    values["webhook"] = Webhook.objects.create(address="http://127.0.0.1/", active=False).pk
    values["played"] = Recorded.objects.get().pk
    special = {
        "game_act": f"/games/{values['game']}/do/move/",
        "unsubscribe": unsubscribe_url(anna.account, Topic.NEWS),
        "setup": starting.setup_link(anyway=True),
        "screen": f"{event.home}standings/",
        "embed": f"/embed/{event.id}/standings/",
        "alerts": f"{event.home}alerts/?player=1",
        "export": f"{event.home}export/?as=csv",
        "played_act": f"/played/{values['played']}/do/detach/",
        "act": f"{event.home}do/join/",
    }
    for route in get_resolver().url_patterns:
        if isinstance(route, URLResolver):
            assert route.namespace == "api"
        else:
            params = route.pattern.converters
            yield (
                route,
                special.get(route.name)
                or reverse(route.name, kwargs={name: values[name] for name in params}),
            )


def turned_away(answer):
    return answer.status_code in (401, 403) or answer.get("Location", "").startswith("/account/login/?next=")


@pytest.mark.parametrize(
    "kind",
    [
        kind if kind in ("stranger", "player") else pytest.param(kind, marks=pytest.mark.slow)
        for kind in KINDS
    ],
)
def test_every_route_lets_in_exactly_those_it_should(cast, event, anna, kind):
    person, found = cast[kind], list(routes(event, anna))
    assert {route.name for route, _address in found} == set(lowest(PAGES))
    for route, address in sorted(found, key=lambda pair: pair[0].name == "account_logout"):
        for method in ("GET", "POST", "PUT"):
            answer = person.client.generic(method, address)
            if method not in route.callback.rule.methods:
                assert answer.status_code == 405
            else:
                assert answer.status_code < 500
                others = route.name == "edit_played" and kind in ("arbiter", "organiser")  # no tournament's
                allowed = let_in(kind, lowest(PAGES)[route.name]) and not others
                assert turned_away(answer) != allowed, (method, address)


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_every_operation_lets_in_exactly_those_it_should(cast, event, kind):
    paths = api.get_openapi_schema()["paths"]
    found = {
        o["operationId"]: (method, address) for address, item in paths.items() for method, o in item.items()
    }
    assert set(found) == set(lowest(OPERATIONS))
    bodies = {"offer": {"opponent": "Nobody", "title": 1}, "play": {"action": "decline"}}
    bodies |= {"create": {"format": "swiss", "name": "Cup"}, "act": {"action": "join"}}
    bodies["read_list"] = {"text": "Zoe"}
    scores = [{"name": name, "score": 1} for name in (cast[kind].name or "Mia", "Zoe")]
    bodies |= {"record_game": {"id": "1", "title": 1, "players": scores}, "change_game": {"action": "detach"}}
    ids = {"titles": chess().pk, "games": OnlineGame.objects.get().pk, "played": Recorded.objects.get().pk}
    for name, (method, address) in sorted(found.items(), key=lambda pair: pair[0] == "delete"):
        filled = address.removeprefix("/api/v1").format(id=ids.get(address.split("/")[3], event.id), player=1)
        filled += "?player=1&stake=1" if name == "quote" else ""
        answer = cast[kind].api(filled, bodies.get(name), method)
        assert answer.status_code in (200, 201, 204, 401, 403, 409) or answer.json()["code"] == "draft.none"
        allowed = (
            kind in ("player", "organiser") if name == "play" else let_in(kind, lowest(OPERATIONS)[name])
        )
        assert turned_away(answer) != allowed, name  # only those two are in the game
        assert b"private.example" not in answer.content


@pytest.mark.parametrize("kind", KINDS[1:])
def test_every_form_of_a_tournament_is_for_exactly_the_roles_it_should_be(cast, olga, anna, kind):
    assert {*FORMS, *forms_of(FORMATS["swiss"])} == set(lowest(ACTIONS))
    event = olga.creates(players=names(3), arbiter="Ben").joined_by(anna).pair()
    if kind not in ("member", "player"):  # so that there is a game of their own to report
        cast["administrator"].does(event, "link", player=event.player("Anna"), member=cast[kind].name)
    key = event.game_of(anna).fixture.key
    fields = {
        "entry": f"{key} =",
        "fixture": key,
        "result": "1-0",
        "player": event.player("Anna"),
        "title": chess().pk,
        "rated": "on",
    }
    for name, least in sorted(
        lowest(ACTIONS).items(), key=lambda pair: (pair[0] == "cancel", pair[0] in ("link", "decline_link"))
    ):
        assert (cast[kind].tries(event, name, **fields) != "access.denied") == let_in(kind, least), name


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["stranger", "administrator"])
def test_no_route_but_the_embed_can_be_framed(cast, event, anna, kind):
    addresses = {route.name: address for route, address in routes(event, anna)}
    addresses |= {
        other: other for other in ("/nowhere/", "/embedded/", "/quick/", "/api/v1/docs", "/api/v1/me")
    }
    protections = {}
    for name in sorted(addresses, key=lambda name: name == "account_logout"):
        for method in ("GET", "POST"):
            answer = cast[kind].client.generic(method, addresses[name])
            by_policy = "frame-ancestors 'none'" in answer["Content-Security-Policy"]
            protections.setdefault(name, set()).add((by_policy, answer.get("X-Frame-Options")))
    assert protections == {name: {(True, "DENY")} for name in addresses} | {"embed": {(False, None)}}


def test_a_route_without_a_rule_is_shut(admin, monkeypatch):
    resolver = get_resolver()
    monkeypatch.setattr(
        resolver, "url_patterns", [*urls.urlpatterns, path("forgotten/", lambda request: HttpResponse())]
    )
    assert admin.get("/forgotten/").status_code == 403


def test_no_form_can_be_sent_from_another_site(event, admin, anna):
    elsewhere = Client(enforce_csrf_checks=True)
    elsewhere.force_login(admin.account)
    posted = {
        r.name: elsewhere.post(address)
        for r, address in routes(event, anna)
        if "POST" in r.callback.rule.methods and r.name not in PAGES["holder"].split()
    }
    assert [name for name, answer in posted.items() if b"came from another site" not in answer.content] == [
        "unsubscribe"
    ]
    cancel = elsewhere.post(
        f"/api/v1/tournaments/{event.id}/actions", {"action": "cancel"}, "application/json"
    )
    assert (cancel.status_code, Tournament.objects.get().cancelled) == (401, False)


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["stranger", "player", "organiser"])
def test_no_page_or_export_holds_an_address_or_anybodys_markup(cast, event, anna, kind):
    """Every link is followed."""
    Community.objects.update(anyone_creates=True)
    seen, waiting = set(), ["/", f"{event.home}slips/", "/account/signup/", "/api/v1/openapi.json"]
    while waiting:
        if (address := waiting.pop()) in seen or address.startswith(
            ("/quick/", "/account/email/", "/account/login/?")
        ):
            continue
        seen.add(address)
        page = cast[kind].client.get(address, follow=True)
        assert page.status_code == 200, address
        body = (
            b"".join(page)
            if not page["Content-Type"].endswith("sheet")
            else b"".join(map((sheet := ZipFile(BytesIO(page.content))).read, sheet.namelist()))
        )
        assert b"private.example" not in body, address
        assert "unsafe" not in page["Content-Security-Policy"]
        assert page["Content-Security-Policy"].startswith("default-src 'self';")
        if page["Content-Type"].startswith("text/html"):
            html = body.decode()
            assert not re.search(r"<script>|<style| style=| on[a-z]+=\"", html), address
            forms = re.findall(r'<form[^>]*method="post".*?</form>', html, re.DOTALL)
            assert all("csrfmiddlewaretoken" in form for form in forms), address
            waiting += [
                link.replace("&amp;", "&")
                for link in re.findall(r'(?:href|data-copy)="(/(?!static)[^"#]*)', html)
            ]
    assert len(seen) > 60


def test_a_shared_page_holds_nobodys_own_things(event, olga, anna, stranger):
    for person in (olga, anna, stranger, Person("Carla")):
        page = person.get(f"{event.home}round/").content.decode()
        assert ["do/result/" in page, "You reported" in page, "csrf" in page] == [
            person is olga,
            person is anna,
            person is not stranger,
        ]


def test_what_is_too_large_or_unreadable_is_refused_before_it_is_read(event, olga):
    def claiming(address, size):
        return olga.client.generic(
            "POST", address, CONTENT_LENGTH=str(size), headers={"Authorization": f"Bearer {olga.token}"}
        )

    assert claiming("/tournaments/upload/", limits.MAX_UPLOAD + 1).status_code == 413
    assert claiming(f"{event.home}do/enter/", limits.MAX_REQUEST + 1).status_code == 413
    assert claiming("/api/v1/tournaments", limits.MAX_REQUEST + 1).json()["code"] == "request.too_large"
    for address in (
        "/tournaments/?q=%00",
        "/t/99999999999999999999/",
        f"{event.home}player/?player=99",
        f"{event.home}nothing/",
        "/api/v1/nothing",
    ):
        assert olga.client.get(address).status_code == 404
    assert b"TILTYARD_URL" in olga.client.get("/", headers={"Host": "elsewhere.example"}).content
