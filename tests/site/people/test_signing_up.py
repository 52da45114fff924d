"""Which names can be taken, and what happens while an address waits to be confirmed."""

from datetime import timedelta

import pytest
from django.utils import timezone

from tests.site.club import Person, text_of
from tests.site.people.test_people import log_in, path_in, proves_it, sign_up
from tiltyard.site.models import Account, Mail
from tiltyard.site.people.names import is_reserved

ZOE = "zoe@private.example"


@pytest.mark.parametrize(
    "name",
    [
        *("Former member 5", "former-MEMBER #12", "Formermember", "Former member five", "Ｆormer member ৫"),
        *("Fоrmеr mеmbеr 5", "F0rmer mem\u200dber 5", "Fórmer member 5", "Forrner member 5"),
        *("Ehemaliges Mitglied 5", "Ex membro 5", "бывший участник 5", "প্রাক্তন সদস্য ৫"),
        *("the clock", "The Game", "Organiser", "organizer", "Turnierleiter", "L’orologio", "Часы", "আয়োজক"),
    ],
)
def test_the_sites_own_names_are_reserved(name):
    assert is_reserved(name)


@pytest.mark.parametrize("name", ["Farmer Member", "Alex Membro", "The Gamer", "Clock", "Иван Часы", "খালু"])
def test_names_like_them_are_free(name):
    assert not is_reserved(name)


def test_a_reserved_name_is_refused_at_sign_up_and_later(stranger, anna):
    for page in (sign_up(stranger, "Former member 5"), anna.post("/account/", name="the clock")):
        assert "The site itself uses this name" in text_of(page)


def test_logging_in_sends_the_link_again_at_once_and_says_when_it_does_not(stranger, post_office):
    sign_up(stranger)
    for count in range(2, 11):
        assert (log_in(ZOE).answer.status_code, Mail.objects.filter(to=ZOE).count()) == (302, count)
    assert "more than 10 in one hour" in text_of(log_in(ZOE).answer)
    assert Mail.objects.filter(to=ZOE).count() == 10


def test_the_link_for_a_new_address_is_sent_again_at_once(anna, post_office):
    proves_it(anna).post("/account/email/", action_add="", email=ZOE)
    anna.sees("/account/email/")
    anna.post("/account/email/", action_send="", email=ZOE)
    assert ("is on its way" in anna.sees("/account/email/"), Mail.objects.filter(to=ZOE).count()) == (True, 2)


def test_a_slip_in_the_address_does_not_cost_the_name(stranger, post_office):
    for email in ("zeo@private.example", ZOE):
        sent = sign_up(stranger, email=email)["Location"]
    assert "This replaces your sign-up with zeo@private.example." in stranger.sees(sent)
    assert (Account.objects.get(name="Zoë").email, Mail.objects.get().to) == (ZOE, ZOE)


def test_a_sign_up_keeps_its_name_from_others_while_its_link_works(stranger, post_office, time_machine):
    def after_two_days():
        time_machine.move_to(timezone.now() + timedelta(days=2))
        return text_of(sign_up(Person(), "ZOË", "other@private.example"))

    sign_up(stranger)
    assert "has yet to confirm their address" in after_two_days()
    log_in(ZOE)
    assert "has yet to confirm their address" in after_two_days()
    after_two_days()
    assert Account.objects.get(folded_name="zoë").email == "other@private.example"


def test_an_account_that_is_confirmed_but_has_not_logged_in_keeps_its_name(stranger, post_office):
    sign_up(stranger)
    Person().post(path_in(Mail.objects.get().body))  # on another device, which does not log in
    assert "Another member has this name" in text_of(sign_up(stranger, email="other@private.example"))
