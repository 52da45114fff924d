"""The staff order a tie on the standings screen, unless it is their own."""

import pytest


def level(olga, **fields):
    event = olga.creates(players="Pia\nRolf", rounds=1, **fields).pair()
    olga.does(event, "result", entry="1 =")
    return event


def test_the_organiser_orders_a_tie_by_typing_places(olga, anna):
    event = level(olga)
    assert "Draw lots" in olga.sees(f"{event.home}standings/")
    assert "Draw lots" not in anna.sees(f"{event.home}standings/")
    assert anna.tries(event, "order_tie", players="1,2", by_lot="on").startswith("access.")
    assert olga.tries(event, "order_tie", players="1,2", place_1=1, place_2=1) == "tie.same_place"

    olga.does(event, "order_tie", players="1,2", place_1=2, place_2=1)

    rows = anna.api(f"/tournaments/{event.id}/standings").json()
    assert [(row["rank"], row["player"], row["decided_by"]) for row in rows] == [
        (1, 2, "HAND"),
        (2, 1, "HAND"),
    ]
    assert "set by hand" in anna.sees(f"{event.home}player/", player=2)
    assert "Draw lots" not in olga.sees(f"{event.home}standings/")


def test_an_organiser_who_is_level_leaves_the_order_to_an_arbiter(olga, anna, ben):
    event = olga.creates(rounds=1).joined_by(olga, anna).pair()
    olga.does(event, "appoint", member="Ben", role="arbiter")
    ben.does(event, "result", entry="1 =")

    assert olga.tries(event, "order_tie", players="1,2") == "access.own_result"
    assert olga.tries(event, "order_tie", players="1,2", by_lot="on") == "access.own_result"
    ben.does(event, "order_tie", players="2,1")
    assert olga.tries(event, "undo", step=event.record.version) == "access.own_result"
    assert event.record.state.winners() == [2]


def test_a_knockouts_losers_of_one_round_are_ordered_on_its_standings(olga):
    event = olga.creates(kind="knockout", players="Pia\nRolf\nSara\nTim")
    olga.does(event, "begin")
    event.play_out_round()
    assert "Draw lots" not in olga.sees(f"{event.home}standings/")
    event.play_out_round()
    assert "Places 3 to 4" in olga.sees(f"{event.home}standings/")
    olga.does(event, "order_tie", players=event.record.state.ties()[0][0], by_lot="on")
    assert [row.rank for row in event.record.state.standings()] == [1, 2, 3, 4]


@pytest.mark.parametrize(
    "groups", [{"groups": 1, "advance": 2}, {"groups": 2, "advance": 1, "compared": "on"}]
)
def test_the_same_holds_for_a_tie_that_holds_up_a_stage(olga, anna, ben, groups):
    event = olga.creates(kind="stages", sport="football", players="Pia\nRolf", seeding="hand", **groups)
    event.joined_by(olga, anna)
    olga.does(event, "appoint", member="Ben", role="arbiter")
    olga.does(event, "begin")
    while waiting := event.record.state.fixtures() if not event.record.state.ties() else []:
        first, second = waiting[0].players
        score = "0-0" if groups["groups"] == 1 else "1-0" if first > second else "0-1"
        ben.does(event, "result", entry=f"{waiting[0].key} {score}")
    tie = ",".join(map(str, event.record.state.ties()[0]))

    assert olga.tries(event, "order_tie", players=tie) == "access.own_result"
    ben.does(event, "order_tie", players=tie)
    assert olga.tries(event, "undo", step=event.record.version) == "access.own_result"
