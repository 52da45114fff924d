"""A player's ticket, and the way to one by a join ticket."""

import pytest
from django.test import Client

from tests.site.club import Person, names
from tests.site.phones import Phone, card, ticket
from tiltyard.site import limits
from tiltyard.site.models import Game, Ticket, Tournament
from tiltyard.site.people.deleting import delete_account


def listed(event):
    return [event.record.roster[player].name for player in event.record.state.entrants()]


def waiting(event):
    return event.organiser.api(f"/tournaments/{event.id}/tickets").json()


def test_two_guests_report_dispute_and_confirm(olga):
    event = olga.creates(players="Ute\nVik").pair()
    ute, vik = Phone(card(event, "Ute")), Phone(card(event, "Vik"))
    said = {"fixture": event.record.state.fixtures()[0].key, "result": "1:0"}
    assert "Vik" in ute.sees()
    ute.does("report", **said)
    assert ute.tries("confirm", **said) == "report.none"
    assert "Your opponent reports" in vik.sees()
    assert "Vik has not answered yet" in olga.sees(f"{event.home}reports/")
    vik.does("dispute", comment="It was drawn", **said)
    assert "It was drawn" in olga.sees(f"{event.home}reports/")
    assert "It was drawn" not in ute.sees()
    vik.does("confirm", **said)
    assert (event.record.state.games()[0].result, event.record.steps[-1].by) == ("1:0", "a player's link")
    assert ute.tries("report", **said) == "access.ticket_over"


def test_a_member_is_told_of_a_guests_report(olga, anna):
    event = olga.creates(players="Ute").joined_by(anna).pair()
    anna.mail()
    Phone(card(event, "Ute")).does("report", fixture=event.game_of(anna).fixture.key, result="=")
    assert anna.mail() == ["Club night: Round 1: please confirm your result"]


def test_a_card_is_for_its_own_games_while_its_player_is_on_the_list(olga):
    event = olga.creates(players=names(5))
    gone, stays = Phone(card(event, "Guest Ae")), Phone(card(event, "Guest Aa"))
    olga.does(event, "remove", player=event.player("Guest Ae"))
    other = event.pair().record.state.fixtures()[1].key
    assert stays.tries("report", fixture=other, result="=") == "access.denied"
    assert gone.tries("ask_for_bye", round=2) == "access.denied"
    assert "no longer on the tournament's list" in gone.sees()


def test_a_bye_is_asked_for_and_granted_or_declined(olga):
    event = olga.creates(players=names(8), rounds=4).pair()
    phone, player = Phone(card(event, "Guest Aa")), event.player("Guest Aa")
    assert [phone.tries("ask_for_bye", round=n) for n in (1, 5)] == ["bye.too_late"] * 2
    for number in (2, 3, 3, 4):
        phone.does("ask_for_bye", round=number)
    phone.does("ask_for_bye", round=4, retract=1)
    assert waiting(event)["bye_requests"] == [{"player": player, "round": n} for n in (2, 3)]
    assert "2 requests for a bye" in olga.sees(event.home)
    olga.does(event, "bye", player=player, round=2, worth="half")
    olga.does(event, "decline_bye", player=player, round=3)
    assert waiting(event)["bye_requests"] == []
    assert (
        "You have a bye in round 2. The organiser has declined your bye, so you play in round 3"
        in phone.sees()
    )
    assert phone.tries("ask_for_bye", round=3) == "bye.answered"


def test_an_admitted_phone_becomes_the_players(olga):
    event = olga.creates(players="Ute", audience="link")
    join = ticket(event, "join")
    wim, xia = Phone(join).applies("Wim", club="Ostwick", rating="1500"), Phone(join).applies("Xia")
    assert "has gone to the organiser" in wim.sees()
    assert (listed(event), wim.owner.get(event.home).status_code) == (["Ute"], 404)
    assert "2 requests to join" in olga.sees(event.home)
    olga.does(event, "decline_applicants", applicants=xia.ticket.pk)
    olga.does(event, "admit_applicants", applicants=f"{wim.ticket.pk},{xia.ticket.pk}")
    assert olga.tries(event, "admit_applicants", applicants=wim.ticket.pk) == "applicant.gone"
    assert (sorted(listed(event)), event.record.roster[event.player("Wim")].club) == (
        ["Ute", "Wim"],
        "Ostwick",
    )
    assert "has not admitted you" in xia.sees()
    assert [phone.owner.get(event.home).status_code for phone in (wim, xia)] == [200, 404]
    wim.does("report", fixture=event.pair().record.state.fixtures()[0].key, result="=")


