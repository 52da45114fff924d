"""A latecomer to a Swiss round, and a third White running, as the site's members meet them."""

from tests.site.club import Person
from tiltyard.site.models import Mail


def test_the_offer_is_made_taken_and_undone_and_both_players_are_told(olga, anna, stranger):
    zoe = Person("Zoe")
    event = (
        olga.creates(players="Walter 2000\nXenia 1900\nYuri 1800\nVera 1700", rounds=3).joined_by(anna).pair()
    )
    event.result("1", "1:0")
    olga.does(event, "enter", players="Zoe")
    assert "Pair Zoe with Anna" in olga.said
    late = {"player": event.player("Zoe"), "other": event.player("Anna"), "round": 1}
    olga.account.chosen_to_create = True
    olga.account.save()
    olga.does(event, "link", player=late["player"], member="Zoe")
    assert "Pair them" in olga.sees(event.home)
    assert ("Zoe plays from round 2" in (page := stranger.sees(event.home)), "Pair them" in page) == (
        True,
        False,
    )
    assert "You play from round 2." in zoe.sees(event.home)
    assert zoe.tries(event, "pair_late", **late) == "access.denied"
    anna.mail(), zoe.mail()

    olga.does(event, "pair_late", **late)
    assert anna.mail() == ["Club night: Round 1: you have a game after all, in place of the bye"]
    assert "board 3: you play Zoe" in Mail.objects.filter(to=anna.email).latest("id").body
    assert zoe.mail() == ["Club night: Round 1, board 3: you play Anna"]
    assert olga.tries(event, "pair_late", **late) == "late.has_board"

    olga.does(event, "undo", step=event.record.version)
    assert anna.mail() == ["Club night: Round 1: you have the bye, worth 1"]
    assert zoe.mail() == ["Club night: You play from round 2"]
    assert olga.asks(event, "pair_late", player=late["player"], round=2).json()["code"] == "round.stale"
    assert olga.asks(event, "pair_late", player=late["player"]).json()["changed"]
    assert event.record.state.rounds[0].results == ["1:0", None, None]


def test_a_third_colour_running_is_told_to_the_organiser_and_the_player(olga, anna):
    event = olga.creates(players="Walter\nXenia\nYuri", rounds=3, colours="on").joined_by(anna)
    for number in (1, 2, 3):
        white, black = event.play_out_round().pair().game_of(anna).fixture.players
        swap = {"player": white, "other": black, "round": number}
        if white == event.player("Anna"):
            olga.asks(event, "swap", **swap)
        notices = olga.asks(event, "swap", **swap).json()["notices"]
    assert "colour.third_white" in [notice["code"] for notice in notices]
    assert "That makes 3 games running with this colour." in anna.sees(event.home)
    assert "3 games running" in Mail.objects.filter(to=anna.email).latest("id").body
