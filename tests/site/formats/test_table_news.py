"""What players and organisers are told of a table that is tied, too small to play, or ruled on."""

import pytest

from tests.site.club import Person, title
from tests.site.formats.test_tables import created, drawn_in_order
from tiltyard.site.models import Mail, Recorded, Title


@pytest.fixture
def people(olga):
    return {letter: Person(letter) for letter in "ABCDEF"}


@pytest.fixture
def event(olga, people):
    """A, B and C sit at U1.1, and two go on from each table."""
    return drawn_in_order(created(olga, title("Azul", 3, 4)), people, "U1 3+3>2, Final 4")


def scores(event, table, **given):
    players = [{"player": event.player(name), "score": score} for name, score in given.items()]
    assert event.organiser.asks(event, "scores", table=table, scores=players).status_code == 200


def last_mail(person):
    return Mail.objects.filter(to=person.email, subject__startswith="Tables:").latest("id").body


def test_a_tied_table_is_told_to_play_again_each_time(event, people):
    b = people["B"]
    for _game in range(2):
        scores(event, "U1.1", A=5, B=5, C=1)
        assert "Tables: Semifinals, table 1: play Azul again with A and C" in b.mail()
    assert "The lead is shared, so another game is needed." in last_mail(b)
    assert (
        "play Azul again with A and C. The lead is shared, so another game is needed. Record a game"
        in b.sees(event.home)
    )
    assert "playing again" in b.sees(f"{event.home}player/", player=event.player("B"))
    assert people["D"].mail() == []


def test_a_correction_that_breaks_a_tie_tells_who_is_out(event, people, olga):
    scores(event, "U1.1", A=5, B=5, C=1)
    olga.does(event, "edit_game", game="1", score_1=6, score_2=5, score_3=1)
    assert "Tables: You are out of the tournament, after Semifinals, table 1" in people["C"].mail()


def test_a_table_left_too_small_waits_and_the_organiser_is_asked(event, people, olga):
    a, asked = people["A"], "Semifinals, table 1 has no more players left than go on, so it needs a ruling"
    people["C"].does(event, "leave")
    assert (olga.mail(), f"{asked}. Decide" in olga.sees(event.home)) == ([f"Tables: {asked}"], True)
    assert (asked in olga.sees("/waiting/"), asked in a.sees("/waiting/")) == (True, False)
    assert ("do not play" in a.sees("/waiting/"), "play B" in a.sees("/waiting/")) == (True, False)
    card = a.sees(event.home)
    assert (
        "Semifinals, table 1: do not play." in card,
        "Semifinals, table 1: do not play." in last_mail(a),
    ) == (True, True)
    assert (f"tournament={event.id}" in a.get(event.home).content.decode(), "Decide" in card) == (
        False,
        False,
    )
    scores(event, "U1.2", D=3, E=2, F=1)
    assert olga.mail() == []
    olga.asks(event, "ruling", table="U1.1", order=[1, 2], reason="C left")
    assert asked not in olga.sees(event.home)


def test_the_organiser_is_asked_when_a_table_fills_with_too_few(olga, people):
    event = drawn_in_order(
        created(olga, azul := title("Azul", 3, 3)), dict(list(people.items())[:5]), "U1 3>1 (2), Final 3"
    )
    olga.does(event, "withdraw", player=event.player("E"))
    assert "ruling" not in olga.said
    people["A"].records(azul, {"A": 3, "B": 2, "C": 1})
    assert olga.mail() == [
        "Tables: Final has too few players left for “Azul”, so it needs another game or a ruling"
    ]
    assert "Final: do not play yet. Too few are left for Azul" in last_mail(people["D"])


def test_an_organiser_who_withdraws_a_player_is_asked_at_once(event, olga):
    olga.does(event, "withdraw", player=event.player("C"))
    assert "so it needs a ruling" in olga.said


def test_a_ruling_and_its_reason_reach_everybody_at_the_table(event, people, olga):
    olga.asks(event, "ruling", table="U1.1", order=[2, 1], reason="C <b>never</b> came")
    told = "table 1 was decided by a ruling.\nThe order: 1. B, 2. A.\nThe reason: “C <b>never</b> came”"
    assert people["C"].mail() == ["Tables: You are out of the tournament, after Semifinals, table 1"]
    assert [told in last_mail(people[name]) for name in "ABC"] == [True] * 3
    assert f"after Semifinals, table 1. Semifinals, {' '.join(told.split())}" in people["C"].sees(event.home)


def test_a_change_on_the_games_own_page_says_what_changed_and_offers_the_staff_undo(event, people, olga):
    game = people["A"].records(Title.objects.get(name="Azul"), {"A": 3, "B": 2, "C": 1})
    page = f"/played/{game.json()['id']}/"
    typed = {"name-0": "A", "score-0": 9, "name-1": "B", "score-1": 2, "name-2": "C", "score-2": 1}
    people["A"].post(f"{page}edit/", revision=Recorded.objects.get().revision, **typed)
    assert "a game was corrected to A 9, B 2, C 1. The scores were A 3, B 2, C 1. ✕" in people["A"].sees(page)
    olga.post(f"{page}do/detach/")
    assert "Semifinals, table 1: a game no longer counts (A 9, B 2, C 1). Undo" in olga.sees(page)
    olga.does(event, "undo", step=event.record.version)
    assert Recorded.objects.get().table == "U1.1"
