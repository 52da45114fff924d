"""The limits on size and rate, and that those past them are refused with nothing done."""

from datetime import timedelta

import pytest
from django.core.mail import send_mail
from django.test import Client
from django.utils import timezone

from tests.site.club import PASSWORD, text_of
from tiltyard.site import limits
from tiltyard.site.mail.sending import send_due
from tiltyard.site.models import Account, Announcement


def sign_up(number, **headers):
    fields = {"name": f"Member {number}", "email": f"m{number}@private.example", "password1": PASSWORD}
    return Client().post("/account/signup/", fields, headers=headers)


def test_sign_ups_are_counted_by_the_address_that_the_proxy_saw(olga, settings, monkeypatch, time_machine):
    settings.ALLAUTH_TRUSTED_PROXY_COUNT = 1
    monkeypatch.setattr(limits, "HOURLY_SIGNUPS", 2)
    answers = [sign_up(n, x_forwarded_for=f"198.51.100.{n}, 192.0.2.1") for n in range(3)]
    assert [answer.status_code for answer in answers] == [302, 302, 429]
    assert ("more than 2 in one hour" in text_of(answers[2]), Account.objects.count()) == (True, 3)
    assert sign_up(3, x_forwarded_for="192.0.2.2").status_code == 302
    time_machine.move_to(timezone.now() + timedelta(seconds=int(answers[2]["Retry-After"]) + 1))
    assert sign_up(4, x_forwarded_for="192.0.2.1").status_code == 302


def test_an_ipv6_network_counts_as_one_address(olga, settings, monkeypatch):
    settings.ALLAUTH_TRUSTED_PROXY_COUNT = 1
    monkeypatch.setattr(limits, "HOURLY_LOGINS", 1)
    senders = ["2001:db8::1", "2001:db8::2", "2001:db8:0:1::1", "192.0.2.1", "::ffff:192.0.2.1"]
    answers = [Client().post("/account/login/", headers={"X-Forwarded-For": one}) for one in senders]
    assert [answer.status_code for answer in answers] == [200, 429, 200, 200, 429]


@pytest.mark.parametrize(
    ("limit", "address"),
    [
        ("HOURLY_LOGINS", "/account/login/"),
        ("HOURLY_RESETS", "/account/reset/"),
        ("HOURLY_RESETS", "/account/reset/1-key/"),
        ("HOURLY_UPLOADS", "/tournaments/upload/"),
        ("HOURLY_PREFERENCES", "/account/"),
    ],
)
def test_a_form_sent_too_often_is_refused_and_its_page_still_opens(olga, monkeypatch, limit, address):
    monkeypatch.setattr(limits, limit, 1)
    answers = [olga.post(address), olga.post(address), olga.get(address)]
    assert [answer.status_code == 429 for answer in answers] == [False, True, False]


def test_a_members_writes_count_together_from_pages_and_the_api(duel, olga, anna, monkeypatch):
    monkeypatch.setattr(limits, "HOURLY_WRITES", 4)  # creating and pairing were two
    olga.does(duel, "announce", text="One")
    assert olga.asks(duel, "announce", text="Two").status_code == 200
    refused = olga.asks(duel, "announce", text="Three")
    assert (refused.status_code, refused.json()["code"]) == (429, "rate.limit")
    assert (olga.tries(duel, "announce", text="Four"), Announcement.objects.count()) == ("rate.limit", 2)
    anna.does(duel, "send", to=olga.account.pk, text="Mine are my own")


@pytest.mark.parametrize(
    ("address", "most"),
    [
        ("/account/signup/", limits.MAX_REQUEST),
        ("/api/v1/tournaments", limits.MAX_REQUEST),
        ("/tournaments/upload/", limits.MAX_UPLOAD),
    ],
)
def test_too_much_is_refused_before_it_is_read(olga, address, most):
    assert olga.client.post(address, CONTENT_LENGTH=str(most + 1)).status_code == 413


def test_too_many_fields_are_too_much(olga):
    assert olga.post("/account/", **{f"f{n}": "" for n in range(1001)}).status_code == 413


def test_news_past_the_hours_mail_waits_but_a_password_link_does_not(
    post_office, olga, anna, ben, settings, time_machine
):
    settings.HOURLY_MAIL = 1
    olga.creates().joined_by(anna, ben).pair()
    with post_office:
        assert (send_due(), send_due()) == (1, 0)
        send_mail("A link", "Here", None, [olga.email])
        assert (send_due(), post_office.subjects(olga.email)) == (1, ["A link"])
        time_machine.move_to(timezone.now() + timedelta(minutes=61))
        assert (send_due(), len(post_office.subjects(ben.email))) == (1, 1)


def test_a_flood_for_one_address_waits_in_order_and_holds_up_no_other(
    post_office, anna, ben, monkeypatch, time_machine
):
    monkeypatch.setattr(limits, "HOURLY_MAIL_TO_ONE", 2)
    for subject, person in (("1", anna), ("2", anna), ("3", anna), ("4", ben)):
        send_mail(subject, "Text", None, [person.email])
    with post_office:
        assert (send_due(), post_office.subjects(anna.email)) == (3, ["1", "2"])
        time_machine.move_to(timezone.now() + timedelta(minutes=61))
        assert (send_due(), post_office.subjects(anna.email)) == (1, ["1", "2", "3"])
