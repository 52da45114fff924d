"""An organiser who plays Bao in her own tournament is not the arbiter of her own games."""

from datetime import timedelta

import pytest
from django.utils import timezone

from tests.site.club import Board, Person, bao, ratings
from tests.site.games.test_online import FISCHER
from tiltyard.site.games.online.offers import of_member
from tiltyard.site.models import OnlineGame

OWN = "access.own_game"


def board_of(one, other):
    found = OnlineGame.objects.filter(of_member(one.account), of_member(other.account))
    return Board(found.earliest("id").pk, one, other)


def lost(loser, winner):
    loser.does(board := board_of(loser, winner).moves("A6<", "a5<"), "resign")
    return board


@pytest.fixture
def swiss(olga, anna):
    return olga.creates(title=bao().pk, **FISCHER).joined_by(olga, anna).pair()


def test_no_door_changes_a_game_that_she_has_lost(swiss, olga, admin, anna):
    lost(olga, anna)
    key, win, version = swiss.game_of(olga).fixture.key, swiss.win_for(olga), swiss.record.version
    assert [
        olga.tries(swiss, "result", entry=f"{key} {win}"),
        olga.tries(swiss, "result", entry=f"{key} {swiss.win_for(anna)} unrated"),
        olga.tries(swiss, "result", entry=key),
        olga.tries(swiss, "undo", step=version),
        olga.tries(swiss, "take_back", round=1, with_results="on"),
        olga.asks(swiss, "result", fixture=key, result=win).json()["code"],
    ] == [OWN] * 6
    assert (swiss.record.version, ratings()["Anna"]) == (version, (1816, 1))
    admin.does(swiss, "result", entry=f"{key} {win}")
    assert ratings()["Olga"] == (1816, 1)


def test_no_door_stops_a_game_that_she_has_begun(swiss, olga, anna):
    olga.does(swiss, "take_back", round=1)  # nobody has moved yet
    olga.does(swiss, "undo", step=swiss.record.version)
    board = board_of(olga, anna).moves("A6<")
    assert [
        olga.tries(swiss, "result", entry="1 1:0"),
        olga.tries(swiss, "take_back", round=1),
        olga.tries(swiss, "cancel"),
        olga.tries(swiss, "delete"),
        olga.tries(swiss, "add_time", days=3),
    ] == [OWN] * 5
    assert board.row.state == "playing"


def test_she_gains_no_time_for_a_first_move_by_pairing_again(swiss, olga, anna):
    OnlineGame.objects.update(
        first=olga.account, second=anna.account, created_at=timezone.now() - timedelta(days=3)
    )
    assert olga.tries(swiss, "take_back", round=1) == OWN


def test_a_warden_cannot_overrule_a_set_that_she_has_lost(olga, anna):
    event = olga.creates(kind="pyramid", title=bao().pk).joined_by(anna, olga)
    for person in (anna, olga):
        person.asks(event, "last_rank", player=event.player(person.name))
    assert olga.asks(event, "challenge", player=2, defender=1).status_code == 200
    assert anna.asks(event, "accept", number=1).status_code == 200
    for _game in range(2):
        playing = OnlineGame.objects.filter(state="playing").earliest("id")
        olga.does(Board(playing.pk, olga, anna).moves("A6<", "a5<"), "resign")
    rulings = [olga.asks(event, "rule_on_set", number=1, loser=loser) for loser in (1, None)]
    assert [ruling.json().get("code") for ruling in rulings] == [OWN] * 2


def test_she_runs_everybody_elses_games(olga, anna, ben):
    event = olga.creates(kind="knockout", elimination="single", seeding="hand", title=bao().pk, **FISCHER)
    event.joined_by(olga, anna, ben, carla := Person("Carla")).organiser.does(event, "begin")
    own, other = board_of(olga, carla), board_of(anna, ben)
    before = own.row.deadline, other.row.deadline
    olga.does(event, "add_time", days=2)
    assert "No time was added in your own games" in olga.said
    assert [(board.row.deadline - was).days for board, was in zip((own, other), before, strict=True)] == [
        0,
        2,
    ]
    assert olga.tries(event, "withdraw", player=event.player("Carla")) == OWN
    lost(carla, olga)
    olga.does(other, "decide", result=event.win_for(anna))
    lost(olga, anna)
    semifinal = event.game_of(ben)
    entry = f"{semifinal.fixture.key} {event.win_for(ben)}"
    assert olga.tries(event, "correct_result", entry=entry, previewed=event.record.version) == OWN
    assert event.record.state.winners() == [event.player("Anna")]


def test_she_leaves_as_any_player_does(olga, anna, ben):
    event = olga.creates(kind="round-robin", title=bao().pk, **FISCHER).joined_by(olga, anna, ben)
    olga.does(event, "begin")
    olga.does(event, "leave")
    assert not OnlineGame.objects.filter(of_member(olga.account), state="playing").exists()


def test_she_cannot_unlink_her_way_out_of_a_loss(olga, anna):
    event = olga.creates(title=bao().pk, players="Olga", **FISCHER).joined_by(anna)
    olga.named().does(event, "link_namesakes")
    event.pair()
    lost(olga, anna)
    assert (olga.tries(event, "link", player=event.player("Olga")), ratings()["Anna"]) == (
        "access.unlink",
        (1816, 1),
    )


def test_declining_her_link_in_the_middle_of_a_game_does_not_let_her_decide_it(olga, anna, admin):
    event = olga.creates(title=bao().pk, players="Olga", **FISCHER).joined_by(anna)
    olga.does(event, "link_namesakes")
    entry = f"{event.pair().game_of(olga).fixture.key} {event.win_for(olga)}"
    board = board_of(olga, anna).moves("A6<", "a5<")
    olga.does(event, "decline_link")
    assert olga.tries(event, "result", entry=entry) == OWN
    assert admin.mail() == ["Club night: Olga has declined a link"]
    admin.does(event, "link", player=1, member="Olga")
    assert board.row.state == "playing"
