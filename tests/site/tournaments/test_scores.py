"""The scores of sports in reports, appeals and ratings, and the sport that a title gives its tournaments."""

import pytest

from tests.site.club import Event, bao, ratings, title
from tiltyard.site.models import Game, Mail, Title
from tiltyard.site.upkeep.checking import disagreements


def match(olga, first, second, sport, kind="round-robin", **fields):
    event = olga.creates(kind=kind, sport=sport, seeding="hand", **fields).joined_by(first, second)
    olga.does(event, "begin")
    (fixture,) = event.record.state.fixtures()
    assert fixture.players == (1, 2)
    return event, fixture.key


def test_two_reports_agree_if_the_whole_score_does(olga, anna, ben):
    event, key = match(olga, anna, ben, "table-tennis")
    assert anna.tries(event, "report", fixture=key, result="11-7 11-10 11-5") is not None
    anna.does(event, "report", fixture=key, result="11:7, 11:9, 11:5")
    assert "11–7, 11–9, 11–5" in Mail.objects.filter(to=ben.email).latest("id").body
    assert ben.tries(event, "confirm", fixture=key, result="11-7 11-9 11-6") == "report.changed"
    ben.does(event, "report", fixture=key, result="11-7 11-9 11-6")
    (shown,) = olga.api(f"/tournaments/{event.id}/fixtures").json()
    assert (shown["reported"], shown["disputed"]) == ("11-7 11-9 11-5", True)
    page = olga.get(f"{event.home}reports/").content.decode()
    assert (page.count('name="entry"'), f'value="{key} 11-7 11-9 11-6"' in page) == (2, True)
    anna.does(event, "report", fixture=key, result="11–7  11–9 11–6")
    assert (Game.objects.get().result, list(disagreements())) == ("11-7 11-9 11-6", [])


@pytest.mark.parametrize(
    ("sport", "kind", "score", "rating"),
    [
        ("football", "round-robin", "0-7", 1784),
        ("football", "knockout", "1-1 (4-3)", 1800),
        ("football", "round-robin", "+:-", None),
        ("table-tennis", "round-robin", "5-11 2-4 +:-", 1816),
    ],
)
def test_a_game_is_rated_by_its_outcome(olga, anna, ben, sport, kind, score, rating):
    event, key = match(olga, anna, ben, sport, kind)
    event.result(key, score)
    assert (ratings().get("Anna"), list(disagreements())) == (rating and (rating, 1), [])
    assert anna.get(f"/members/{ben.account.pk}/").status_code == 200


def test_the_staff_cannot_improve_a_score_of_their_own(olga, anna, ben):
    event, key = match(olga, anna, ben, "football", arbiter="Anna")
    ben.does(event, "report", fixture=key, result="0-5")
    assert anna.tries(event, "result", entry=f"{key} 0-1") == "access.own_result"
    ben.does(event, "report", fixture=key, result="1-0")
    anna.does(event, "result", entry=f"{key} 1:0")
    assert anna.tries(event, "result", entry=key) == "access.own_result"  # to enter a wider win afterwards


def test_an_appeal_names_the_score_however_it_is_typed(olga, anna, ben):
    event, key = match(olga, anna, ben, "football", arbiter="Anna")
    anna.does(event, "result", entry=f"{key} 0-1")
    assert ben.tries(event, "appeal", fixture=key, result="0-2") == "appeal.changed"
    ben.does(event, "appeal", fixture=key, result="0:1")
    assert (ratings(), "Another result" in olga.sees(f"{event.home}reports/")) == ({}, True)
    event.result(key, "0-2")
    assert ratings()["Ben"] == (1816, 1)


def test_a_new_tournament_takes_its_titles_sport(admin, olga):
    admin.post("/admin/titles/new/", name="Ping-pong", fewest=2, most=2, sport="table-tennis")
    game = Title.objects.get(name="Ping-pong")
    assert [one["sport"] for one in olga.api("/titles").json()] == ["chess", "chess", "table-tennis"]

    def over_http(**settings):
        asked = {"format": "round-robin", "name": "Cup", "title": game.pk, "settings": settings}
        return Event(olga.api("/tournaments", asked).json()["id"], olga)

    events = [olga.creates(title=game.pk), over_http(best_of=3), over_http(sport="chess")]
    events.append(olga.creates(title=game.pk, sport="darts"))
    assert (
        '<option value="table-tennis" selected>'
        in olga.get("/tournaments/new/", kind="swiss").content.decode()
    )
    admin.post(f"/admin/titles/{game.pk}/", name="Ping-pong", fewest=2, most=2, sport="padel")
    assert Title.objects.get(pk=game.pk).sport == "padel"
    assert [event.record.state.sport[:3:2] for event in events] == [
        ("table-tennis", 5),
        ("table-tennis", 3),
        ("chess", None),
        ("darts", 5),
    ]


def test_a_game_that_is_played_on_the_site_keeps_its_own_results(admin, olga):
    for game, sport, words in ((bao(), "darts", "has its own results"), (title(), "quoits", "quoits")):
        page = admin.post(f"/admin/titles/{game.pk}/", name=game.name, fewest=2, most=2, sport=sport)
        assert (words in page.content.decode(), Title.objects.get(pk=game.pk).sport) == (True, "chess")
    asked = {"format": "swiss", "name": "Cup", "title": bao().pk, "settings": {"sport": "darts"}}
    assert olga.api("/tournaments", asked).json()["code"] == "title.own_results"
    event = olga.creates(title=bao().pk)
    assert olga.asks(event, "settings", settings={"sport": "darts"}).json()["code"] == "title.own_results"


def test_the_history_keeps_each_set_on_one_line(olga, anna, ben):
    event, key = match(olga, anna, ben, "tennis")
    event.result(key, "6-4 7-6(5)")
    page = anna.get(f"{event.home}history/").content.decode()
    assert '<span class="unbroken">6–4</span> <span class="unbroken">7–6(5).</span>' in page
