"""Disputes about recorded games: what counts meanwhile, who reads the comment, and who decides."""

import pytest

from tests.site.club import Person, ratings, text_of, title
from tests.site.formats.test_tables import as_players, created, drawn_in_order
from tests.site.games.test_recorded import sheet
from tiltyard.site.games.recorded.storage import suspend_disputed
from tiltyard.site.models import Mail, Recorded, Seat
from tiltyard.site.people.deleting import delete_account
from tiltyard.site.upkeep.checking import disagreements

WON = {"Anna": (1816, 1), "Ben": (1784, 1)}
LOST = {"Anna": (1784, 1), "Ben": (1816, 1)}


@pytest.fixture(autouse=True)
def _sound(olga):
    yield
    assert list(disagreements()) == []


@pytest.fixture
def azul(olga):
    return title()


@pytest.fixture
def game(azul, admin, anna, ben):
    """Outside any tournament. Anna has recorded her win, and Ben disputes it."""
    game = anna.records(azul, {"Anna": 5, "Ben": 3})
    ben.changes(game, "dispute", comment="I had 8.")
    return game


def row_of(game):
    return Recorded.objects.get(pk=game.json()["id"])


def page_of(game):
    return f"/played/{game.json()['id']}/"


def read_by(comment, *people):
    mailed = set(Mail.objects.filter(body__contains=comment).values_list("to", flat=True))
    return [person.name for person in people if person.email in mailed]


def test_a_disputed_game_counts_for_no_rating_until_the_dispute_ends(game, admin, anna, ben, stranger):
    assert (ratings(), "counts for no rating until" in stranger.sees(page_of(game))) == ({}, True)
    assert (ben.changes(game, "withdraw").json()["rated"], ratings()) == (True, WON)
    assert (ben.changes(game, "dispute").json()["rated"], ratings()) == (False, {})
    admin.changes(game, "uphold")
    assert (ben.changes(game, "dispute").json()["code"], ratings()) == ("played.heard", WON)
    assert "That is not right" not in ben.sees(page_of(game))
    admin.changes(game, "edit", players=as_players({"Anna": 6, "Ben": 3}))
    assert ben.changes(game, "dispute").json()["disputed"]


def test_a_game_that_was_disputed_in_an_earlier_release_stops_counting_at_the_upgrade(azul, anna, ben):
    anna.records(azul, {"Anna": 5, "Ben": 3})
    Seat.objects.filter(account=ben.account).update(objection="")
    Recorded.objects.update(disputed=True)
    assert (ratings(), len(list(disagreements()))) == (WON, 1)
    suspend_disputed()
    assert ratings() == {}


def test_only_its_writer_and_whoever_decides_read_the_comment(game, admin, olga, anna, ben):
    people = (admin, olga, anna, ben)
    assert read_by("I had 8.", *people) == ["Admin"]
    assert [one.name for one in people if "I had 8." in one.sees(page_of(game))] == ["Admin", "Ben"]
    assert anna.mail() == ["Ben disputes a game of Azul"]
    delete_account(ben.account)
    assert read_by("I had 8.", admin) == []


def test_the_comment_on_a_reported_result_is_mailed_to_the_staff_alone(duel, olga, anna, ben):
    key, result = duel.game_of(anna).fixture.key, duel.win_for(anna)
    anna.does(duel, "report", fixture=key, result=result)
    ben.does(duel, "dispute", fixture=key, result=result, comment="She cheated.")
    assert (read_by("She cheated.", olga, anna), len(anna.mail())) == (["Olga"], 1)
    olga.does(duel, "appoint", member="Anna", role="arbiter")
    ben.does(duel, "dispute", fixture=key, result=result, comment="Twice.")
    assert read_by("Twice.", olga, anna) == ["Olga"]


def test_the_recorder_cannot_make_a_dispute_vanish(game, olga, anna):
    guest = [{"name": "Anna", "score": 5}, {"name": "Ben", "guest": True, "score": 3}]
    tried = [anna.changes(game, "edit", players=p) for p in (as_players({"Anna": 5, "Olga": 3}), guest)]
    assert {one.json()["code"] for one in (*tried, anna.changes(game, "delete"))} == {"played.disputed"}
    assert anna.changes(game, "edit", players=as_players({"Anna": 5, "Ben": 4})).json()["disputed"]


def test_saving_a_disputed_game_unchanged_lets_it_stand(game, azul, admin, ben):
    address, fields = f"{page_of(game)}edit/", sheet(azul, ("Anna", 5), ("Ben", 3))
    assert "If you change nothing, the game stands" in admin.sees(address)
    assert "in the meantime" in text_of(admin.post(address, **fields, revision=1))  # from before the dispute
    assert "in the meantime" in text_of(admin.post(f"{page_of(game)}do/uphold/", revision=1))
    saved = admin.client.post(address, fields | {"revision": 2}, follow=True)
    assert ("so the game stands" in text_of(saved), row_of(game).disputed, ratings()) == (True, False, WON)
    assert ben.mail()[-1] == "Admin has decided that your game of Azul stands"


def test_the_recorder_cannot_reverse_a_correction_even_without_a_dispute(azul, admin, anna, ben):
    game = anna.records(azul, {"Anna": 5, "Ben": 3})
    admin.changes(game, "edit", players=as_players({"Anna": 5, "Ben": 8}))
    assert anna.changes(game, "edit", players=as_players({"Anna": 5, "Ben": 3})).status_code == 403
    assert ratings() == LOST


