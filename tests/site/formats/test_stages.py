"""Tournaments of stages on the site."""

import pytest

from tests.site.club import Event, Person, names, ratings
from tests.site.web.test_cost import queries
from tiltyard.site.models import Mail


def groups_of(olga, *members, guests=4, **fields):
    """Football in two groups. The members are the last seeds."""
    usual = {"kind": "stages", "sport": "football", "groups": 2, "players": names(guests)}
    event = olga.creates("Cup", **usual | fields).joined_by(*members)
    olga.does(event, "begin")
    return event


def play_stage(event, *best):
    """These members beat everybody, and otherwise the lower id wins."""
    order, number = [event.player(person.name) for person in best], len(event.record.state.stages)
    while len(event.record.state.stages) == number and (waiting := event.record.state.fixtures()):
        first, second = (order.index(p) - 99 if p in order else p for p in waiting[0].players)
        event.result(waiting[0].key, "1-0" if first < second else "0-1")
    return event


def letters(person):
    return "\n".join(Mail.objects.filter(to=person.email).order_by("id").values_list("body", flat=True))


def test_members_enter_report_go_on_or_out_and_get_ratings_medals_and_winnings(olga, anna, ben, stranger):
    event, mia = groups_of(olga, anna, ben, market="on"), Person("Mia")
    assert "You play in group" in letters(anna)
    mia.buys(event, "Anna", 10)
    staked = mia.balance
    play_stage(event, anna)
    assert "You go on to the next stage: Knockout." in letters(anna)
    assert "You are out of the tournament.\nGroup B: you finished in place 3 of 3." in letters(ben)
    assert "You are out of the tournament." in ben.sees(event.home)
    assert ben.tries(event, "buy", player=event.player("Ben"), stake=1, price="0.1") is not None

    semifinal = event.game_of(anna).fixture
    assert anna.tries(event, "report", fixture=semifinal.key, first=1, second=1) is not None
    anna.does(event, "report", fixture=semifinal.key, result="1-1 (5-4)")
    assert "5–4 in a shoot-out, after 1–1" in olga.sees(f"{event.home}reports/")
    play_stage(event, anna)
    assert "Anna wins" in stranger.sees(event.home)
    assert "You finished in place 1 of 6." in letters(anna)
    assert "gold" in stranger.get(f"/members/{anna.account.pk}/").content.decode()
    assert mia.balance > staked + 10


def test_games_between_members_are_confirmed_and_rated_in_each_stage(olga, anna, ben):
    event = groups_of(olga, anna, ben, guests=0, groups=1)
    for _stage in range(2):
        key = event.game_of(anna).fixture.key
        anna.does(event, "report", fixture=key, result="2-1")
        ben.does(event, "confirm", fixture=key, result="2-1")
    assert event.record.state.finished
    assert [games for _rating, games in ratings().values()] == [2, 2]


def test_a_tie_and_a_start_by_hand_wait_for_the_staff(olga, anna, ben):
    event = groups_of(olga, anna, guests=3, by_hand="on", arbiter="Ben")
    event.play_out_round("0-0")
    assert "Put them in order" in letters(ben)
    assert "Put them in order" in olga.sees("/waiting/")
    assert "wait for the organiser" in anna.sees(f"{event.home}groups/")
    ties = event.record.state.ties()
    assert anna.tries(event, "order_tie", players=ties[0][0], by_lot="on") == "access.denied"
    for tie in ties:
        ben.does(event, "order_tie", players=tie[0], by_lot="on")
    assert "The next stage is ready to start: Knockout." in letters(olga)
    assert anna.tries(event, "begin") == "access.denied"
    olga.does(event, "begin", stage=2)
    assert "ready to start" not in olga.sees("/waiting/")


def test_a_correction_tells_only_those_whose_fate_it_changes(olga, anna, ben):
    event = play_stage(groups_of(olga, anna, ben, guests=2, advance=1), anna, ben)
    anna.mail(), ben.mail()
    game = event.record.state.games([event.player("Anna")])[0]
    event.result(game.fixture.key, game.result[::-1])
    assert "Cup: You are out of the tournament" in anna.mail()
    assert not any("You go on" in subject for subject in ben.mail())


def test_a_swiss_and_a_top_cut_over_http(olga, stranger):
    players = [{"name": f"P{n}"} for n in range(4)]
    body = {"format": "stages", "name": "Night", "players": players}
    made = olga.api("/tournaments", body | {"settings": {"sport": "cards", "swiss": 2, "cut": 2}})
    event = Event(made.json()["id"], olga)

    def stages():
        return stranger.api(f"/tournaments/{event.id}/stages").json()

    assert [seat["place"] for seat in stages()[1]["parts"][0]["seats"]] == [1, 2]
    assert olga.asks(event, "begin").status_code == 200
    for _round in range(2):
        assert olga.asks(event, "pair").status_code == 200
        for fixture in olga.api(f"/tournaments/{event.id}/fixtures").json():
            olga.asks(event, "result", fixture=fixture["key"], result="2-0")
    for tie in stages()[0]["ties"]:
        olga.asks(event, "order_tie", players=tie, by_lot=True)
    swiss, cut = stages()
    assert (swiss["state"], cut["state"], swiss["parts"][0]["standings"][0]["won"]) == (
        "completed",
        "playing",
        2,
    )
    assert [seat["player"] for seat in cut["parts"][0]["seats"]] == swiss["going_on"]


def test_a_full_row_of_stages_over_http(olga, stranger):
    row = [
        {"format": "groups", "groups": 3, "advance": 1, "best_next": 1, "best_of": 3},
        {"format": "knockout"},
    ]
    body = {"format": "stages", "name": "Day", "players": [{"name": f"P{n}"} for n in range(9)]}
    made = olga.api("/tournaments", body | {"settings": {"sport": "table-tennis", "stages": row}})
    event = Event(made.json()["id"], olga)
    assert [plan.sport.best_of for plan in event.record.state.settings.stages] == [3, 5]
    olga.asks(event, "begin")
    olga.asks(event, "move", player=1, group="B")
    changed = [{"format": "groups"}, {"format": "knockout", "bracket": "A1-*2 B1-C1"}]
    assert olga.asks(event, "settings", settings={"stages": changed}).status_code == 200
    groups, knockout = stranger.api(f"/tournaments/{event.id}/stages").json()
    assert ([len(part["seats"]) for part in groups["parts"]], len(groups["compared"])) == ([2, 4, 3], 3)
    assert [(s["group"], s["place"]) for s in knockout["parts"][0]["seats"]] == [
        ("A", 1),
        (None, 2),
        ("B", 1),
        ("C", 1),
    ]
    for wrong in ([{"format": "knockout"}], [{"format": "groups", "rounds": 2}, {"format": "knockout"}]):
        assert olga.asks(event, "settings", settings={"stages": wrong}).json()["code"].startswith("stages.")
    assert stranger.api(f"/tournaments/{olga.creates().id}/stages").json()["code"] == "action.unknown"


@pytest.mark.parametrize("size", [24, pytest.param(256, marks=pytest.mark.slow)])
def test_a_result_takes_as_many_queries_in_a_large_field(olga, size):
    def costs(count):
        event = groups_of(olga, guests=count, groups=count // 4, market="on")
        keys = [fixture.key for fixture in event.record.state.fixtures()[:2]]
        return [queries(lambda key=key: event.result(key, "1-0")) for key in keys]

    assert costs(size) == costs(8)
