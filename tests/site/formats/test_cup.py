"""The round robin and the cup on the site."""

from datetime import UTC, datetime, time, timedelta

import pytest
from django.utils import timezone

from tests.site.club import PASSWORD, Board, Event, Person, bao, chess, names, ratings, short_game
from tests.site.serving import link_in
from tests.site.visitors import Visitor
from tiltyard.site.models import Mail, OnlineGame, Tournament
from tiltyard.site.upkeep.tick import tick

NAMES = ["Asha", "Baraka", "Chausiku", "Daudi", "Eshe", "Faraji"]


@pytest.fixture
def start(time_machine):
    time_machine.move_to(timezone.now())
    return datetime.combine(timezone.now().date() + timedelta(days=5), time(), UTC)


@pytest.mark.slow
def test_a_bao_cup_from_entry_to_champion(olga, admin, start, time_machine, browser, live_server, stranger):
    people = {name: Person(name) for name in NAMES}
    admin.post(
        f"/admin/titles/{bao().pk}/ratings/",
        players="Name, Rating, Games\nAsha, 1700, 30\nBaraka, 1650, 25\nChausiku, 2000, 24\nDaudi, 1500, 1",
    )
    fields = {
        "kind": "cup",
        "title": bao().pk,
        "starts": start.date(),
        "limit": 6,
        "clock": "fischer",
        "days": 3,
        "added": 1,
        "most": 7,
    }
    cup = olga.creates("Bao Cup", arbiter=(arbiter := Person("Juma")).name, **fields)
    cup.joined_by(*(people[name] for name in ("Eshe", "Daudi", "Faraji", "Chausiku", "Baraka")))
    cup.joined_by(*people.values())
    assert "starts" in people["Asha"].mail()[0]
    assert (Person("Late").tries(cup, "join") is not None, tick()[0]) == (True, 0)
    time_machine.move_to(start)
    tick()
    assert [cup.record.roster[player].name for player in cup.record.state.entrants()] == NAMES

    def boards():
        return [
            Board(game.pk, *people.values())
            for game in OnlineGame.objects.filter(state="playing").order_by("id")
        ]

    # The first moves are tapped on a phone, with a spectator following.
    live_server.address = live_server.url
    first, spectator = boards()[0], Visitor(browser, live_server)
    spectator.open(first.home)
    for player, move in zip(first.players, short_game(0), strict=False):
        phone = Visitor(browser, live_server).logs_in(player.email, PASSWORD).open("/waiting/")
        phone.page.locator(f'a[href="{first.home}"]').click()
        phone.picks(move).tap("Turn the board").sees("Your move")
        phone.tap("Confirm").sees("You played", "#messages").page.context.close()
        spectator.sees(move.rstrip("*"), "#moves")
    spectator.page.context.close()
    first.moves(*short_game(0)[2:])

    # A change of address, and a loss on time.
    silent = boards()[0].players[0]
    silent.does(cup, "address", address="away@private.example")
    stranger.post(link_in(Mail.objects.get(to="away@private.example").body))
    assert f"Bao Cup: {silent.name} has a new e-mail address" in arbiter.mail()
    late, *others = boards()
    for board in others:
        board.played_out(board.players[0])
    time_machine.shift(timedelta(days=3, hours=12))
    for board in boards()[1:]:
        board.moves(short_game(0)[0], short_game(0)[1])
    tick()
    time_machine.shift(timedelta(hours=13))
    tick()
    assert late.row.state == "time"
    away = Mail.objects.filter(to="away@private.example", subject__regex="day is left|ran out of time")
    assert away.count() >= 2

    # From here South always wins, so every meeting is level, and tie-breaks decide up to the final.
    while playing := boards():
        for board in playing:
            board.moves(*short_game(0)[len(board.play.moves) :])
    final = [game for game in cup.record.state.games() if game.fixture.stage == "final"]
    champion = cup.record.roster[final[2].fixture.players[0]].name
    assert (len(final), Tournament.objects.get().phase) == (3, "finished")
    assert f"{champion} wins" in stranger.sees(f"{cup.home}standings/")
    assert "seeding" in stranger.sees(f"{cup.home}groups/").lower()
    assert "1 gold medal" in stranger.sees(f"/members/{people[champion].account.pk}/")
    assert sum(games for _rating, games in ratings().values()) == 80 + 2 * sum(
        bool(game.scores) for game in cup.record.state.games()
    )
    assert sum(rating for rating, _games in ratings().values()) == pytest.approx(6850 + 3600, abs=0.05)
    assert ratings()["Chausiku"][0] < 2000


def test_with_too_few_it_waits_tells_the_arbiter_and_starts_with_the_sixth(
    olga, anna, ben, start, time_machine
):
    cup = olga.creates(kind="cup", players=names(5), starts=start.date(), arbiter="Ben")
    ben.mail()
    time_machine.move_to(start)
    assert (tick()[0], tick()[0], len(ben.mail()), cup.record.state.started) == (1, 0, 1, False)
    assert "Address for this tournament's mail" in anna.sees(cup.home)
    anna.does(cup, "join", address="cup@private.example")
    assert (cup.record.state.started, Mail.objects.filter(to="cup@private.example").count()) == (True, 1)


@pytest.mark.parametrize("kind", [pytest.param("round-robin", marks=pytest.mark.slow), "cup"])
def test_a_format_is_run_to_its_end_by_reports_and_every_screen_stands(olga, stranger, kind):
    people = {name: Person(name) for name in NAMES}
    made = olga.api("/tournaments", {"format": kind, "name": "League", "title": chess().pk})
    event = Event(made.json()["id"], olga)

    def look():
        for screen in ("", "round/", "standings/", "players/", "history/", "more/", "projector/", "about/"):
            assert all(
                "League" in person.sees(event.home + screen) for person in (olga, stranger, people["Asha"])
            )

    look()
    event.joined_by(*people.values())
    assert olga.asks(event, "settings", settings={"colours": True}).json()["changed"]
    assert [
        olga.asks(event, "settings", settings={"baku": True}).status_code,
        olga.asks(event, "pair").status_code,
    ] == [409, 409]
    olga.does(event, "begin")
    assert olga.tries(event, "begin") == "start.already"
    look()
    while fixtures := stranger.api(f"/tournaments/{event.id}/fixtures").json():
        for fixture in fixtures:
            first, second = (people[player["name"]] for player in fixture["players"])
            result = "1:0" if first.name < second.name else "0:1"
            first.does(event, "report", fixture=fixture["key"], result=result)
            second.does(event, "confirm", fixture=fixture["key"], result=result)
    look()
    assert stranger.api(f"/tournaments/{event.id}/standings").json()[0]["name"] == "Asha"
    assert people["Asha"].mail()[-1] == "League: You finished in place 1 of 6"