def test_an_administrator_who_played_decides_only_if_there_is_no_other(azul, admin, anna, ben):
    game = anna.records(azul, {"Anna": 3, "Admin": 5})
    anna.changes(game, "dispute", comment="Too generous.")
    assert "A disputed game" in admin.sees("/waiting/")
    other = Person("Root", is_administrator=True)
    asked = [admin.changes(game, action) for action in ("uphold", "edit", "delete")]
    assert {one.json()["code"] for one in asked} == {"access.stake"}
    assert ["A disputed game" in one.sees("/waiting/") for one in (admin, other)] == [False, True]
    assert ["Too generous." in one.sees(page_of(game)) for one in (admin, other)] == [False, True]
    other.changes(game, "edit", players=as_players({"Anna": 9, "Admin": 5}))
    assert admin.changes(game, "edit", players=as_players({"Anna": 3, "Admin": 5})).status_code == 403


class Final:
    """One table of these players, whose first has recorded a tie that the second disputes."""

    def __init__(self, olga, azul, *players):
        self.event = drawn_in_order(created(olga, azul), {one.name: one for one in players}, "Final 3")
        self.scores = dict(zip((one.name for one in players), (5, 5, 1), strict=True))
        self.game = players[0].records(azul, self.scores)
        self.step, (self.name,) = self.event.record.version, self.event.record.state.linked()
        players[1].changes(self.game, "dispute", comment="I had 8.")

    def on_screen(self, **scores):
        given = self.scores | scores
        return {"game": self.name} | {f"score_{self.event.player(name)}": s for name, s in given.items()}


@pytest.mark.parametrize("door", ["screen", "api", "undo"])
def test_a_correction_by_the_staff_decides_the_dispute_by_any_door(olga, azul, anna, ben, door):
    final = Final(olga, azul, anna, ben, Person("Carla"))
    assert len(ratings()) == 3
    if door == "screen":
        olga.does(final.event, "edit_game", **final.on_screen(Carla=2))
    elif door == "api":
        scores = [{"player": final.event.player(name), "score": 2} for name in final.scores]
        olga.asks(final.event, "edit_game", game=final.name, scores=scores)
    else:
        anna.changes(final.game, "edit", players=as_players(final.scores | {"Carla": 0}))
        olga.does(final.event, "undo", step=final.event.record.version)
    assert (row_of(final.game).disputed, read_by("That decides your dispute.", anna, ben)) == (False, ["Ben"])
    assert anna.changes(final.game, "edit", players=as_players(final.scores | {"Anna": 9})).status_code == 403


def test_an_organiser_who_played_leaves_the_dispute_to_the_administrator(olga, admin, azul, anna, ben):
    final = Final(olga, azul, anna, ben, olga)
    event, game = final.event, final.game
    assert read_by("I had 8.", olga, admin) == ["Admin"]
    assert "somebody else has been asked to decide" in olga.sees(page_of(game))
    assert {
        olga.tries(event, "edit_game", **final.on_screen(Olga=9)),
        olga.tries(event, "detach_game", game=final.name),
        olga.tries(event, "undo", step=final.step),
        *(olga.changes(game, action).json()["code"] for action in ("uphold", "edit", "detach", "delete")),
    } == {"access.stake"}
    admin.does(event, "edit_game", **final.on_screen(Ben=8))
    ruling = {f"place_{n}": event.player(name) for n, name in enumerate(["Olga", "Ben", "Anna"], 1)}
    assert olga.tries(event, "ruling", table="F", reason="I say so", **ruling) == "access.stake"
    assert olga.tries(event, "undo", step=event.record.version) == "access.stake"
    assert event.record.state.winners() == [event.player("Ben")]


def test_an_organiser_who_recorded_her_own_game_can_mend_it_but_the_dispute_stays(
    olga, admin, azul, anna, ben
):
    final = Final(olga, azul, olga, ben, anna)
    olga.does(final.event, "edit_game", **final.on_screen(Anna=2))
    assert (row_of(final.game).scores, row_of(final.game).disputed) == ([5, 5, 2], True)
    admin.changes(final.game, "detach")
    assert olga.changes(final.game, "attach", tournament=final.event.id).json()["code"] == "access.stake"


@pytest.fixture
def lost_final(olga, admin, azul, anna, ben):
    """Olga's tournament, and its only game so far, in which she came last. Anna has recorded it."""
    event = drawn_in_order(created(olga, azul), {one.name: one for one in (anna, ben, olga)}, "Final 3")
    return event, anna.records(azul, {"Anna": 5, "Ben": 5, "Olga": 1})


def test_an_organiser_does_not_delete_her_own_loss_unseen(lost_final, olga, admin):
    event, game = lost_final
    olga.does(event, "appoint", member=Person("Carla").name, role="arbiter")
    assert (olga.changes(game, "delete").json().get("code"), len(ratings())) == ("access.own_result", 3)
    olga.does(event, "appoint", member="Carla")
    olga.changes(game, "delete")
    assert admin.mail() == ["Olga has deleted a game of Azul that they played in"]
    admin.does(event, "undo", step=event.record.version)
    assert len(ratings()) == 3


def test_the_recorder_can_dispute_what_an_organiser_who_played_made_of_her_game(lost_final, olga, anna):
    _event, game = lost_final
    assert "That is not right" not in anna.sees(page_of(game))
    olga.changes(game, "edit", players=as_players({"Anna": 5, "Ben": 9, "Olga": 9}))
    assert "That is not right" in anna.sees(page_of(game))


@pytest.mark.parametrize("way", ["detach", "delete"])
def test_a_disputed_game_stops_counting_when_it_leaves_its_tournament(olga, admin, azul, anna, ben, way):
    final = Final(olga, azul, anna, ben, Person("Carla"))
    if way == "detach":
        olga.changes(final.game, "detach")
        assert admin.mail() == ["A disputed game of Azul to decide"]
    else:
        olga.does(final.event, "delete")
    assert (ratings(), "A disputed game of Azul" in admin.sees("/waiting/")) == ({}, True)