def test_a_name_that_is_sent_again_is_one_applicant_and_only_for_that_phone(olga):
    event = olga.creates(players="Ute")
    phone = Phone(join := ticket(event, "join"))
    phone.sees()
    before = phone.owner.client.cookies[f"tickets-{event.id}"].value
    phone.applies("Wim")
    phone.owner.client.cookies[f"tickets-{event.id}"] = before  # the answer was lost
    assert "has gone to the organiser" in phone.applies("Wim").sees()
    assert [Phone(join).tries("apply", name=name) for name in ("wim", "UTE")] == ["applicant.twice"] * 2
    assert [one["name"] for one in waiting(event)["applicants"]] == ["Wim"]


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"name": " "}, "player.no_name"),
        ({"name": "W" * 61}, "text.too_long"),
        ({"name": "wim@example.org"}, "address.shown"),
        ({"name": "Wim", "rating": "strong"}, "number.unreadable"),
        ({"name": "Wim", "rating": "0"}, "player.rating"),
        ({"name": "Wim", "partner": "Xia"}, "partner.not_here"),
    ],
)
def test_bad_details_are_refused(olga, fields, code):
    assert Phone(ticket(olga.creates(), "join")).tries("apply", **fields) == code


def test_joining_has_limits_that_a_hall_at_one_address_does_not_reach(olga, monkeypatch):
    monkeypatch.setattr(limits, "MAX_APPLICANTS", 3)
    monkeypatch.setitem(limits.HOURLY_BY_TICKET, "join", 4)
    join = ticket(olga.creates(), "join")
    codes = [Phone(join).tries("apply", name=f"Guest {letter}") for letter in "ABCDE"]
    assert codes == [None, None, None, "applicant.too_many", "rate.limit"]


def test_joining_ends_with_the_entries(olga):
    event = olga.creates(kind="knockout", elimination="single", players=names(2), limit=2)
    phone = Phone(ticket(event, "join"))
    assert phone.tries("apply", name="Wim") == "entry.full"
    olga.does(event, "begin")
    assert phone.tries("apply", name="Wim") == "entry.closed"
    assert olga.tries(event, "add_ticket", kind="join") == "ticket.no_use"


def test_admitting_all_at_once_keeps_to_the_limit(olga):
    event = olga.creates(players=names(2), limit=3)
    phone = Phone(ticket(event, "join"))
    both = [phone.applies(name).ticket.pk for name in ("Wim", "Xia")]
    assert olga.asks(event, "admit_applicants", applicants=both).json()["code"] == "applicant.over_limit"
    assert olga.asks(event, "admit_applicants", applicants=both[:1]).json()["changed"]


def test_pairs_join_together(olga):
    event = olga.creates(pairs="on")
    phone = Phone(ticket(event, "join"))
    assert phone.tries("apply", name="Wim") == "applicant.pair"
    olga.does(event, "admit_applicants", applicants=phone.applies("Wim", partner="Xia").ticket.pk)
    assert event.record.roster[1].people == ("Wim", "Xia")


def test_one_phone_holds_several_tickets_beside_an_account(olga, anna):
    event = olga.creates(players="Ute\nVik\nWim").joined_by(anna).pair()
    ute, vik = Phone(card(event, "Ute"), anna), Phone(card(event, "Vik"), anna)
    assert "Also on this device: Vik" in ute.sees()
    key = event.record.state.games([event.player("Vik")])[0].fixture.key
    vik.does("report", fixture=key, result="=")
    assert Game.objects.get(reported__isnull=False).reporter == event.player("Vik")
    assert "My link" in anna.sees(event.home)
    assert "My link" not in Person().sees(event.home)
    anna.post(f"{vik.home}forget/")
    assert anna.get(vik.home).status_code == 403
    assert anna.get(f"{event.home}ticket/")["Location"] == ute.home


def test_a_code_can_be_typed_as_it_is_printed(olga):
    Ticket.objects.filter(pk=ticket(olga.creates(), "scorer").pk).update(secret="abcdoooo2345iiiizzzz")
    statuses = [
        Client().post("/k/", {"code": code}).status_code
        for code in (" ABCD-0000-2345-1111-zzzz ", "abcd", "", "\0" * 20, "abcdoooo2345iiiizzzy")
    ]
    assert statuses == [302, 422, 422, 422, 422]


def test_tickets_go_with_an_account_or_their_tournament(olga, anna, admin):
    event = olga.creates(players=names(3)).joined_by(anna).pair()
    phone = Phone(card(event, "Anna"))
    Phone(ticket(event, "scorer")).scores(event.record.state.fixtures()[0], "1:0")
    delete_account(anna.account)
    assert phone.owner.get(phone.home).status_code == 403
    olga.does(event, "delete")
    assert (Tournament.objects.count(), Ticket.objects.count()) == (0, 0)
