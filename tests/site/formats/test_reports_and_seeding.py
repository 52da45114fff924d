"""A TRF file uploaded to the site, and a round robin's seeding in its form and over HTTP."""

from tests.files.trf.lines import SAMPLES
from tests.site.club import Event, Person, chess, text_of
from tests.site.tournaments.test_entering import upload


def uploaded(person, name, **fields):
    return upload(person, (SAMPLES / name).read_bytes(), name, **fields)


def test_a_guessed_encoding_is_shown_and_another_can_be_picked(olga):
    page = olga.sees(uploaded(olga, "windows-1250.trf")["Location"])
    assert "“Dvořák, Jiří” and “Wałęsa, Łukasz”" in page
    assert "Western European (Windows-1252)" in olga.sees("/tournaments/upload/")
    page = olga.sees(uploaded(olga, "windows-1250.trf", encoding="cp1252")["Location"])
    assert "(Windows-1252). Check these names: “Dvoøák, Jiøí”" in page


def test_an_encoding_that_does_not_fit_is_refused(olga):
    answer = uploaded(olga, "windows-1250.trf", encoding="utf-8")
    assert (answer.status_code // 100, "expected encoding" in text_of(answer)) == (4, True)


def test_an_unfinished_round_robin_goes_on(olga):
    event = Event(int(uploaded(olga, "round-robin-resumed.trf")["Location"].split("/")[2]), olga)
    fixtures = olga.api(f"/tournaments/{event.id}/fixtures").json()
    assert [[player["name"][:3] for player in game["players"]] for game in fixtures] == [
        ["Ben", "Fay"],
        ["Cle", "Ada"],
        ["Dov", "Eli"],
    ]


def test_a_round_robin_seeded_as_listed_in_the_form(olga):
    event = olga.creates(kind="round-robin", seeding="hand", players="Ada 1500\nBen 1900\nCleo 1700")
    olga.does(event, "begin")
    state = event.record.state
    assert [state.roster[player].name for player in state.entrants()] == ["Ada", "Ben", "Cleo"]


def test_a_round_robin_seeded_by_lot_over_http(olga):
    asked = {"format": "round-robin", "name": "League", "title": chess().pk, "settings": {"seeding": "lot"}}
    event = Event(olga.api("/tournaments", asked).json()["id"], olga)
    event.joined_by(Person("Ada"), Person("Ben"))
    assert "drawn by lot at the start" in olga.sees(event.home + "players/")
    olga.does(event, "begin")
    assert olga.asks(event, "settings", settings={"seeding": "hand"}).status_code == 409
