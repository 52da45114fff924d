"""Knockouts on the site: recorded games at tables, deadlines, and matches between two."""

from datetime import timedelta
from io import BytesIO
from random import Random

import pytest
from django.utils import timezone

from tests.site.club import Board, Event, Person, bao, names, ratings, text_of, title
from tests.site.games.test_recorded import sheet
from tests.site.tournaments.test_writing import at_once, simultaneous
from tests.site.web.test_cost import queries
from tiltyard.site.games.recorded import checking as recorded
from tiltyard.site.games.recorded.actions import Attach
from tiltyard.site.market import checking as market
from tiltyard.site.models import Game, OnlineGame, Recorded, Title, Tournament
from tiltyard.site.pages.tournaments import screens
from tiltyard.site.tournaments import live

PLAN = "U1 4+4>2, L1 4>1, U2 4>1, L2 4>2, Final 3"
GAMES = [
    {"A": 10, "B": 6, "C": 4, "D": 1},
    {"E": 9, "F": 5, "G": 4, "H": 0},
    {"C": 7, "G": 5, "H": 4, "D": 3},
    {"A": 8, "E": 4, "B": 3, "F": 2},
    {"E": 10, "F": 8, "C": 5, "B": 2},
    {"E": 9, "A": 5, "F": 4},
]


@pytest.fixture(autouse=True)
def _sound(olga):
    yield
    assert [*market.disagreements(), *recorded.disagreements()] == []


@pytest.fixture
def azul(olga):
    return title("Azul", 3, 4)


@pytest.fixture
def people(olga):
    return {letter: Person(letter) for letter in "ABCDEFGH"}


def created(olga, azul, name="Tables", **more):
    new = {"format": "tables", "name": name, "settings": {"pool": [azul.pk]} | more.pop("settings", {})}
    return Event(olga.api("/tournaments", new | more).json()["id"], olga)


def drawn_in_order(event, people, plan=PLAN):
    event.joined_by(*people.values()).organiser.does(event, "begin", plan=plan)
    for place, name in enumerate(people):
        if (drawn := event.record.state.live_bracket.draw[place]) != event.player(name):
            event.organiser.asks(event, "swap", player=drawn, other=event.player(name))
    for person in (event.organiser, *people.values()):
        person.mail()
    return event


@pytest.fixture
def event(olga, azul, people):
    return drawn_in_order(created(olga, azul), people)


def play(people, azul, games):
    return [people[next(iter(scores))].records(azul, scores) for scores in games]


def tables_of(games):
    return [Recorded.objects.get(pk=game.json()["id"]).table for game in games]


def as_players(scores):
    return [{"name": name, "score": score} for name, score in scores.items()]


def test_the_worked_example_with_its_market_and_a_corrected_champion(event, olga, azul, people, stranger):
    x, y, z = (Person(name) for name in "XYZ")
    x.buys(event, "A", 20)
    y.buys(event, "E", 10)
    games = play(people, azul, GAMES[:3])
    z.buys(event, "E", 30)
    games += play(people, azul, GAMES[3:5])
    assert z.tries(event, "buy", **z.purchase(event, "E", 1)) == "market.closed"
    games += play(people, azul, GAMES[5:])
    assert tables_of(games) == ["U1.1", "U1.2", "L1.1", "U2.1", "L2.1", "F"]
    assert [one.balance for one in (x, y, z)] == [980, 1054.235342, 1033.133524]
    arena = stranger.api(f"/tournaments/{event.id}/arena").json()
    assert "".join(row["name"] for row in arena) == "EAFCBGHD"
    assert (round(arena[0]["rating"], 2), arena[0]["medal"], arena[0]["places"]) == (
        1029.76,
        "gold",
        [3, 1, 0, 0],
    )
    assert ratings()["E"] == (1829.76, 4)
    assert "1 bronze medal" in stranger.sees(f"/members/{people['F'].account.pk}/")
    final = stranger.api(f"/tournaments/{event.id}/bracket").json()["tables"][-1]
    assert sorted(seat["points"] for seat in final["seats"]) == [0, 0.2, 1]
    assert final["games"][0]["played"] == games[-1].json()["id"]

    y.buys(olga.creates(players=names(4), market="on").pair(), "Guest Aa", 1054)
    corrected = as_players({"A": 9, "E": 5, "F": 4})
    assert people["E"].changes(games[-1], "edit", players=corrected).status_code == 403
    olga.changes(games[-1], "edit", players=corrected)
    assert [one.balance for one in (x, y, z)] == [1058.591939, -64, 970]
    assert "1 gold medal" in stranger.sees(f"/members/{people['A'].account.pk}/")


