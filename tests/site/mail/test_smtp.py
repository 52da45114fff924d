"""What the mail server refuses, whose fault that is, and what goes over the wire."""

import re
import smtplib
import ssl
import subprocess
from email import message_from_bytes, policy
from email.header import decode_header, make_header

import pytest
from aiosmtpd.smtp import AuthResult

from tests.site.mail.test_mail import (
    event,  # noqa: F401
    later,
)
from tests.site.serving import PostOffice
from tiltyard.site import environment
from tiltyard.site.mail import smtp_errors
from tiltyard.site.mail.composing import Outgoing
from tiltyard.site.mail.sending import send_due
from tiltyard.site.models import Mail

MAILBOX = "/admin/mailbox/"
ALARM = "The mail server is not taking the site's mail."
SENDERS, FINAL, LATER = (False, True), (True, False), (False, False)


@pytest.mark.parametrize(
    ("command", "reply", "verdict"),
    [
        ("RCPT", "550 5.4.5 Daily user sending quota exceeded", SENDERS),
        ("DATA", "550 5.4.5 Quota exceeded", SENDERS),
        ("RCPT", "530 5.7.0 Must issue a STARTTLS command first", SENDERS),
        ("RCPT", "554 Relay access denied", SENDERS),
        ("RCPT", "454 4.7.1 <a@b.example>: Relay access denied", SENDERS),
        ("RCPT", "550 5.1.0 <a@b.example>: Sender address rejected: User unknown", SENDERS),
        ("RCPT", "554 5.7.1 Client host blocked", SENDERS),
        ("DATA", "554 Message rejected: Email address is not verified", SENDERS),
        ("RCPT", "550 5.1.1 <relay@b.example>: Recipient address rejected", FINAL),
        ("RCPT", "550 5.1.1 <a@b.example>: User unknown in relay recipient table", FINAL),
        ("RCPT", "550 Unrouteable address", FINAL),
        ("DATA", "552 5.3.4 Message too big", FINAL),
        ("DATA", "554 5.7.1 Spam message rejected", FINAL),
        ("RCPT", "450 4.2.0 Greylisted", LATER),
    ],
)
def test_a_reply_says_whose_fault_it_is(command, reply, verdict):
    answer = int(reply[:3]), reply[4:].encode()
    error = (
        smtplib.SMTPDataError(*answer) if command == "DATA" else smtplib.SMTPRecipientsRefused({"a": answer})
    )
    assert smtp_errors.of_one_mail(error) == (reply, *verdict)


def test_a_quota_is_waited_out_and_the_administrator_is_told(event, post_office, admin, anna, time_machine):  # noqa: F811
    post_office.refusing[anna.email] = "550 5.4.5 Daily quota exceeded"
    with post_office:
        send_due()
        assert [ALARM in admin.sees(page) for page in ("/", "/admin/", MAILBOX)] == [True] * 3
        assert ALARM not in anna.sees("/waiting/")
        assert "Daily quota exceeded" in admin.sees(MAILBOX, q="ANNA")
        assert "you play Ben" not in admin.sees(MAILBOX)
        post_office.refusing.clear()
        later(time_machine, days=1)
        assert send_due() == 1
    assert ALARM not in admin.sees("/")


def test_mail_that_was_given_up_is_sent_again_once_or_discarded(event, post_office, admin, anna, ben):  # noqa: F811
    post_office.refusing = dict.fromkeys([anna.email, ben.email], "550 No such user")
    with post_office:
        send_due()
        assert ALARM not in admin.sees("/")
        post_office.refusing.clear()
        assert anna.post(MAILBOX, mail="all").status_code == 403
        admin.post(MAILBOX, mail=Mail.objects.get(to=ben.email).pk, discard="on")
        for sent in (1, 0):
            admin.post(MAILBOX, mail="all")
            assert send_due() == sent
    assert [mail["To"] for mail in post_office.received] == [anna.email]


def test_a_link_does_not_wait_behind_news_that_is_held_up(event, post_office, stranger, anna):  # noqa: F811
    send_due()
    stranger.post("/account/reset/", email=anna.email)
    with post_office:
        send_due()
    assert post_office.subjects(anna.email) == ["Tiltyard: Choose a new password"]


@pytest.mark.parametrize(
    "text", ["Шахматный клуб «Ладья», " * 4 + "тур 1", "দাবা " * 30 + "১", "=?utf-8?q?Admin?=", 'Club, "The"']
)
def test_encoded_words_are_short_and_read_back_as_written(text):
    mail = Mail(to="anna@private.example", subject=text, body="Hello")
    wire = Outgoing(mail, text, "club@games.example").message().as_bytes(linesep="\r\n")
    assert [word for word in re.findall(rb"=\?utf-8\?\S+", wire) if len(word) > 75] == []
    assert message_from_bytes(wire, policy=policy.default)["Subject"] == text
    # The newer parser puts a space between a name's encoded words, against RFC 2047.
    sender = str(make_header(decode_header(message_from_bytes(wire)["From"])))
    assert sender in (f"{text} <club@games.example>", '"Club, \\"The\\"" <club@games.example>')


@pytest.fixture
def certificate(tmp_path):
    """For a server on loopback, signed by itself."""
    key, public = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test"
    names = "-addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*request.split(), *names.split(), "-keyout", key, "-out", public], check=True)
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(public, key)
    return public, context


@pytest.mark.slow
def test_a_server_that_requires_tls_and_a_login(event, certificate, admin, settings, monkeypatch):  # noqa: F811
    def check_login(server, session, envelope, mechanism, given):
        return AuthResult(success=tuple(given) == (b"club@games.example", b"p:ss"), handled=False)

    public, context = certificate
    office = PostOffice(
        tls_context=context, require_starttls=True, auth_required=True, authenticator=check_login
    )

    def sent_with(scheme_and_login):
        monkeypatch.setenv("EMAIL_URL", f"{scheme_and_login}127.0.0.1:{office.port}")
        settings.SMTP = environment.smtp()
        admin.post(MAILBOX, mail="all")
        return send_due(), admin.sees(MAILBOX)

    right = "smtp+tls://club%40games.example:p%3Ass@"
    with office:
        assert "CERTIFICATE_VERIFY_FAILED" in sent_with(right)[1]
        monkeypatch.setenv("SSL_CERT_FILE", str(public))
        for wrong, reason in {
            "smtp://": "530 Must issue a STARTTLS",
            "smtp://club:secret@": "AUTH extension not supported",
            "smtp+tls://": "530 5.7.0 Authentication required",
            "smtp+tls://club:wrong@": "535 5.7.8",
        }.items():
            sent, page = sent_with(wrong)
            assert (sent, ALARM in page, reason in page) == (0, True, True), page
            assert set(Mail.objects.values_list("state", flat=True)) == {"waiting"}
        sent, page = sent_with(right)
    assert (sent, len(office.received), ALARM in page) == (2, 2, False)
