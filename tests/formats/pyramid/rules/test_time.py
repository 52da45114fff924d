from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.formats.pyramid.ladders import Club
from tiltyard.core.format import Leave, PostponeDeadlines, RecordVisits, Settle
from tiltyard.formats.pyramid.rules import actions, facts

EVERYBODY = "ABCDEFGHIJ"
ZONES = [UTC, ZoneInfo("Europe/Berlin"), ZoneInfo("Pacific/Honolulu"), ZoneInfo("Asia/Kathmandu")]


@pytest.mark.parametrize("zone", ZONES, ids=str)
@pytest.mark.parametrize(("guests", "order"), [("", "ABCDHFGIJ"), ("E", "ABCDHEFGIJ")])
def test_thirty_days_of_silence(zone, guests, order):
    club = Club(guests=guests, zone=zone).until("2027-01-10 23:59")
    club.challenge("HE")
    assert club.until("2027-02-09 23:59:59").status(1) == "ready"
    assert club.state.challenge(1).reminded == (not guests)
    assert (club.until("2027-02-10").status(1), club.order) == ("silent", order)


def test_the_thirty_days_run_from_when_it_is_ready_and_one_absentee_promotes_one_player():
    club = Club()
    for pair in ("HE", "GE", "FE"):
        club.challenge(pair)
    club.do(actions.Accept(1))
    club.until("2027-03-01 09:00").all_visit().finish(1, "E")
    assert club.until("2027-03-31 23:59").status(2) == "ready"
    assert (club.until("2027-04-01").order, club.status(3)) == ("ABCDGFHIJ", "void")


def test_of_several_who_go_together_only_those_who_stay_win_forfeits():
    club = Club()
    for pair in ("EC", "HE", "JH"):
        club.challenge(pair)
    club.days(31)
    assert ([club.status(n) for n in (1, 2, 3)], club.order) == (["void", "void", "silent"], "ABDFGJI")


def test_overdue_deadlines_go_by_due_time_and_then_by_number():
    late, same_day = Club(guests=EVERYBODY), Club(guests=EVERYBODY)
    late.challenge("HE")
    late.challenge("EC", on=date(2027, 1, 9))
    same_day.challenge("HE")
    same_day.challenge("EC")
    for club in (late, same_day):
        club.record.settle(club.now + timedelta(days=100), "clock")
    assert (late.order, same_day.order) == ("ABHECDFGIJ", "ABECDHFGIJ")


@pytest.mark.parametrize(
    ("ends", "compulsory"),
    [("2027-01-01", "2027-03-01"), ("2027-01-31 23:59", "2027-03-01"), ("2027-12-31", "2028-02-01")],
)
def test_a_rematch_is_an_offer_until_the_next_month_is_over(ends, compulsory):
    club = (
        Club(guests=EVERYBODY, now=datetime(2026, 12, 1, tzinfo=UTC), zone=ZONES[1])
        .until(ends)
        .play("HE", "")
    )
    midnight = datetime.fromisoformat(compulsory).replace(tzinfo=ZONES[1])
    assert club.until(midnight - timedelta(seconds=1)).status(club.challenge("HE")) == "offered"
    assert (club.until(midnight).status(club.challenge("HE")), club.status(2)) == ("ready", "taken-up")


def test_a_forfeit_protects_only_its_winner_and_nothing_else_protects():
    club = Club()
    club.do(actions.Decline(club.challenge("FE")))
    club.do(actions.GiveUp(club.id("J"), club.challenge("JI")))
    club.do(actions.Rule(club.challenge("BA")))
    club.do(actions.Place(club.id("J"), 9))
    protected = {pair: bool(club.prospects(pair[0])[pair[1]].protected_until) for pair in ("EF", "IJ", "BA")}
    assert protected == {"EF": True, "IJ": False, "BA": False}


def test_leaving_and_coming_back_changes_nothing_about_a_rematch():
    club = Club().play("HE", "E")
    club.do(Leave(club.id("H")))
    assert club.arrive("H").status(club.challenge("HE")) == "offered"
    assert len(club.record.roster) == 10


def test_an_offer_takes_no_slot_and_costs_nothing():
    club = Club().play("HE", "E")
    club.do(actions.Decline(club.challenge("HE")))
    ignored = club.challenge("HE")
    assert (club.notices, club.refuses(club.issue("HE"))) == (["offer.only"], "offer.twice")
    assert [club.status(club.challenge(pair)) for pair in ("GE", "HF")] == ["ready", "ready"]
    assert club.refuses(actions.Accept(ignored)) == "challenge.one_at_a_time"
    assert club.until("2027-01-17 23:59").status(ignored) == "offered"
    assert (club.until("2027-01-18").status(ignored), club.status(2), club.order) == (
        "lapsed",
        "passed-over",
        EVERYBODY,
    )