def test_creating_entering_and_the_draw(olga, azul, anna, ben):
    title("Hearts", 3, 4, low_wins=True)
    assert 'value="Hearts:3-4:low"' in olga.get("/tournaments/new/", kind="tables").content.decode()
    ticks = {"pool": "", "pool-1": "Azul:3-4"}
    event = olga.creates(kind="tables", players="Walter", market="on", deadline="2099-01-01", **ticks)
    event.joined_by(anna, ben, mia := Person("Mia"))
    mia.does(event, "leave")
    plans = mia.api(f"/tournaments/{event.id}/plans").json()
    assert plans == {"items": [{"plan": "Final 3", "rounds": 1, "tables": 1}], "more": False}
    assert anna.tries(event, "begin", plan="Final 3") == "access.denied"
    olga.does(event, "begin", plan="Final 3")
    assert "you play Azul with" in anna.mail()[0]
    assert "you play Azul with" in anna.sees("/waiting/")
    olga.does(event, "settings", **ticks | {"pool-4": "Hearts:3-4:low"})
    assert [one.low_wins for one in event.record.state.pool] == [False, True]
    assert Tournament.objects.get().title is None
    assert anna.tries(event, "report", fixture="F", result="Anna=3 Ben=2 Walter=1") == "access.denied"

    fixture = event.record.state.fixtures()[0]
    address = f"/played/new/?tournament={event.id}&table={fixture.key}"
    assert [one.client.get(address).status_code for one in (anna, olga, mia)] == [200, 200, 403]
    scores = {
        f"score-{n}": (event.record.roster[p].name == "Walter" and 9) or n
        for n, p in enumerate(fixture.players)
    }
    assert len({anna.post(address, key="k", counts="on", **scores)["Location"] for _tap in range(2)}) == 1
    assert "Somebody else may have recorded" in text_of(ben.post(address, key="b", counts="on", **scores))
    assert (event.record.state.winners(), set(ratings())) == ([event.player("Walter")], {"Anna", "Ben"})


def test_which_games_count_for_a_table(event, olga, azul, people, stranger):
    a, first = people["A"], GAMES[0]
    yesterday = (timezone.now() - timedelta(days=1)).isoformat()
    loose = [
        a.records(title("Hearts"), first),
        a.records(azul, {"A": 1, "B": 2, "C": 3}),
        a.records(azul, {"A": 1, "B": 2, "C": 3, "E": 4}),
        a.records(azul, {"A": 1, "B": 2, "C": 3, "D?": 4}),
        a.records(azul, first, counts=False),
        a.records(azul, first, at=yesterday),
    ]
    assert set(tables_of(loose)) == {""}
    assert a.records(azul, GAMES[2] | {"A": 0}, tournament=event.id).json()["code"] == "title.table"
    assert a.records(azul, {"A": 1, "B": 2, "E": 3}, tournament=event.id).json()["code"] == "played.no_table"
    assert a.records(azul, GAMES[1]).json()["code"] == "access.record"
    assert tables_of([olga.records(azul, GAMES[1])]) == ["U1.2"]
    assert olga.sees(f"{event.home}table/", table="U1.1").count("A recorded game fits") == 2
    assert [olga.tries(event, "attach_game", game=game.json()["id"]) for game in (loose[2], loose[5])] == [
        "played.no_table",
        None,
    ]
    assert "A has recorded" not in a.mail()[0]
    assert "Tables: Upper round 1, table 1" in stranger.sees(f"/played/{loose[5].json()['id']}/")


