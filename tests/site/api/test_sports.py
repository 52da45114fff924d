"""A sport over HTTP."""

from tests.site.club import Event


def test_a_program_chooses_a_sport_and_enters_scores(olga, stranger):
    def created(**settings):
        players = [{"name": name} for name in ("Walter", "Xenia")]
        new = {"format": "round-robin", "name": "By wire", "players": players, "settings": settings}
        return olga.api("/tournaments", new)

    assert created(sport="rugby").json()["code"] == "request.invalid"
    assert created(sport="football", target=11).json()["code"] == "sport.no_option"
    made = created(sport="Table Tennis", best_of=3, points=[3, 1, 0]).json()
    assert [made["sport"][key] for key in ("name", "best_of", "target")] == ["table-tennis", 3, 11]
    event = Event(made["id"], olga)
    address = f"/tournaments/{event.id}"
    olga.asks(event, "begin")
    for text, status, code in [("won", 422, "scoreline.unreadable"), ("11-10 11-3", 409, "score.set")]:
        refused = olga.asks(event, "result", fixture="1.1", result=text)
        assert (refused.status_code, refused.json()["code"]) == (status, code)
    olga.asks(event, "result", fixture="1.1", result="11:7, 12:10")
    assert stranger.api(f"{address}/fixtures?round=1").json()[0]["result"] == "11-7 12-10"
    assert stranger.api(f"{address}/standings").json()[0]["points"] == 3
    first = stranger.api(f"{address}/standings").json()[0]
    assert [first[key] for key in ("played", "won", "for", "against", "sets_for", "omw")] == [
        1,
        1,
        23,
        17,
        2,
        None,
    ]
    assert (
        "table 1: Walter – Xenia, 11–7 12–10" in stranger.api(f"{address}/history").json()["items"][0]["text"]
    )
    assert olga.asks(event, "settings", settings={"target": 21}).json()["code"] == "sport.has_results"


def test_an_infinite_ratio_is_text_and_chess_has_no_fields_of_sports(olga, stranger):
    def winner(result, **settings):
        players = [{"name": name} for name in ("Walter", "Xenia")]
        new = {"format": "round-robin", "name": "By wire", "players": players, "settings": settings}
        event = Event(olga.api("/tournaments", new).json()["id"], olga)
        olga.asks(event, "begin")
        olga.asks(event, "result", fixture="1.1", result=result)
        return stranger.api(f"/tournaments/{event.id}/standings").json()[0]

    assert winner("6-0 6-3", sport="tennis")["tiebreaks"] == {
        "MWON": 1,
        "PLD": 1,
        "TWO": None,
        "SRAT": "Infinity",
        "RAT": 4,
    }
    assert "played" not in winner("1-0")
