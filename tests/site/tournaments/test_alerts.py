"""What a page is given to alert its player with."""

import html
import json
import re

from tests.site.club import names
from tests.site.phones import Phone, card
from tiltyard.core.timetable.actions import SetTimetable
from tiltyard.files.timetable_settings import settings_from
from tiltyard.site.tournaments.visit import visiting
from tiltyard.site.tournaments.writing import write


def with_queue(event, courts):
    with visiting(event.id, event.organiser.account) as visit:
        write(visit, SetTimetable(settings_from(None, courts=courts, queue=True)))
    return event


def marked(person, address, name):
    marker = re.search(r'<div id="alerts"[^>]*>', person.get(address).content.decode())[0]
    return json.loads(html.unescape(re.search(f'data-{name}="([^"]*)"', marker)[1]))


def pinned(person, event, player):
    return person.get(f"{event.home}alerts/", player=player).json()["alerts"]


def test_a_member_a_card_and_a_pin_are_alerted_alike(olga, anna, ben, stranger):
    event = olga.creates(players=names(2)).joined_by(anna, ben)
    phone = Phone(card(event, "Anna"))
    assert marked(anna, event.home, "own") == []
    before = marked(stranger, event.home, "latest")
    event.pair()
    (alert,) = pinned(stranger, event, event.player("Anna"))
    assert (alert["title"], alert["text"][:7]) == ("Anna, you have a game", "Round 1")
    assert marked(anna, f"{event.home}standings/", "own") == marked(phone.owner, phone.home, "own") == [alert]
    paired = marked(stranger, event.home, "latest")
    event.won_by(anna)
    assert before < paired == marked(stranger, event.home, "latest")  # so a plain result has nobody ask
    assert marked(anna, event.home, "own") == []


def test_in_a_queue_only_the_call_alerts(olga, stranger):
    event = with_queue(olga.creates(players=names(4)), "Centre").pair()
    called, waiting = sorted(event.record.overview().games[:2], key=lambda slot: slot.court is None)
    player, before = waiting.fixture.players[0], marked(stranger, event.home, "latest")
    assert pinned(stranger, event, player) == []
    event.result(called.fixture.key, "1:0")
    (alert,) = pinned(stranger, event, player)
    assert (alert["title"].endswith("your game is called"), "Centre, now" in alert["text"]) == (True, True)
    assert marked(stranger, event.home, "latest") > before


def test_a_private_tournament_alerts_no_stranger(olga, stranger):
    event = olga.creates(players=names(2), audience="link").pair()
    assert (
        stranger.get(f"{event.home}alerts/", player=1).status_code
        == stranger.get(event.home).status_code
        != 200
    )
    assert (len(pinned(olga, event, 1)), pinned(olga, event, 99)) == (1, [])
