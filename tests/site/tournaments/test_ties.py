"""The staff order a tie on the standings screen, unless it is their own."""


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
