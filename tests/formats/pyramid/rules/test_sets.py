from datetime import date

import pytest

from tests.formats.pyramid.ladders import Club
from tiltyard.core.format import Leave, RecordResult
from tiltyard.core.players import Player
from tiltyard.core.record import Undo
from tiltyard.formats.pyramid.rules import actions, facts
from tiltyard.formats.pyramid.rules.challenge import Terms
from tiltyard.formats.pyramid.rules.prospects import first_opponents


@pytest.mark.parametrize(
    ("pair", "winner", "order"),
    [
        ("HE", "H", "ABCDHEFGIJ"),
        ("HE", "", "ABCDEFGHIJ"),
        ("HE", "E", "ABCDEFGHIJ"),
        ("CA", "C", "CABDEFGHIJ"),
    ],
)
def test_one_set(pair, winner, order):
    assert Club().play(pair, winner).order == order


def test_a_second_challenge_waits_and_is_for_the_player_not_the_rank():
    club = Club()
    first, second, third = map(club.challenge, ("HE", "GE", "FE"))
    assert ([club.status(n) for n in (first, second)], club.notices) == (
        ["ready", "waiting"],
        ["challenge.queued"],
    )
    assert club.refuses(actions.Accept(second)) == "challenge.waits"
    club.finish(first, "H")
    assert [club.status(n) for n in (second, third)] == ["ready", "waiting"]
    assert club.finish(second, "G").order == "ABCDHGEFIJ"


def test_the_order_of_two_wins_matters():
    one, other = Club(), Club()
    for club in (one, other):
        club.challenge("HE")
        club.challenge("EC")
    assert one.finish(2, "E").finish(1, "H").order == "ABHECDFGIJ"
    assert other.finish(1, "H").finish(2, "E").order == "ABECDHFGIJ"


@pytest.mark.parametrize(("winner", "order"), [("H", "ABCDHEFGIJ"), ("E", "ABCDEHFGIJ")])
def test_the_worse_placed_winner_moves_even_as_defender(winner, order):
    club = Club()
    club.challenge("HE")
    club.do(actions.Place(club.id("H"), 5))
    assert club.finish(1, winner).order == order


def test_newcomers():
    assert Club().arrive("N").play("ND", "N").order == "ABCNDEFGHIJ"
    assert Club().arrive("N").play("ND", "N").arrive("M").play("MD", "M").order == "ABCNMDEFGHIJ"
    assert Club().arrive("N").play("ND", "").order == "ABCDEFGHIJN"
    assert Club().arrive("N").play("NA", "A").order == "ABCDEFGHIJN"
    assert Club("").arrive("N").arrive("M").order == "N"


def test_an_entry_challenge_is_not_used_up_when_void_or_withdrawn_but_otherwise_for_180_days():
    club = Club(guests="ABCDEFGHIJ").arrive("N")
    assert (club.targets("N"), club.refuses(club.issue("JN"))) == ("ABCDEFGHIJ", "challenge.unranked")
    club.do(actions.Rule(club.challenge("NA")))
    club.challenge("BA")
    club.do(actions.Withdraw(club.challenge("NA")))
    number = club.challenge("NC")
    assert club.refuses(actions.TakeLastRank(club.id("N"))) == "newcomer.challenging"
    club.days(5).finish(number, "C").do(Leave(club.id("N")))
    assert club.until("2027-07-08 23:59").arrive("N").refuses(club.issue("ND")) == "challenge.entry_used"
    assert club.until("2027-07-09").play("ND", "N").order.index("N") == 3


def test_each_refusal_names_its_rule():
    club = Club("ABCDEFGHIJKLMNOP")
    club.challenge("HE")
    club.do(actions.Place(club.id("H"), 4))
    club.do(actions.GoAway(club.id("B"), 3))
    club.do(actions.LeaveLater(club.id("H")))
    refused = {pair: club.refuses(club.issue(pair)) for pair in "AA CD PC PA CB BA DH EH".split()}
    assert refused == {
        "AA": "challenge.self",
        "CD": "challenge.below",
        "PC": "challenge.lead",
        "PA": "challenge.far",
        "CB": "challenge.holiday",
        "BA": "challenge.holiday",
        "DH": "challenge.leaving",
        "EH": "challenge.open",
    }
    club.challenge("JI")
    assert club.refuses(club.issue("JG")) == "challenge.one_at_a_time"
    assert club.refuses(club.issue("CA", terms=Terms(days=8))) == "terms.pace"


@pytest.mark.parametrize(
    ("agreed", "guests", "terms"),
    [
        ((True, True, True), "", Terms(True, 3, True)),
        ((False, False, False), "", Terms(False, 7, False)),
        ((True, False, False), "E", Terms(True, 7, True)),
    ],
)
def test_a_term_holds_only_if_both_agree(agreed, guests, terms):
    club = Club(guests=guests)
    club.site.plays = True
    club.do(actions.Accept(club.challenge("HE", terms=Terms(True, 3, True)), *agreed))
    assert club.state.challenge(1).terms == terms
    assert [fixture.players for fixture in club.state.fixtures()] == [(8, 5), (5, 8)]
    club.do(RecordResult("1.1", "1-0"))
    assert [game.scores for game in club.state.games()] == [(1, 0) if terms.rated else None, None]


