"""The HTTP API."""

import re
from pathlib import Path
from typing import get_args

import pytest
from django.core.handlers.wsgi import WSGIHandler
from django.db import connection, transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.site.club import Event, chess, names
from tiltyard.formats.registry import FORMATS
from tiltyard.screens.kit import forms_of
from tiltyard.site.api.routes import Asked, api
from tiltyard.site.pages.tournaments.forms import FORMS
from tiltyard.site.tournaments import live

MANUAL = Path(__file__).parents[3] / "docs" / "reference" / "http-api.md"
OPERATIONS = [
    (address, method)
    for address, item in api.get_openapi_schema(path_prefix="/api/v1/")["paths"].items()
    for method in item
]
ACTIONS = {
    name
    for ask in get_args(Asked.model_fields["root"].annotation)
    for name in get_args(ask.model_fields["action"].annotation)
}


def test_a_program_runs_a_tournament(olga, anna, ben, stranger):
    new = {
        "format": "swiss",
        "name": "By wire",
        "title": chess().pk,
        "rounds": 2,
        "seed": 1,
        "arbiters": ["Ben"],
        "key": "k",
    }
    new |= {
        "players": [{"name": "Walter", "rating": 2000}, {"name": "Xenia", "rating": 1900}],
        "settings": {"points": [3, 1, 0], "tiebreaks": ["SB"]},
    }
    made = olga.api("/tournaments", new)
    assert (made.status_code, made.json()["arbiters"][0]["name"], made.json()["phase"]) == (
        201,
        "Ben",
        "registration",
    )
    assert olga.api("/tournaments", new).json()["id"] == made.json()["id"]
    event = Event(made.json()["id"], olga).joined_by(anna, ben)
    address = f"/tournaments/{event.id}"
    for number in (1, 2):
        assert ben.asks(event, "pair", round=number).json()["changed"]
        for fixture in stranger.api(f"{address}/fixtures").json():
            olga.asks(event, "result", fixture=fixture["key"], result="1-0")
    top = stranger.api(f"{address}/standings").json()[0]
    assert (top["rank"], top["points"], top["tiebreaks"], top["member"]) == (1, 6, {"SB": 6}, None)
    assert [game["result"] for game in stranger.api(f"{address}/fixtures?round=2").json()] == ["1:0", "1:0"]
    assert stranger.api(f"{address}/history").json()["items"][2]["text"] == "Round 2 was paired."
    assert stranger.api("/tournaments?phase=finished").json()["items"][0]["url"].endswith(event.home)


def test_every_form_is_an_action_too_and_the_manual_names_them():
    forms = {*FORMS, *(name for kind in FORMATS.values() for name in forms_of(kind))}
    assert forms - ACTIONS == {"hall"}  # a second form for the action `settings`
    manual = MANUAL.read_text("utf-8")
    assert [name for name in sorted(ACTIONS) if f"`{name}`" not in manual] == []
    assert [(a, m) for a, m in OPERATIONS if f"`{m.upper()} {a.removeprefix('/api/v1')}`" not in manual] == []


def test_each_action_does_what_its_form_does(olga, anna):
    event = olga.creates(players=names(6), rounds=3)
    asked = [
        ("enter", {"players": [{"name": "Zoe", "birth_date": "3 Feb 2001"}]}, "Zoe entered."),
        ("remove", {"player": 7}, "Zoe was taken off the list."),
        ("settings", {"settings": {"colours": True}}, "Settings were changed: colours."),
        (
            "edit_player",
            {"player": 1, "details": {"club": "Mill"}},
            "Details of Guest Aa were changed: club.",
        ),
        ("edit_event", {"details": {"place": "Mill"}}, "The event's details were changed: place."),
        ("apart", {"players": [1, 4]}, "Guest Aa and Guest Ad are kept apart."),
        ("bye", {"player": 2, "worth": "half", "round": 2}, "Half-point bye in round 2 for Guest Ab."),
        ("pair", {}, "Round 1 was paired."),
        ("swap", {"player": 1, "other": 2}, "Guest Aa and Guest Ab changed places in round 1."),
        (
            "enter_late",
            {"players": [{"name": "Yan"}], "missed": "half"},
            "Half-point bye in round 1 for Yan.",
        ),
        ("withdraw", {"player": 3}, "Guest Ac withdrew."),
        ("return", {"player": 3}, "Guest Ac returned."),
        ("penalty", {"player": 3, "points": 0.5}, "Penalty of ½ for Guest Ac."),
        ("rounds", {"rounds": 4}, "4 rounds are planned."),
        ("finish", {}, "1 round is planned."),
        ("undo", {"step": 16}, "Step 16 was undone."),
        ("take_back", {"round": 1}, "Round 1 was taken back."),
    ]
    for action, fields, told in asked:
        assert olga.asks(event, action, **fields).json()["step"] == event.record.version
        assert anna.api(f"/tournaments/{event.id}/history").json()["items"][0]["text"].endswith(told)
    olga.asks(event, "options", options={"limit": 9})
    olga.asks(event, "cancel")
    found = anna.api(f"/tournaments/{event.id}").json()
    assert (found["limit"], found["rated"], found["phase"], event.record.roster[1].rating) == (
        9,
        True,
        "cancelled",
        2400,
    )