def test_the_form_asks_if_several_fit_and_waits_where_players_do_not_report(olga, azul, people):
    three = {name: people[name] for name in "ABC"}
    one, two = (drawn_in_order(created(olga, azul, name), three, "Final 3") for name in ("One", "Two"))
    fields = sheet(azul, ("A", 3), ("B", 2), ("C", 1))
    assert "Which tournament does it count for? One Final Two" in text_of(
        three["A"].post("/played/new/", **fields)
    )
    assert three["A"].records(azul, {"A": 3, "B": 2, "C": 1}).json()["code"] == "played.which"
    three["A"].post("/played/new/", **fields, **{"for": two.id})
    assert [event.record.state.finished for event in (one, two)] == [False, True]
    olga.asks(one, "options", options={"players_report": False})
    saved = three["B"].client.post("/played/new/", sheet(azul, ("A", 3), ("B", 9), ("C", 1)), follow=True)
    assert ("once the organiser attaches it" in text_of(saved), one.record.state.finished) == (True, False)
    assert olga.tries(one, "attach_game", game=Recorded.objects.earliest("id").pk) == "played.attached"


def test_a_correction_is_refused_whole_until_the_organiser_undoes_the_rest(event, olga, azul, people):
    games, a = play(people, azul, GAMES[:5]), people["A"]
    assert a.changes(games[0], "edit", players=as_players(GAMES[0] | {"D": 5})).status_code == 200
    before, wrong = ratings(), as_players(GAMES[0] | {"C": 7})
    assert [
        a.changes(games[0], "edit", **more).json()["code"]
        for more in ({"players": wrong}, {"players": wrong, "undo_too": True}, {"players": wrong[:3]})
    ] == ["bracket.in_the_way", "access.denied", "played.fixed"]
    row = Recorded.objects.get(pk=games[0].json()["id"])
    address, fields = f"/played/{row.pk}/edit/", {"revision": row.revision}
    fields |= {f"score-{seat}": one["score"] for seat, one in enumerate(wrong)}
    assert "Undo these too" not in text_of(a.post(address, **fields))
    assert "must be undone too: Lower round 2, table 1" in text_of(olga.post(address, **fields, previewed=1))
    assert ratings() == before
    olga.post(address, **fields, previewed=event.record.version)
    assert tables_of(games) == ["U1.1", "U1.2", "", "", ""]
    assert "Olga has taken your game of Azul out of its tournament" in people["G"].mail()
    olga.does(event, "undo", step=event.record.version)
    assert (tables_of(games)[2:], ratings()) == (["L1.1", "U2.1", "L2.1"], before)


def test_an_undo_never_takes_back_what_happened_to_a_game_since(event, olga, azul, people):
    (game,), a = play(people, azul, GAMES[:1]), people["A"]
    assert a.changes(game, "delete").status_code == a.changes(game, "detach").status_code == 403
    olga.changes(game, "delete")
    assert ratings() == {}
    olga.does(event, "undo", step=event.record.version)
    assert (tables_of([game]), len(ratings())) == (["U1.1"], 4)
    olga.changes(game, "detach")
    a.changes(game, "edit", players=as_players(GAMES[0] | {"D": 99}))
    assert olga.tries(event, "undo", step=event.record.version) == "played.moved_on"
    assert event.record.state.linked() == {}


def test_scores_entered_at_the_table_are_recorded_games_too(event, olga, admin, azul, people):
    def enter(scores):
        olga.does(event, "scores", table="U1.1", **{f"score_{event.player(n)}": s for n, s in scores.items()})

    enter(GAMES[0])
    assert ("Olga has recorded your game of Azul" in people["D"].mail(), len(ratings())) == (True, 4)
    olga.does(event, "detach_game", game="1")
    detached = event.record.version
    enter(GAMES[0] | {"D": 99})  # the record calls this one 1 as well
    olga.does(event, "undo", step=event.record.version)
    olga.does(event, "undo", step=detached)
    assert list(Recorded.objects.order_by("id").values_list("table", "hidden")) == [
        ("U1.1", False),
        ("", True),
    ]
    assert olga.tries(event, "delete") == "tournament.rated"
    play(people, azul, GAMES[1:2])
    admin.does(event, "delete")
    assert set(ratings()) == set("EFGH")