def test_an_accepted_offer_is_issued_at_that_moment():
    club = Club().play("HE", "E").play("BA", "A")
    offers = club.challenge("HE"), club.challenge("BA")
    club.challenge("GE")
    for offer in offers:
        club.days(1).do(actions.Accept(offer))
    assert [(c.status, c.issued.day) for c in club.state.ladder.open.values()] == [
        ("ready", 10),
        ("waiting", 11),
        ("playing", 12),
    ]


def test_inactivity():
    club = Club("ABC", guests="C", zone=ZONES[1])
    assert not club.until("2027-03-27 23:59").all_visit(but="A").state.ladder.members[1].warned
    assert club.until("2027-03-28").refuses(club.issue("BA")) == "challenge.warned"
    assert club.until("2027-04-10 23:59").order == "ABC"
    assert club.until("2027-04-11").order == "BC"
    assert club.until("2030-01-01").order == "C"


def test_a_visit_clears_the_warning_and_is_heeded_even_if_nobody_said_so():
    club = Club("AB").until("2027-04-01").all_visit()
    club.do(RecordVisits((1,)))
    assert [member.warned for member in club.state.ladder.members.values()] == [None, date(2027, 3, 28)]
    assert club.until("2027-06-30").order == "AB"
    assert club.until("2027-07-01").order == ""


def test_nobody_is_removed_sooner_than_fourteen_days_after_the_warning():
    club = Club("AB")
    club.now = datetime(2027, 9, 1, 15, tzinfo=UTC)
    assert club.until("2027-09-14 23:59").order == "AB"
    assert club.until("2027-09-15").order == ""


def test_an_open_challenge_is_activity():
    club = Club("AB")
    club.challenge("BA", accepted=True)
    assert club.until("2028-01-10").finish(1, "").until("2028-04-09").order == "AB"


def test_off_the_site_nobody_has_an_account_to_be_removed_by():
    club = Club()
    club.challenge("HE")
    steps = club.record.settle(club.now + timedelta(days=400), "clock")
    assert (club.order, club.state.next_deadline()) == ("ABCDHEFGIJ", None)
    assert sum(isinstance(fact, facts.Unlinked) for step in steps for fact in step.facts) == 10


def test_a_holiday_stops_the_clocks_and_restarts_the_count():
    club = Club()
    club.challenge("HE")
    club.until("2027-01-15").do(actions.GoAway(club.id("E"), 10))
    club.do(actions.GoAway(club.id("A"), 30))
    assert club.until("2027-01-24 23:59").targets("F") == "D"
    assert club.until("2027-01-25").targets("F") == "DE"
    assert (club.until("2027-02-19 23:59").status(1), club.until("2027-02-20").status(1)) == (
        "ready",
        "silent",
    )
    assert (club.until("2027-05-14 23:59").order, club.until("2027-05-15").order) == ("AH", "H")


def test_thirty_days_of_holiday_in_a_calendar_year_whatever_one_does():
    club = Club("AB", guests="AB")
    club.do(actions.GoAway(1, 30))
    club.days(9).do(actions.ComeBack(1))
    club.days(1).do(Leave(1))
    club.arrive("A").site.visits.clear()
    assert club.refuses(actions.GoAway(1, 21)) == "holiday.used"
    assert club.until("2027-12-12").refuses(actions.GoAway(1, 51)) == "holiday.used"
    club.do(actions.GoAway(1, 50))
    assert club.until("2028-01-31").refuses(actions.GoAway(1, 1)) == "holiday.used"
    assert [club.refuses(actions.GoAway(2, days)) for days in (0, 10**12)] == ["holiday.days", "holiday.used"]


def test_undoing_a_timeout_sets_a_new_deadline():
    club = Club()
    club.challenge("HE")
    club.until("2027-02-12 10:00").undo()
    assert (club.until("2027-02-19 23:59").order, club.status(1)) == (EVERYBODY, "ready")
    assert club.until("2027-02-20").order == "ABCDHFGIJ"
    assert club.undo().undo(2).state.ladder.open == {}


def test_an_outage_costs_nobody_a_rank():
    club = Club().until("2027-03-05").all_visit(but="J")
    club.challenge("HE")
    club.until("2027-04-01")
    club.now = datetime(2027, 4, 20, 9, tzinfo=UTC)
    club.do(PostponeDeadlines(club.now + timedelta(days=1)))
    assert club.until("2027-04-21 08:59").order == EVERYBODY
    assert club.do(Settle()).step is None
    assert club.until("2027-04-21 09:00").order == "ABCDHFGI"
