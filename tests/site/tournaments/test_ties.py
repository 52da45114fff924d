"""The staff order a tie on the standings screen, unless it is their own."""

from tests.site.club import names


def level(olga, **fields):
    event = olga.creates(players=names(2), rounds=1, **fields).pair()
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
