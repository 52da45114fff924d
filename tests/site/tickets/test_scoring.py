"""A scorer's ticket, and what results by ticket do to ratings."""

from datetime import timedelta

import pytest
from django.utils import timezone

from tests.site.club import Person, names, ratings, title
from tests.site.formats.test_pyramid import clock, ladder  # noqa: F401
from tests.site.phones import Phone, card, ticket
from tiltyard.core.timetable.actions import SetTimetable
from tiltyard.files.timetable_settings import settings_from
from tiltyard.site import limits
from tiltyard.site.models import Ticket
from tiltyard.site.tournaments.visit import visiting
from tiltyard.site.tournaments.writing import write
from tiltyard.site.upkeep import check_ratings, check_records


def results(event):
    return [game.result for game in event.record.state.games()]


def unrated(event):
    return event.organiser.api(f"/tournaments/{event.id}/tickets").json()["unrated"]


@pytest.fixture
def event(olga):
    return olga.creates(players=names(6)).pair()


def test_a_scorer_enters_and_corrects_results_and_the_history_names_the_link(event, stranger):
    scorer, first = Phone(ticket(event, "scorer", label="Hall")), event.record.state.fixtures()[0]
    assert "Board 3" in scorer.sees()
    assert [scorer.scores(first, result) for result in ("1:0", "", "0:1")] == [None] * 3
    assert results(event) == ["0:1", None, None]
    assert event.record.steps[-1].by == "scorer's link “Hall”"
    assert "scorer's link “Hall”" in stranger.sees(f"{event.home}history/")
    assert scorer.scores(first, "7:7") is not None
    assert scorer.tries("score", entry="nonsense 1:0") == "board.stale"


def test_a_scorer_of_one_board_has_no_other(event):
    scorer, (first, second, _third) = Phone(ticket(event, "scorer", court="2")), event.record.state.fixtures()
    assert "Board 1" not in scorer.sees()
    assert (scorer.scores(first, "1:0"), scorer.scores(second, "1:0")) == ("access.ticket_court", None)


def test_a_scorer_cannot_change_what_the_staff_entered(event):
    scorer, first = Phone(ticket(event, "scorer")), event.record.state.fixtures()[0]
    event.result(first.key, "1:0")
    assert [scorer.scores(first, result) for result in ("0:1", "")] == ["access.ticket_result"] * 2
    assert results(event)[0] == "1:0"


def test_a_dispute_is_not_for_a_scorer(duel, anna, ben):
    fixture = duel.game_of(anna).fixture
    anna.does(duel, "report", fixture=fixture.key, result="1:0")
    ben.does(duel, "dispute", fixture=fixture.key, result="1:0", comment="Private words")
    scorer = Phone(ticket(duel, "scorer"))
    assert scorer.scores(fixture, "1:0") == "access.ticket_disputed"
    assert "Private words" not in scorer.sees()


def test_after_the_end_a_scorer_has_a_few_minutes_for_their_own_results(duel, anna, time_machine):
    scorer, other = Phone(ticket(duel, "scorer")), Phone(ticket(duel, "scorer"))
    fixture = duel.game_of(anna).fixture
    scorer.scores(fixture, "1:0")
    assert duel.record.state.finished
    assert "you can still correct" in scorer.sees()
    assert [other.scores(fixture, "0:1"), scorer.scores(fixture, "")] == ["access.ticket_over"] * 2
    time_machine.move_to(timezone.now() + timedelta(minutes=limits.SCORER_GRACE_MINUTES - 1))
    assert scorer.scores(fixture, "0:1") is None
    time_machine.shift(timedelta(minutes=2))  # the correction gave no more time
    assert scorer.scores(fixture, "1:0") == "access.ticket_over"
    assert results(duel) == ["0:1"]


def test_the_check_finds_a_card_without_its_player(event):
    lost = card(event, "Guest Aa")
    Ticket.objects.filter(pk=lost.pk).update(entry=None)
    assert [f"its link {lost.pk} is" in line for line in check_records.disagreements()] == [True]


def test_a_cancelled_tournament_takes_nothing(event, olga):
    scorer, first = Phone(ticket(event, "scorer")), event.record.state.fixtures()[0]
    scorer.scores(first, "1:0")
    olga.does(event, "cancel")
    assert scorer.scores(first, "0:1") == "access.ticket_over"


@pytest.mark.parametrize("way", ["scorer", "both cards", "card reports", "card confirms", "card counters"])
def test_a_result_by_ticket_is_rated_only_once_the_staff_vouch(duel, olga, anna, ben, way):
    fixture = duel.game_of(anna).fixture
    said = {"fixture": fixture.key, "result": "1:0"}
    annas, bens = Phone(card(duel, "Anna"), anna), Phone(card(duel, "Ben"), ben)
    if way == "scorer":
        Phone(ticket(duel, "scorer"), olga).scores(fixture, "1:0")  # though the organiser is logged in
    elif way == "card counters":
        anna.does(duel, "report", fixture=fixture.key, result="0:1")
        bens.does("report", **said)
        anna.does(duel, "report", **said)
    else:
        anna.does(duel if way == "card confirms" else annas, "report", **said)
        ben.does(duel if way == "card reports" else bens, "confirm", **said)
    assert (results(duel), ratings()) == (["1:0"], {})
    assert [*check_records.disagreements(), *check_ratings.disagreements()] == []
    assert "1 result is not rated yet" in olga.sees(f"{duel.home}links/")
    assert olga.tries(duel, "vouch", results=f"{fixture.key} 0:1") == "vouch.changed"
    assert olga.asks(duel, "vouch", results=unrated(duel)).status_code == 200
    assert (set(ratings()), unrated(duel)) == ({"Anna", "Ben"}, [])
    assert [*check_records.disagreements(), *check_ratings.disagreements()] == []