def test_a_dispute_calls_the_organiser(event, olga, admin, azul, people):
    (game,) = play(people, azul, GAMES[:1])
    people["B"].changes(game, "dispute", comment="I had 7.")
    assert (olga.mail(), admin.mail()) == (["B disputes a game of Azul"], [])
    assert "Disputes 1" in olga.sees(event.home)
    assert not olga.changes(game, "edit", players=as_players(GAMES[0] | {"B": 7})).json()["disputed"]
    assert people["A"].changes(game, "edit", players=as_players(GAMES[0])).status_code == 403


def test_an_upload_has_games_of_its_own_which_only_the_administrator_rates(event, olga, admin, azul, people):
    games, before = play(people, azul, GAMES[:2]), ratings()
    (file := BytesIO(olga.get(f"{event.home}record/").content)).name = "copy.json"
    copy = Event(
        int(olga.post("/tournaments/upload/", file=file, rated="on")["Location"].split("/")[2]), olga
    )
    olga.named().does(copy, "link_namesakes")
    assert (Recorded.objects.filter(tournament=copy.id).count(), ratings()) == (2, before)
    assert olga.asks(copy, "options", options={"rated": True}).json()["code"] == "access.rated"
    admin.asks(copy, "options", options={"rated": True})
    assert ratings()["A"][1] == 2
    olga.does(copy, "detach_game", game=next(iter(copy.record.state.linked())))
    assert tables_of(games) == ["U1.1", "U1.2"]


def test_a_title_in_a_pool_keeps_its_name(event, admin, azul):
    address = f"/admin/titles/{azul.pk}/"
    assert "has this game in its pool" in text_of(admin.post(address, name="Tiles", fewest=3, most=4))
    admin.post(address, delete="")
    assert Title.objects.get(pk=azul.pk).name == "Azul"


@pytest.mark.parametrize(
    "read",
    [
        "/t/{}/",
        None,
        *(
            pytest.param(read, marks=pytest.mark.slow)
            for read in ("/t/{}/market/", "/t/{}/record/", "/api/v1/tournaments/{}")
        ),
    ],
)
def test_a_missed_deadline_cancels_before_any_read_or_write(
    olga, azul, people, anna, stranger, time_machine, read
):
    deadline = timezone.now() + timedelta(days=5)
    event = drawn_in_order(created(olga, azul, settings={"deadline": deadline.isoformat()}), people)
    anna.buys(event, "A", 20)
    time_machine.move_to(deadline - timedelta(days=2))
    stranger.get(event.home)
    assert olga.mail() == people["H"].mail() == ["Tables: The deadline is near"]
    time_machine.move_to(deadline)
    if read:
        stranger.get(read.format(event.id))
    else:
        assert tables_of(play(people, azul, GAMES[:1])) == [""]
    assert (Tournament.objects.get().phase, anna.balance) == ("cancelled", 1000)
    assert (people["H"].mail(), "Round" in people["H"].sees("/waiting/")) == (
        ["Tables: The tournament is cancelled"],
        False,
    )
    olga.asks(event, "deadline", deadline=None)
    assert (tables_of(play(people, azul, GAMES[1:2])), anna.balance) == (["U1.2"], 1000)


def test_the_organisers_cancellation_is_final(event, olga, anna):
    anna.buys(event, "A", 20)
    assert olga.tries(event, "cancel") == "tournament.own_cancel"
    olga.asks(event, "cancel")
    assert (Tournament.objects.get().phase, anna.balance) == ("cancelled", 1000)
    assert [
        olga.asks(event, action, **fields).json()["code"]
        for action, fields in (
            ("reinstate", {}),
            ("deadline", {"deadline": None}),
            ("undo", {"step": event.record.version}),
        )
    ] == ["tournament.own_cancel", "bracket.cancelled", "bracket.cancelled"]


