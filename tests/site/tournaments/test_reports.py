"""Results from players, and what is said around them."""

import pytest

from tests.site.club import Person, names
from tiltyard.site.models import Mail


@pytest.fixture
def key(duel, anna):
    return duel.game_of(anna).fixture.key


def test_a_report_counts_once_the_opponent_confirms(duel, anna, ben, key):
    won = duel.win_for(anna)
    anna.does(duel, "report", fixture=key, result=won)
    assert (duel.game_of(anna).result, ben.mail()) == (
        None,
        ["Club night: Round 1: please confirm your result"],
    )
    assert "Round 1: confirm your result against Anna" in ben.sees("/")
    assert "Your opponent reports: Anna beat Ben." in ben.sees(duel.home)
    assert anna.tries(duel, "confirm", fixture=key, result=won) == "report.none"
    ben.does(duel, "confirm", fixture=key, result=won)
    assert (duel.game_of(anna).result, duel.record.steps[-1].by) == (won, "Ben")
    assert anna.tries(duel, "report", fixture=key, result="=") == "report.settled"


def test_a_players_result_is_only_ever_a_report(duel, anna, ben, key):
    anna.does(duel, "result", entry=f"{key} 1/2-1/2")
    assert duel.game_of(anna).result is None
    assert ben.asks(duel, "result", fixture=key, result="=").json()["step"] == duel.record.version
    assert duel.game_of(anna).result == "½:½"


def test_nobody_confirms_a_report_they_have_not_seen(duel, anna, ben, key):
    anna.does(duel, "report", fixture=key, result="=")
    anna.does(duel, "report", fixture=key, result=duel.win_for(anna))
    assert ben.tries(duel, "confirm", fixture=key, result="=") == "report.changed"
    ben.does(duel, "report", fixture=key)  # not his to take back
    assert "You reported: Anna beat Ben." in anna.sees(duel.home)
    anna.does(duel, "report", fixture=key)
    assert ben.tries(duel, "confirm", fixture=key, result=duel.win_for(anna)) == "report.none"


def test_a_dispute_goes_to_the_organiser_who_decides(duel, olga, anna, ben, stranger, key):
    anna.does(duel, "report", fixture=key, result=duel.win_for(anna))
    ben.does(duel, "dispute", fixture=key, result=duel.win_for(anna), comment="It was <b>stalemate</b>.")
    assert olga.mail() == anna.mail() == ["Club night: Round 1: a result is disputed"]
    assert anna.tries(duel, "report", fixture=key) == "report.disputed"
    assert "1 disputed result to decide" in olga.sees("/waiting/")
    assert "Ben disagrees. It was <b>stalemate</b>." in olga.sees(f"{duel.home}reports/")
    fixtures = f"/tournaments/{duel.id}/fixtures"
    assert [person.api(fixtures).json()[0]["disputed"] for person in (olga, ben, stranger)] == [
        True,
        True,
        False,
    ]
    duel.result(key, "½:½")
    assert "Club night: Round 1: your result" in anna.mail()
    assert Mail.objects.filter(to=ben.email, body__contains="Olga has decided").count() == 1
    assert "No report is waiting" in olga.sees(f"{duel.home}reports/")


def test_two_different_reports_are_a_dispute_until_one_gives_way(duel, olga, anna, ben, key):
    for person in (anna, ben):
        person.does(duel, "report", fixture=key, result=duel.win_for(person))
    assert "Anna reports: Anna beat Ben. Ben reports: Ben beat Anna." in olga.sees(f"{duel.home}reports/")
    anna.does(duel, "report", fixture=key, result=duel.win_for(ben))
    assert duel.game_of(ben).result == duel.win_for(ben)


def test_players_act_only_for_themselves(olga, anna, ben):
    event = olga.creates(players=names(3)).joined_by(anna).pair()
    other = next(f for f in event.record.state.fixtures() if event.player("Anna") not in f.players)
    version = event.record.version
    assert {
        anna.tries(event, "report", fixture=other.key, result="="),
        anna.tries(event, "withdraw", player=other.players[0]),
        anna.tries(event, "undo", step=version),
        anna.tries(event, "enter", players="Friend"),
        ben.tries(event, "result", entry=f"{other.key} 1:0"),
        ben.asks(olga.creates(), "enter", players=[{"name": "Friend"}]).json()["code"],
    } == {"access.denied"}
    assert event.record.version == version
    anna.does(event, "leave")
    assert (event.player("Anna") in event.record.state.still_in(), olga.mail()) == (
        False,
        ["Club night: Anna withdrew"],
    )


