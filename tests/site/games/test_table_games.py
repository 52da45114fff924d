"""What the player who records a table's game is told, when the game does not decide the table."""

from datetime import timedelta

import pytest
from django.utils import timezone

from tests.site.club import Person, text_of, title
from tests.site.formats.test_tables import created, drawn_in_order
from tests.site.games.test_recorded import sheet
from tiltyard.site.models import Recorded


@pytest.fixture
def azul(olga):
    return title()


@pytest.fixture
def event(olga, azul, anna, ben):
    people = {one.name: one for one in (anna, ben, Person("Carla"), Person("Dora"))}
    return drawn_in_order(created(olga, azul), people, "U1 4>2, Final 2")


def saves(person, azul, *scores, **more):
    lines = zip(("Anna", "Ben", "Carla", "Dora"), scores, strict=False)
    return text_of(person.client.post("/played/new/", sheet(azul, *lines, **more), follow=True))


def test_a_tied_table_is_told_to_play_again(event, azul, anna, ben, stranger):
    told = saves(anna, azul, 5, 5, 1, 0)
    assert ("play Azul again with" in told, "The lead is shared" in told) == (True, True)
    address = f"/played/{Recorded.objects.get().pk}/"
    assert ["Record the next game" in one.sees(address) for one in (ben, stranger)] == [True, False]
    assert "Its players must play again" in stranger.sees(address)
    assert "not decided yet" not in saves(anna, azul, 9, 5, 1, 0) + ben.sees(address)


def test_a_game_that_does_not_count_gets_the_true_reason(event, olga, azul, anna):
    yesterday = (timezone.now() - timedelta(days=1)).isoformat()
    assert "is dated before its table (Round 1, table 1) opened" in saves(
        anna, azul, 4, 3, 2, 1, at=yesterday
    )
    for name in ("Carla", "Dora"):
        olga.does(event, "withdraw", player=event.player(name))
    too_few = "Withdrawals have left too few players at the table (Round 1, table 1)"
    assert f"does not count for Tables. {too_few}" in saves(anna, azul, 5, 3)
    key = event.record.state.fixtures()[0].key
    assert too_few in text_of(anna.get("/played/new/", tournament=event.id, table=key))
    assert "Your table" not in anna.sees("/played/new/")
    assert anna.records(azul, {"Anna": 1, "Ben": 2}, tournament=event.id).json()["code"] == "played.too_few"