def test_each_action_of_a_table_is_the_staffs(event, olga, people):
    ids = {name: event.player(name) for name in people}
    scores = [{"player": ids[name], "score": score} for name, score in GAMES[0].items()]
    for action, fields in (
        ("minimum", {"table": "U1.1", "points": 1.5}),
        ("scores", {"table": "U1.1", "scores": scores}),
        ("edit_game", {"game": "1", "scores": [*scores[:3], {"player": ids["D"], "score": "-2.5"}]}),
        ("detach_game", {"game": "1"}),
        ("ruling", {"table": "U1.2", "order": [ids[name] for name in "EFGH"], "reason": "No time"}),
        ("withdraw_ruling", {"table": "U1.2"}),
        ("settings", {"settings": {"pool": [title("Azul", 3, 4).pk, title("Hearts").pk]}}),
        ("title", {"table": "U1.1", "title": "Hearts"}),
        ("swap", {"player": ids["A"], "other": ids["H"]}),
        ("withdraw", {"player": ids["B"]}),
        ("deadline", {"deadline": "2099-01-01T00:00:00Z"}),
        ("call_off", {}),
    ):
        assert people["A"].asks(event, action, **fields).status_code == 403, action
        assert olga.asks(event, action, **fields).json().get("step") == event.record.version, action


def test_scores_for_the_wrong_players_are_refused_with_the_reason(event, olga):
    def code(scores):
        given = [{"player": player, "score": score} for player, score in scores]
        answer = olga.asks(event, "scores", table="U1.1", scores=given)
        assert answer.status_code in (409, 422)
        return answer.json()["code"]

    right = [(event.player(name), score) for name, score in GAMES[0].items()]
    last = right.pop()[0]
    assert (
        len(
            {
                code(right + more)
                for more in ([], [(last, "")], [(last, "x")], [(99, 1)], [(event.player("E"), 1)])
            }
        )
        > 3
    )


@simultaneous
def test_a_game_attached_to_two_tables_at_once_has_one(olga, azul, people):
    three = {name: people[name] for name in "ABC"}
    events = [drawn_in_order(created(olga, azul), three, "Final 3") for _event in range(4)]
    game = three["A"].records(azul, {"A": 3, "B": 2, "C": 1}, counts=False).json()["id"]
    assert at_once(*((event, olga, Attach(game)) for event in events)).count(True) == 1
    assert sum(event.record.state.finished for event in events) == 1


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_rows_stay_in_line_with_the_record_whatever_happens(event, olga, admin, azul, people, anna, seed):
    rng = Random(seed)

    def record():
        for fixture in rng.sample(fixtures := event.record.state.fixtures(), min(1, len(fixtures))):
            scores = {event.record.roster[p].name: rng.randrange(20) for p in fixture.players}
            if rng.random() < 0.7:
                olga.records(azul, scores)
            else:
                olga.tries(
                    event,
                    "scores",
                    table=fixture.key,
                    **{f"score_{event.player(n)}": s for n, s in scores.items()},
                )

    def change():
        for row in rng.sample(rows := olga.api("/played").json()["items"], min(1, len(rows))):
            edit = {
                "action": "edit",
                "players": as_players({one["name"]: rng.randrange(20) for one in row["players"]}),
            }
            asked = rng.choice([edit, edit, {"action": "detach"}, {"action": "delete"}]) | {
                "undo_too": rng.random() < 0.6
            }
            admin.api(
                f"/played/{row['id']}/actions",
                rng.choice([asked, asked, {"action": "attach", "tournament": event.id}]),
            )

    def undo():
        step = rng.choice(event.record.standing_steps()[-3:]).number
        if step > started:
            olga.tries(event, "undo", step=step)

    def buy():
        anna.tries(event, "buy", **anna.purchase(event, rng.choice(list(people)), 5))

    def withdraw():
        olga.tries(event, "withdraw", player=rng.randint(1, 8))

    started = event.record.version
    for _step in range(90 if seed else 30):
        rng.choices([record, change, undo, buy, withdraw], [10, 6, 4, 2, 0.3])[0]()
        assert [*market.disagreements(), *recorded.disagreements()] == []
        rows = Game.objects.filter(tournament=event.id).exclude(status="void").values_list("key", "result")
        assert dict(rows) == {game.fixture.key: game.result for game in event.record.state.games()}
    before = ratings()
    admin.post("/admin/ratings/", k=32, d=400, past="on")
    assert ratings() == before != {}