def test_forfeits_and_what_is_none():
    club = Club()
    first, second = club.challenge("HE"), club.challenge("GE")
    assert club.refuses(actions.Withdraw(first)) == "challenge.binding"
    assert club.refuses(actions.GiveUp(club.id("G"), second)) == "challenge.no_forfeit"
    club.do(actions.Decline(first))
    assert (club.order, club.status(second)) == ("ABCDHEFGIJ", "ready")
    club.do(actions.GiveUp(club.id("G"), second))
    assert (club.order, club.state.challenge(second).winner) == ("ABCDHEFGIJ", club.id("E"))


def test_the_games_of_a_void_set_may_be_played_out_and_move_nobody():
    club = Club()
    club.site.plays = True
    club.do(actions.Accept(club.challenge("HE")))
    club.do(actions.Rule(1))
    assert ([game.open for game in club.state.games()], club.state.fixtures()) == ([True, True], [])
    club.do(RecordResult("1.1", "1-0"))
    club.do(RecordResult("1.2", "0-1"))
    assert (club.order, club.status(1)) == ("ABCDEFGHIJ", "void")


def test_a_correction_counts_every_later_set_again_and_leaves_challenges_valid():
    club = Club().play("HE", "H").play("HC", "H")
    open_ = club.challenge("HA")
    assert club.order == "ABHCDEFGIJ"
    step = club.do(RecordResult("2.1", "0-1")).step
    assert (club.order, club.status(open_)) == ("ABCDHEFGIJ", "ready")
    assert step.facts[-1].shifts == (facts.Shift(3, 4, 3), facts.Shift(4, 5, 4), facts.Shift(8, 3, 5))
    assert club.refuses(RecordResult("2.1", None)) == "set.finished"
    club.do(actions.Rule(1))
    assert (club.order, club.state.past.tally(8)) == ("ABCDEFGHIJ", (0, 0, 1))
    assert [rank for _day, rank in club.state.past.rank_history(8)] == [8, 5, 3, 5, 8]
    assert club.undo().undo().order == "ABHCDEFGIJ"


def test_a_corrected_entry_challenge_still_gives_a_rank():
    club = Club().arrive("N").play("ND", "N").arrive("M").play("MA", "A")
    club.do(actions.Rule(1))
    assert club.order == "ABCDEFGHIJNM"


def test_leaving_at_once_runs_in_its_order():
    club = Club()
    own, earned, waiting = map(club.challenge, ("EC", "HE", "GE"))
    club.do(Leave(club.id("E")))
    assert ([club.status(n) for n in (own, earned, waiting)], club.order) == (
        ["void", "left", "void"],
        "ABCDHFGIJ",
    )


def test_leaving_after_the_current_sets():
    club = Club()
    first, second = club.challenge("HE"), club.challenge("GE")
    club.do(actions.LeaveLater(club.id("E")))
    assert club.finish(first, "E").order == "ABCDEFGHIJ"
    assert club.finish(second, "G").order == "ABCDGFHIJ"
    club.do(actions.LeaveLater(club.id("J")))
    club.challenge("BA")
    for wanted in (True, False):
        club.do(actions.LeaveLater(club.id("A"), wanted))
    assert club.finish(3, "A").order == "ABCDGFHI"


def test_an_earlier_date_counts_for_deadlines_and_rematches():
    club = Club(guests="ABCDEFGHIJ").until("2027-02-05")
    assert club.refuses(club.issue("HE", on=date(2027, 2, 6))) == "date.future"
    club.challenge("HE", on=date(2027, 1, 10))
    assert club.state.next_deadline().date() == date(2027, 2, 10)
    club.do(actions.Redate(1, date(2027, 1, 2)))
    assert club.notices == ["challenge.overdue"]
    club.undo().do(actions.Accept(1))
    for game in (1, 2):
        club.do(actions.RecordEarlier(f"1.{game}", "=", on=date(2027, 1, 31 - game)))
    assert club.prospects("H")["E"].protected_until == date(2027, 3, 1)
    club.do(actions.Redate(1, date(2027, 2, 1)))
    assert club.prospects("H")["E"].protected_until == date(2027, 4, 1)


def test_an_undo_waits_for_what_was_built_on_it():
    club = Club()
    club.challenge("HE")
    club.challenge("GE")
    club.challenge("BA")
    assert club.refuses(Undo(2)) == "undo.built_on"
    assert not club.undo(3).undo(2).state.ladder.queue(5)
    assert club.refuses(RecordResult("1.1/8-5", "1-0")) == "set.stale"


@pytest.mark.parametrize(
    "link", ["javascript:alert(1)", "lichess.org/x", "https://a b", "https://u@evil.example/"]
)
def test_only_a_web_address_is_a_link(link):
    club = Club()
    club.challenge("HE", accepted=True)
    assert club.refuses(RecordResult("1.1", "1-0", link)) == "link.unreadable"


def test_a_newcomer_is_advised_of_those_who_are_free_and_within_their_strength():
    club = Club(ratings=dict(zip("ABCDEFG", (2000, 1500, 1500, 1500, 1601, 1600, 1400), strict=True)))
    club.do(actions.Introduce((Player("N", 1600), Player("U"))))
    club.challenge("CB")

    def advice(name):
        found = first_opponents(list(club.prospects(name).values()), 2)
        return "".join(club.record.roster[prospect.player].name for prospect in found)

    assert (advice("N"), advice("U")) == ("DF", "IJ")