def test_an_organiser_can_keep_results_to_themselves(olga, anna):
    event = olga.creates(players="Walter", players_report=None).joined_by(anna).pair()
    assert anna.tries(event, "report", fixture="1", result="=") == "report.off"


def test_a_result_for_a_round_that_was_paired_again_is_refused_with_the_reason(olga, anna):
    event = olga.creates(players=names(3)).joined_by(anna).pair()
    key = event.game_of(anna).fixture.key
    anna.does(event, "report", fixture=key, result="=")
    anna.mail()
    olga.does(event, "take_back", round=1)
    assert anna.mail() == ["Club night: Your game is off: the pairing was taken back"]
    olga.does(event, "enter", players="Late 2500\nLater 2600")
    version = event.pair().record.version
    for person in (olga, anna):
        assert person.tries(event, "result", entry=f"{key} 1:0") == "board.stale"
        assert "the round was changed in the meantime" in person.said
    assert (event.record.version, "No report" in olga.sees(f"{event.home}reports/")) == (version, True)


def test_a_swap_and_a_bye_are_mailed(olga, anna, ben):
    event = olga.creates(players="Walter 2000", colours="on").joined_by(anna, ben).pair()
    resting, playing = sorted(
        (anna, ben), key=lambda one: event.player(one.name) != event.record.state.rounds[0].bye
    )
    assert resting.mail() == ["Club night: Round 1: you have the bye, worth 1"]
    assert playing.mail() == ["Club night: Round 1, board 1: you have Black against Walter"]
    olga.does(event, "swap", round=1, player=event.player("Anna"), other=event.player("Ben"))
    assert (resting.mail()[0][-20:], playing.mail()[0][-12:]) == ("Black against Walter", "bye, worth 1")


def test_the_same_key_does_a_thing_once(olga):
    event = olga.creates(players=names(4)).pair()
    for _tap in range(2):
        olga.does(event, "penalty", player=1, points=1, key="7")
        olga.does(event, "announce", text="Lunch", key="7")
    assert (len(event.record.state.adjustments), olga.sees(f"{event.home}about/").count("Lunch")) == (1, 1)
    for result, key in (("1-0", "a"), ("0-1", "b"), ("1-0", "a")):
        changed = olga.asks(event, "result", fixture="1", result=result, key=key).json()["changed"]
    assert (changed, event.record.state.rounds[0].results[0]) == (False, "0:1")


def test_announcements_reach_players_and_watchers(duel, olga, anna, stranger):
    olga.does(duel, "announce", text="Lunch at one.\r\nBcc: nobody")
    assert (anna.mail(), olga.mail()) == (["Club night: Olga announces"], [])
    assert "Lunch at one." in stranger.sees(duel.home)
    assert [olga.tries(duel, "announce", text=text) for text in (" ", "x" * 5001)] == [
        "text.empty",
        "text.too_long",
    ]
    olga.does(
        duel, "retract", announcement=stranger.api(f"/tournaments/{duel.id}").json()["announcements"][0]["id"]
    )
    assert "Lunch" not in stranger.sees(duel.home)


def test_a_player_writes_to_the_arbiter_or_a_current_opponent_and_no_address_shows(duel, olga, anna, ben):
    carla = Person("Carla")
    for reader in (ben, olga):
        anna.does(duel, "send", to=reader.account.pk, text=f"Hello {reader.name}")
        assert reader.mail() == ["Club night: A message from Anna"]
    assert (
        anna.tries(duel, "send", to=carla.account.pk, text="Hi")
        == carla.tries(duel, "send", to=anna.account.pk, text="Hi")
        == "message.recipient"
    )
    assert "1 new message" in ben.sees("/waiting/")
    page = ben.sees(f"{duel.home}messages/")
    assert ("Hello Ben" in page, "Hello Olga" in page, "new message" in ben.sees("/waiting/")) == (
        True,
        False,
        False,
    )
    assert not [m for m in Mail.objects.values("body", "headers") if "private.example" in str(m)]
    duel.won_by(anna)
    assert anna.tries(duel, "send", to=ben.account.pk, text="Again?") == "message.recipient"
    ben.does(duel, "send", to=anna.account.pk, text="One may always answer.")