def test_a_knockout_by_reports_is_rated_and_has_a_market_if_asked(olga, anna, ben, people):
    event = olga.creates(kind="knockout", elimination="single", seeding="hand", market="on")
    event.joined_by(anna, ben, people["C"]).organiser.does(event, "begin")
    people["X"] = Person("X")
    people["X"].buys(event, "Ben", 10)
    for winner, loser in ((ben, people["C"]), (ben, anna)):
        key, result = event.game_of(winner).fixture.key, event.win_for(winner)
        winner.does(event, "report", fixture=key, result=result)
        loser.does(event, "confirm", fixture=key, result=result)
    assert (ratings()["Ben"], people["X"].balance > 1000) == ((1831.26, 2), True)
    assert "Club night: You finished in place 1 of 3" in ben.mail()


def test_a_knockout_of_bao_is_played_on_the_site(olga, anna, ben):
    fields = {"elimination": "single", "best_of": 3, "title": bao().pk, "clock": "per_move", "per_move": 7}
    event = olga.creates(kind="knockout", **fields).joined_by(anna, ben)
    olga.does(event, "begin")
    for _game in range(2):
        Board(OnlineGame.objects.get(state="playing").pk, anna, ben).played_out(ben)
    assert (event.record.state.winners(), ratings()["Ben"][1]) == ([event.player("Ben")], 2)


def costs(olga, azul, size):
    anna, ben, found = Person(f"Anna {size}"), Person(f"Ben {size}"), {}
    guests = [{"name": f"Guest {n}"} for n in range(size - 1)]
    event = created(olga, azul, players=guests).joined_by(anna)
    olga.does(event, "begin")
    for player in (1, 2):
        buyer, fields = Person(f"Buyer {size} {player}"), ben.purchase(event, f"Guest {player}", 5)
        found["buy"] = queries(lambda buyer=buyer, fields=fields: buyer.does(event, "buy", **fields))

    def scores(fixture):
        listed = [event.record.roster[player].name for player in fixture.players]
        return {
            name + "?" * name.startswith("Guest"): n + 9 * (name == anna.name)
            for n, name in enumerate(listed)
        }

    own = event.game_of(anna).fixture
    given = scores(own)
    found["record"] = queries(lambda: anna.records(azul, given))
    live_bracket = event.record.state.live_bracket
    hers = live_bracket.feeds[live_bracket.indexes[own.id]]
    waiting = event.record.state.fixtures()
    # Whatever the draw, her next table still waits for a player.
    waiting.remove(next(one for one in waiting if live_bracket.feeds[live_bracket.indexes[one.id]] == hers))
    for fixture in waiting:
        olga.records(azul, scores(fixture))
    pages = [f"{event.home}{page}" for page in ("", "market/", "arena/", f"table/?table={own.id}", "more/")]
    for who, person in {"player": anna, "buyer": buyer, "organiser": olga}.items():
        for n, page in enumerate([*pages, "/played/new/", "/played/", "/wallet/", "/waiting/"]):
            live.held.clear()
            screens.cache.clear()
            found[who, n] = queries(lambda person=person, page=page: person.client.get(page))
    for part in ("bracket", "arena", "market"):
        found[part] = queries(lambda part=part: ben.api(f"/tournaments/{event.id}/{part}"))
    found["cancel"] = queries(lambda: olga.does(event, "call_off"))
    return found


@pytest.mark.slow
def test_query_counts_do_not_grow_with_the_field(olga):
    azul = title("Azul", 4, 4)
    assert costs(olga, azul, 16) == costs(olga, azul, 64)