def test_the_staff_cannot_rate_their_own_game_by_way_of_a_ticket(olga, anna, ben):
    event = olga.creates(arbiter="Ben").joined_by(olga, anna).pair()
    fixture = event.game_of(anna).fixture
    anna.does(event, "report", fixture=fixture.key, result=event.win_for(anna))
    assert Phone(card(event, "Anna")).tries("report", fixture=fixture.key) == "access.ticket_report"
    Phone(ticket(event, "scorer")).scores(fixture, event.win_for(olga))
    assert "Club night: Round 1: your result" in anna.mail()
    assert olga.tries(event, "vouch", results=unrated(event)[0]) == "access.own_result"
    assert ratings() == {}


def test_a_lone_organiser_who_vouches_for_their_own_game_can_be_appealed_against(olga, anna, admin):
    event = olga.creates().joined_by(olga, anna).pair()
    fixture, result = event.game_of(anna).fixture, event.win_for(olga)
    Phone(ticket(event, "scorer")).scores(fixture, result)
    anna.mail()
    olga.does(event, "vouch", results=unrated(event)[0])
    assert (len(ratings()), len(anna.mail())) == (2, 1)
    anna.does(event, "appeal", fixture=fixture.key, result=result)
    assert ratings() == {}


def test_a_correction_by_ticket_cannot_reach_a_rated_game_further_on(olga, anna, ben):
    event = olga.creates(kind="knockout", elimination="single").joined_by(
        anna, ben, Person("Cleo"), Person("Dan")
    )
    olga.does(event, "begin")
    scorer, semis = Phone(ticket(event, "scorer")), event.record.state.fixtures()
    for fixture in semis:
        assert scorer.scores(fixture, "1:0") is None
    event.play_out_round()
    before = ratings(), results(event)
    assert before[0]
    assert scorer.scores(semis[0], "0:1") is not None
    assert (ratings(), results(event)) == before


@pytest.mark.parametrize(
    ("options", "score"),
    [
        ({"kind": "round-robin", "sport": "football"}, {"first": 2, "second": 1}),
        (
            {"kind": "knockout", "elimination": "single", "sport": "table-tennis"},
            {f"set_{n}": "11-7" for n in (1, 2, 3)},
        ),
        ({"kind": "cup"}, None),
        ({"kind": "stages"}, None),
    ],
)
def test_a_scorer_takes_any_format_to_its_end(olga, options, score):
    event = olga.creates(players=names(4 if score else 8), title=None, rated=None, **options)
    scorer, player = Phone(ticket(event, "scorer")), Phone(card(event, "Guest Aa"))
    olga.does(event, "begin")
    assert "Guest Aa" in scorer.sees()
    assert "do/report/" in player.owner.get(player.home).content.decode()
    while not event.record.state.finished:
        if not (waiting := event.record.state.fixtures()):
            olga.does(event, "begin")
        for fixture in waiting[:1]:
            better = "1:0" if fixture.players[0] < fixture.players[1] else "0:1"
            scorer.does("score", fixture=fixture.key, **score or {"entry": f"{fixture.key} {better}"})
    assert "You finished in place" in player.sees()
    assert "The tournament is over" in scorer.sees()


def test_a_cards_report_that_counts_by_itself_is_not_rated(ladder, clock):  # noqa: F811
    ladder.challenge("EC", rated="on", days=3)
    ladder["C"].does(ladder, "accept", number=1, rating="on")
    (first, second), phone = ladder.keys(1), Phone(card(ladder, "Eshe"))
    scorer = Phone(ticket(ladder, "scorer"))
    assert "Eshe" in scorer.sees()
    scorer.does("score", entry=f"{first} 1-0")
    phone.does("report", fixture=second, result="=")
    clock("2027-01-18 00:00")
    assert (ladder.order, ratings(), len(unrated(ladder))) == ("ABECDF", {}, 2)
    assert "Your results" in phone.sees()


def test_with_a_timetable_a_scorer_has_one_of_its_courts(olga):
    event = olga.creates(kind="round-robin", players=names(4))
    with visiting(event.id, olga.account) as visit:
        write(visit, SetTimetable(settings_from(None, courts="North, South", queue=True, zone="UTC")))
    olga.does(event, "begin")
    assert olga.tries(event, "add_ticket", kind="scorer", court="1") == "ticket.court"
    scorer = Phone(ticket(event, "scorer", court="south"))
    north, south = (event.record.overview().on_court(court)[0].fixture for court in ("North", "South"))
    assert "South, now." in Phone(card(event, event.record.roster[south.players[0]].name)).sees()
    assert ("South" in scorer.sees(), "North" in scorer.sees()) == (True, False)
    assert (scorer.scores(north, "1:0"), scorer.scores(south, "1:0")) == ("access.ticket_court", None)


def test_at_tables_a_card_shows_the_table_and_there_is_no_scorer(olga):
    event = olga.creates(kind="tables", players=names(4), **{"pool": "", "pool-1": f"{title().name}:2-4"})
    olga.does(event, "begin")
    assert olga.tries(event, "add_ticket", kind="scorer") == "ticket.no_use"
    assert "Guest Ab" in Phone(card(event, "Guest Aa")).sees()
