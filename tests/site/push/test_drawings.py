"""How a stream begins, and what the site makes of a change. tests/faults/test_streams.py has real servers."""

import re

import pytest

from tests.site.club import Person, names
from tests.site.following import Page
from tests.site.games.test_online import offered
from tiltyard.site.models import Account, Tournament
from tiltyard.site.push import drawings, news
from tiltyard.site.push.drawings import Subject


def follows(person, address, page=None):
    page = page or Page()
    page.answer = person.client.get(address, headers=page.headers)
    page.events.clear()
    return page.takes(page.answer.content)


def main_of(person, address):
    main = re.search(r"<main[^>]*>(.*)</main>", person.get(address).text, re.DOTALL)[1]
    return re.sub(r'(name="(csrfmiddlewaretoken|key)" value=")\w+', r"\1", main).strip()


def test_the_parts_make_up_the_page_that_each_reader_would_load(duel, olga, anna, ben, stranger):
    board = offered(anna, ben)
    addresses = [
        duel.home,
        f"{duel.home}projector/",
        f"{duel.home}about/",
        f"/embed/{duel.id}/round/",
        board.home,
    ]
    pages = {(person, address): Page() for person in (olga, anna, stranger) for address in addresses}
    for change in (lambda: None, lambda: ben.does(board, "accept"), lambda: duel.won_by(anna)):
        change()
        for (person, address), page in pages.items():
            assert follows(person, address, page).html.strip() == main_of(person, address)
            assert f"<title>{page.parts['title'][0]}</title>" in person.get(address).text


@pytest.mark.parametrize("who", ["stranger", "anna"])
def test_a_reader_who_returns_to_a_crowd_gets_its_screen_and_leaves_the_next_to_the_pusher(
    olga, anna, stranger, who, monkeypatch
):
    event = olga.creates(players=names(3)).joined_by(anna).pair()
    reader, won = {"stranger": stranger, "anna": anna}[who], '<span class="outcome">1–0</span>'
    page = follows(reader, event.home)
    before = page.answer.drawing
    monkeypatch.setattr(drawings, "crowded", {before.shared_as})
    event.result(event.game_of(anna).fixture.key, "1-0")

    assert won not in follows(reader, event.home, page).html
    shown = page.events[-1][1]
    assert shown["revision"] == before.revision
    if who == "anna":  # whose own panel and forms are up to date all the same
        assert ("top" in page.heard, shown["key"]) == (True, before.revision + 1)
    for_the_crowd = reader.client.get(event.home, headers=page.headers, **{drawings.FOR_THE_CROWD: "1"})
    assert for_the_crowd.drawing.revision == before.revision + 1
    assert won in follows(reader, event.home, page).html

    event.result(event.game_of(anna).fixture.key, "0-1")
    assert won not in follows(reader, event.home).html  # a page that has just been loaded never goes back


def test_a_row_that_was_drawn_before_follows_its_player_and_its_reader(olga, stranger):
    event = olga.creates(players="Walter 1500\nXenia 1400").pair()
    assert ["aria-pressed" in main_of(one, event.home) for one in (olga, stranger)] == [True, False]
    olga.asks(event, "edit_player", player=event.player("Walter"), details={"club": "Ostwick"})
    assert "Ostwick" in re.search(r'id="board-1".*?</li>', main_of(stranger, event.home), re.DOTALL)[0]


def test_a_result_costs_its_row_even_for_the_staff_who_have_a_form_on_each(olga, stranger):
    event = olga.creates(players=names(60), sport="football", title=None, rated=None).pair()
    pages = {person: follows(person, event.home) for person in (olga, stranger)}
    assert pages[olga].html.count("<form") > 30
    event.result(event.record.state.fixtures()[7].key, "2-1")
    for person, page in pages.items():
        assert set(re.findall(r'id=\\"board-(\d+)', follows(person, event.home, page).heard)) == {"8"}
        assert len(page.answer.content) < 2000
        assert [name for name, _data in follows(person, event.home, page).events] == ["show"]


def test_only_a_page_with_a_form_gets_a_token_and_it_works(duel, olga, stranger):
    visitors = follows(stranger, duel.home)
    assert (visitors.events[-1][1]["token"], dict(visitors.answer.cookies)) == (False, {})
    token = follows(olga, duel.home).events[-1][1]["token"]
    olga.client.handler.enforce_csrf_checks = True
    assert olga.tries(duel, "announce", text="Lunch") == "request.forged"
    olga.does(duel, "announce", text="Lunch", csrfmiddlewaretoken=token)


@pytest.mark.parametrize("held", ["screen", "=,=,==", "screen=" + "f" * 16, "x=y," * 2000, "screen=\xff"])
def test_a_page_that_names_parts_it_cannot_have_gets_all(duel, stranger, held):
    answer = stranger.client.get(duel.home, headers=Page().headers | {"Last-Event-ID": held})
    assert Page().takes(answer.content).html.strip() == main_of(stranger, duel.home)


def test_a_change_concerns_its_players_and_only_a_plain_one_skips_the_door(olga, anna, ben):
    event = olga.creates(players=names(4), system="club").joined_by(anna, ben).pair()
    olga.does(event, "audience", audience="members")
    subject, game = Subject("tournament", event.id), event.game_of(anna).fixture
    snapshots = [news.news_of(subject, news.Snapshot(), 0).now]

    def since():
        found = news.news_of(subject, snapshots[-1], 0)
        snapshots.append(found.now)
        return found.players, found.may_shut_out

    anna.does(event, "report", fixture=game.key, result="=")
    assert since() == (set(game.players), False)
    event.result(game.key, "=")
    assert since() == (set(game.players), False)
    olga.does(event, "announce", text="Lunch")
    assert since() == (None, True)
    other = event.record.state.fixtures()[0]
    Tournament.objects.update(revision=snapshots[-1].revision + 1)  # as revoking a link does
    event.result(other.key, "=")
    assert since() == (set(other.players), True)
    olga.does(event, "undo", step=event.record.version)
    assert since()[0] is None
    olga.does(event, "audience", audience="link")
    assert since() == (None, True)


def test_a_login_lapses_with_its_session_its_password_or_its_rights(duel, admin, anna, ben):
    people = admin, anna, ben, Person("Cleo"), Person("Dan")
    logins = [follows(person, duel.home).answer.reader.login for person in people]
    assert news.lapsed(logins) == set()
    anna.client.logout()
    for person, change in (
        (admin, {"is_administrator": False}),
        (ben, {"password": "!"}),
        (people[3], {"is_active": False}),
    ):
        Account.objects.filter(pk=person.account.pk).update(**change)
    assert news.lapsed(logins) == set(logins[:4])
