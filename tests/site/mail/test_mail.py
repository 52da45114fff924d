"""The outbox, against a real SMTP server."""

from datetime import timedelta

import pytest
from django.conf import settings
from django.test import Client
from django.utils import timezone

from tests.site.club import Person
from tiltyard.site.mail.sending import send_due
from tiltyard.site.models import Mail
from tiltyard.site.upkeep.tick import tick


@pytest.fixture
def event(post_office, olga, anna, ben):
    return olga.creates("Кубок\u00a0№1").joined_by(anna, ben).pair()


def later(time_machine, **gap):
    time_machine.move_to(timezone.now() + timedelta(**gap))


def test_a_pairing_arrives_once_with_its_link(event, post_office, anna):
    with post_office:
        assert (tick(), tick()) == ((0, 2), (0, 0))
    mail = post_office.awaits(anna.email, "Кубок №1: Round 1, board 1: you play Ben")
    assert f"{settings.PUBLIC_URL}{event.home}\r\n" in mail.get_content()
    assert (mail["From"], mail["Auto-Submitted"]) == ("Tiltyard <tiltyard@localhost>", "auto-generated")


def test_one_click_stops_one_kind_of_mail(event, post_office, olga, anna):
    olga.does(event, "announce", text="First")
    with post_office:
        send_due()
    link = post_office.awaits(anna.email, "announces")["List-Unsubscribe"].strip().strip("<>")
    mail_program = Client(enforce_csrf_checks=True)
    assert mail_program.post(link[:-3] + "xy/").status_code == 404
    assert b"Stop the mail about this?" in mail_program.get(link).content
    anna.mail()
    mail_program.post(link, {"List-Unsubscribe": "One-Click"})
    olga.does(event, "announce", text="Second")
    event.won_by(anna)
    assert anna.mail() == ["Кубок №1: You finished in place 1 of 2"]


def test_mail_waits_out_a_server_that_is_down_and_keeps_its_order(
    event, post_office, olga, anna, time_machine
):
    assert send_due() == 0
    olga.does(event, "announce", text="Lunch")
    with post_office:
        send_due()
        assert post_office.subjects(anna.email) == []
        later(time_machine, minutes=1)
        send_due()
    assert [subject.split(": ")[1][:7] for subject in post_office.subjects(anna.email)] == [
        "Round 1",
        "Olga an",
    ]


@pytest.mark.parametrize(("reply", "state"), [("450 Later", "waiting"), ("550 No such user", "failed")])
def test_a_refused_address_holds_up_no_other(event, post_office, admin, anna, ben, reply, state):
    post_office.refusing[anna.email] = reply
    with post_office:
        assert send_due() == 1
    assert [Mail.objects.get(to=person.email).state for person in (anna, ben)] == [state, "sent"]
    assert reply[4:] in admin.sees("/admin/mailbox/")


def test_an_address_that_was_never_confirmed_gets_no_mail(post_office, olga):
    carla = Person("Carla")
    carla.account.emailaddress_set.update(verified=False)
    olga.creates(players="Walter").joined_by(carla).pair()
    assert carla.mail() == []


def test_what_landed_in_the_mailbox_is_never_sent_and_goes_in_time(duel, post_office, time_machine):
    assert (send_due(), Mail.objects.filter(attempts=0).count()) == (0, 2)
    later(time_machine, days=31)
    tick()
    assert Mail.objects.count() == 0
