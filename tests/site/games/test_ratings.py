"""The lists, against ratings worked out from scratch."""

from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone

from tests.site.club import Person, chess, ratings, text_of
from tiltyard.site.models import Entry, Game, Rating, Title, Tournament
from tiltyard.site.tournaments import live
from tiltyard.site.tournaments.sync import sync_tables


def test_a_result_moves_both_and_follows_a_correction_and_an_undo(duel, olga, anna, ben, stranger):
    duel.won_by(anna)
    assert ratings() == {"Anna": (1816, 1), "Ben": (1784, 1)}
    assert "1 Anna 1816 1 2 Ben 1784 1" in stranger.sees("/ratings/")
    duel.won_by(ben)
    assert ratings() == {"Anna": (1784, 1), "Ben": (1816, 1)}
    for expected in ({"Anna": (1816, 1), "Ben": (1784, 1)}, {}):
        olga.does(duel, "undo", step=duel.record.standing_steps()[-1].number)
        assert ratings() == expected
    assert "No rated games" in stranger.sees("/ratings/")


def test_a_correction_recomputes_later_games_in_other_tournaments(duel, olga, anna, ben, stranger):
    duel.won_by(anna)
    olga.creates().joined_by(anna, ben).pair().won_by(anna)
    assert ratings()["Anna"] == (1830.53, 2)
    duel.won_by(ben)
    assert ratings() == {"Anna": (1801.47, 2), "Ben": (1798.53, 2)}
    profile = stranger.get(f"/members/{anna.account.pk}/")
    assert "Won against Ben Club night +17.5 Lost to Ben Club night −16.0" in text_of(profile)
    assert b'points="0.00,33.33 50.00,86.67 100.00,28.43"' in profile.content


@pytest.mark.parametrize("result", ["+:-", "-:-", "1:0 unrated", "adjourned"])
def test_unplayed_games_are_not_rated(duel, anna, result):
    duel.won_by(anna).result("1", result)
    assert ratings() == {}


def test_each_title_has_its_own_list_and_a_tournament_can_move(duel, olga, admin, anna):
    admin.post("/admin/titles/new/", name="Go", fewest=2, most=2, low_wins="on")
    go = Title.objects.get(name="Go", low_wins=True)
    assert olga.tries(duel.won_by(anna), "options", title=go.pk, rated="on") == "access.rated"
    admin.does(duel, "options", title=go.pk, rated="on")
    assert [len(anna.api(f"/titles/{title.pk}/ratings").json()["items"]) for title in (chess(), go)] == [0, 2]
    assert "has this game already" in text_of(admin.post("/admin/titles/new/", name=" GO", fewest=2, most=2))
    assert "cannot be less" in text_of(admin.post("/admin/titles/new/", name="Azul", fewest=4, most=2))


def test_games_count_from_when_they_were_played_once_a_guest_is_linked(olga, anna, ben):
    first = olga.creates(players="Walter").joined_by(anna).pair().won_by(anna)
    olga.creates().joined_by(anna, ben).pair().won_by(ben)
    olga.named().does(first, "link", player=first.player("Walter"), member="Ben")
    assert ratings()["Ben"] == (1801.47, 2)
    olga.named().does(first, "link", player=first.player("Walter"))
    assert ratings()["Ben"] == (1816, 1)


def test_a_club_brings_its_list(duel, admin, anna):
    address = f"/admin/titles/{chess().pk}/ratings/"
    duel.won_by(anna)
    admin.post(address, players="Name;Games;Elo\nanna;30;2200\nOlga;5;1650\nWalter;1;1500")
    assert ratings() == {"Anna": (2202.91, 31), "Ben": (1797.09, 1), "Olga": (1650, 5)}
    assert "No member is called Walter" in admin.sees("/ratings/")
    assert "line 1: Ben needs one line, with a rating." in text_of(admin.post(address, players="Ben"))


def test_new_settings_hold_from_now_unless_the_past_is_asked_for(duel, olga, admin, anna, ben):
    duel.won_by(anna)
    admin.post("/admin/ratings/", k=10, d=400)
    duel.won_by(ben)
    assert ratings()["Ben"] == (1816, 1)
    olga.creates().joined_by(anna, ben).pair().won_by(ben)
    assert ratings()["Ben"] == (1820.54, 2)
    admin.post("/admin/ratings/", k=20, d=200, past="on")
    assert ratings()["Ben"] == (1818.85, 2)


def from_scratch(events, order):
    """The spec's two lines, over the records alone."""
    games = {}
    for event in events:
        accounts = dict(Entry.objects.filter(tournament=event.id).values_list("player", "account__name"))
        for game in event.record.state.games():
            if not game.open:
                order.setdefault((event.id, game.fixture.key), len(order))
            if game.result in ("1:0", "½:½", "0:1") and all(
                who := [accounts[p] for p in game.fixture.players]
            ):
                games[order[event.id, game.fixture.key]] = who, {"1": 1, "½": 0.5, "0": 0}[game.result[0]]
    found = {}
    for _place, ((a, b), score) in sorted(games.items()):
        (first, m), (second, n) = found.get(a, (1800, 0)), found.get(b, (1800, 0))
        gain = 32 * (score - 1 / (1 + 10 ** ((second - first) / 400)))
        found[a], found[b] = (first + gain, m + 1), (second - gain, n + 1)
    return {name: (round(value, 2), count) for name, (value, count) in found.items()}


def anything(rng, event, people):
    state, olga = event.record.state, event.organiser
    players, games = state.entrants(), state.games()
    waiting = [game for game in games if game.open]
    if waiting and rng.random() < 0.6:
        games = waiting
    result = {
        "fixture": rng.choice(games).fixture.key if games else "1",
        "result": rng.choice(["1-0", "0-1", "=", "1-0", "+:-", None]),
    }
    asks = [
        *[(olga, "result", result)] * 10,
        *[(rng.choice(people), "result", result)] * 2,
        *[(olga, "pair", {})] * 3,
        (olga, "take_back", {"with_results": True}),
        (olga, "undo", {"step": max(1, event.record.version - rng.randrange(3))}),
        (olga, "swap", {"player": rng.choice(players), "other": rng.choice(players)}),
        (
            olga,
            "link",
            {"player": rng.choice(players), "member": rng.choice([None, rng.choice(people).name])},
        ),
        (rng.choice(people), rng.choice(["join", "join", "leave"]), {}),
    ]
    person, action, fields = rng.choice(asks)
    assert person.asks(event, action, **fields).status_code in (200, 403, 409)


def tables():
    return [list(model.objects.order_by("id").values()) for model in (Tournament, Entry, Game, Rating)]


@pytest.mark.parametrize(
    ("seed", "actions"), [(0, 45), *(pytest.param(n, 150, marks=pytest.mark.slow) for n in range(6))]
)
def test_whatever_happens_the_tables_follow_the_records(olga, seed, actions):
    rng, order = Random(seed), {}
    people = [Person(f"Member {letter}") for letter in "ABCDEF"]
    events = [
        olga.creates(players="Walter\nXenia", rounds=3, seed=seed).joined_by(*people[n:]) for n in range(2)
    ]
    rated = 0
    for _action in range(actions):
        anything(rng, rng.choice(events), people)
        assert ratings() == from_scratch(events, order)
        rated += bool(ratings())
    assert rated > actions / 3
    before, held = tables(), [event.record.steps for event in events]
    live.held.clear()
    for event in events:
        with live.opened(event.id) as fresh:
            sync_tables(fresh, None, timezone.now() + timedelta(days=1))
    assert (tables(), [event.record.steps for event in events]) == (before, held)