def test_a_refusal_has_the_code_that_the_page_gets(duel, olga, anna):
    for person, action, fields, status in (
        (olga, "pair", {"round": 2}, 409),
        (olga, "withdraw", {"player": 9}, 409),
        (anna, "undo", {"step": 2}, 403),
        (anna, "report", {"fixture": "1", "result": "2-0"}, 422),
    ):
        answer = person.asks(duel, action, **fields)
        assert (answer.status_code, answer.json()["code"]) == (status, person.tries(duel, action, **fields))
        assert answer.json()["message"] in person.said


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        ({"action": "pair", "ruond": 1}, 422, "body/pair/ruond"),
        ({"action": "dance"}, 422, "does not match any of the expected tags"),
        ({"action": "announce", "text": "\ud800"}, 422, "body/announce/text"),
        ({"action": "appoint", "member": "a\0", "role": None}, 409, "control character"),
        ('{"action": "penalty", "player": 1, "points": NaN}', 422, "points"),
        ("[" * 100_000, 400, "could not be read"),
        ("", 422, "body"),
    ],
    ids=range(7),
)
def test_a_malformed_request_names_the_place(duel, olga, body, status, words):
    answer = olga.api(f"/tournaments/{duel.id}/actions", body)
    assert (answer.status_code, words in answer.json()["message"]) == (status, True), answer.json()


def test_the_docs_page_loads_only_from_the_site(stranger):
    sources = re.findall(r'(?:src|href)="([^"]+)"', stranger.get("/api/v1/docs").content.decode())
    assert {stranger.get(source).status_code for source in sources if source.startswith("/static/")} == {200}
    assert [source for source in sources if not source.startswith("/static/")] == []


@pytest.fixture
def schema(olga, monkeypatch):
    import schemathesis  # it takes seconds, which the quick tests need not wait for

    monkeypatch.setattr(connection, "close_if_unusable_or_obsolete", lambda: None)  # it holds the test's data
    return schemathesis.openapi.from_wsgi("/api/v1/openapi.json", WSGIHandler())


@pytest.mark.slow
def test_schemathesis_finds_no_fault(schema, olga, anna):
    from schemathesis import GenerationMode
    from schemathesis.checks import not_a_server_error
    from schemathesis.specs.openapi.checks import (
        content_type_conformance,
        response_schema_conformance,
        status_code_conformance,
    )

    event, statuses = olga.creates(players=names(5), market="on").joined_by(anna).play_round().pair(), set()
    anna.buys(event, "Anna", 5)
    ids = {"titles": chess().pk, "played": anna.records(chess(), {"Anna": 1, "Olga": 0}).json()["id"]}
    for address, method in OPERATIONS:
        operation = schema[address][method]
        cases = (
            st.one_of(*(operation.as_strategy(generation_mode=mode) for mode in GenerationMode))
            if "{" in address or "tournaments" in address or "played" in address
            else operation.as_strategy()
        )

        @settings(max_examples=180 if method == "post" else 15)
        @given(cases, st.sampled_from([olga, olga, anna]), st.integers(0, 9))
        def holds(case, person, aimed):
            if aimed and "id" in (case.path_parameters or {}):
                case.path_parameters["id"] = ids.get(case.path.split("/")[3], event.id)
            with transaction.atomic():
                answer = case.call_and_validate(
                    headers={"Authorization": f"Bearer {person.token}", "Accept-Encoding": "identity"},
                    checks=[
                        not_a_server_error,
                        status_code_conformance,
                        content_type_conformance,
                        response_schema_conformance,
                    ],
                )
                transaction.set_rollback(True)
            live.held.clear()
            statuses.add(answer.status_code)

        holds()
    assert statuses >= {200, 404, 409, 422}
