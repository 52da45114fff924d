"""Work that must not grow with the field, counted in queries and renderings, never timed."""

import gzip

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.site.club import Person, chess
from tiltyard.formats.swiss.rules.state import SwissState
from tiltyard.site.models import Account
from tiltyard.site.pages.tournaments import screens
from tiltyard.site.tournaments import live


def queries(work):
    with CaptureQueriesContext(connection) as made:
        work()
    return len(made)


def costs(olga, size):
    members = [f"Member {size} {chr(65 + n // 26)}{chr(97 + n % 26)}" for n in range(size - 2)]
    Account.objects.bulk_create(
        Account(name=m, folded_name=m.lower(), email=f"{size}.{n}@private.example")
        for n, m in enumerate(members)
    )
    anna, ben, stranger, found = Person(f"Anna {size}"), Person(f"Ben {size}"), Person(), {}
    listed = "Name\n" + "\n".join(members)
    found["create"] = queries(lambda: found.update(event=olga.creates(players=listed, rounds=1)))
    event = found.pop("event")
    found["link"] = queries(lambda: olga.does(event, "link_namesakes"))
    found["join"] = queries(lambda: event.joined_by(anna, ben))
    found["pair"] = queries(event.pair)
    found["announce"] = queries(lambda: olga.does(event, "announce", text="Lunch"))
    key = event.game_of(anna).fixture.key
    found["report"] = queries(lambda: anna.does(event, "report", fixture=key, result="="))
    pages = [
        event.home + page
        for page in ("", "standings/", "players/", "crosstable/", "history/", "projector/", "about/")
    ]
    for who, person in {"stranger": stranger, "player": anna, "organiser": olga}.items():
        own = {
            "player": [f"{event.home}messages/", "/waiting/"],
            "organiser": [f"{event.home}reports/", f"{event.home}messages/"],
        }
        for n, page in enumerate([*pages, *own.get(who, ["/tournaments/"])]):
            live.held.clear()
            screens.cache.clear()
            found[who, n] = queries(lambda person=person, page=page: person.sees(page))
    found["result"] = queries(lambda: event.result(key, "1:0"))
    *others, last = event.record.state.fixtures()
    for fixture in others:
        event.result(fixture.key, "=")
    found["correction"] = queries(lambda: event.result(key, "0:1"))
    found["finish"] = queries(lambda: event.result(last.key, "="))
    for n, page in enumerate(["/", f"/ratings/{chess().pk}/", f"/members/{anna.account.pk}/"]):
        found["page", n] = queries(lambda page=page: stranger.sees(page))
    for part in ("", "/players", "/fixtures?round=1", "/standings", "/history", "/record"):
        found["api", part] = queries(lambda part=part: stranger.api(f"/tournaments/{event.id}{part}"))
    found["ratings"] = queries(lambda: stranger.api(f"/titles/{chess().pk}/ratings"))
    return found


@pytest.mark.parametrize("size", [40, pytest.param(400, marks=pytest.mark.slow)])
def test_query_counts_do_not_grow_with_the_field(olga, size):
    assert costs(olga.named(), 6) == costs(olga, size)


def test_a_poll_is_one_query_and_gets_304_until_something_happens(duel, anna, stranger):
    first = stranger.client.get(duel.home, headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(first.content) == stranger.get(duel.home).content
    polls = []
    assert (
        queries(
            lambda: polls.append(stranger.client.get(duel.home, headers={"If-None-Match": first["ETag"]}))
        )
        == 1
    )
    assert queries(lambda: stranger.get(duel.home)) == 1
    own = {"If-None-Match": anna.get(duel.home)["ETag"], "X-Poll": "1"}
    polls.append(anna.client.get(duel.home, headers=own))
    duel.won_by(anna)
    polls += [
        stranger.client.get(duel.home, headers={"If-None-Match": first["ETag"]}),
        anna.client.get(duel.home, headers=own),
    ]
    assert [poll.status_code for poll in polls] == [304, 304, 200, 200]
    assert b"Anna wins" in polls[2].content


def test_a_write_applies_only_its_own_facts(olga, monkeypatch):
    event = olga.creates(players="W\nX\nY\nZ").play_round().pair()
    applied, apply = [], SwissState.apply
    monkeypatch.setattr(SwissState, "apply", lambda state, fact: (applied.append(fact), apply(state, fact)))
    event.result("1", "=")
    assert len(applied) == 1
