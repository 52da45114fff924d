"""Writing mail. It is a row in the same transaction as its cause, so neither exists without the other."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from datetime import timedelta
from email.utils import parseaddr
from enum import StrEnum
from types import MappingProxyType
from typing import NamedTuple
from urllib.parse import urlsplit

from django.conf import settings
from django.core import signing
from django.core.mail import EmailMessage
from django.core.mail.backends.base import BaseEmailBackend
from django.urls import reverse
from django.utils import timezone, translation

from tiltyard.site.models import Account, Address, Mail
from tiltyard.site.web.audiences import SECRET, secrets_for
from tiltyard.words.figures import keeping_time
from tiltyard.words.translation import N_, _, speaking


class Topic(StrEnum):
    """A kind of mail that a member can switch off."""

    PAIRINGS = "pairings"
    MOVES = "moves"
    RESULTS = "results"
    NEWS = "news"
    MESSAGES = "messages"


TOPICS = {
    Topic.PAIRINGS: N_("My pairings"),
    Topic.MOVES: N_("Moves and clocks in my games on this site"),
    Topic.RESULTS: N_("Results to confirm, disputes, corrections and my final place"),
    Topic.NEWS: N_("Announcements, and other news of my tournaments"),
    Topic.MESSAGES: N_("Messages from players and organisers"),
}
UNSUBSCRIBING = "unsubscribe"
LINKS_LAST = timedelta(days=3)
"""How long a link to confirm an address or reset a password works."""


class Letter(NamedTuple):
    """A mail's content, before it has a reader and a footer."""

    subject: str
    body: str
    path: str
    """Where on the site to go next."""
    headers: Mapping[str, str] = MappingProxyType({})


def post(
    topic: Topic, letters: Sequence[tuple[int, int | None, Callable[[], Letter]]], writer: int | None = None
) -> None:
    """Put letters in the outbox, each to an account and in its language and time zone.

    `writer` is the member whose private words the letters may pass on. They are erased with that account.
    """
    if not letters:
        return
    accounts = Account.objects.filter(pk__in={account for account, _about, _words in letters}, is_active=True)
    if settings.SMTP:
        accounts = accounts.filter(emailaddress__primary=True, emailaddress__verified=True)
    readers = {reader.pk: reader for reader in accounts if topic not in reader.muted}
    tournaments = {about for _to, about, _words in letters if about}
    chosen = Address.objects.filter(account__in=readers, tournament__in=tournaments, confirmed=True)
    link_secrets = secrets_for(tournaments, readers)
    addresses = {(row.account_id, row.tournament_id): row.email for row in chosen.order_by("id")}
    mails = []
    for account, about, words in letters:
        if (reader := readers.get(account)) and (to := addresses.get((account, about or 0)) or reader.email):
            with (
                speaking(language := reader.language or settings.LANGUAGE_CODE),
                translation.override(language),
                timezone.override(reader.time_zone or "UTC"),
                keeping_time(timezone.get_current_timezone()),
            ):
                letter = _with_secret(words(), link_secrets.get((about or 0, account)))
                mail = _with_footer(to, letter, unsubscribe_url(reader, topic))
            mail.is_news, mail.reader, mail.writer_id, mail.tournament_id = True, reader, writer, about
            mails.append(mail)
    Mail.objects.bulk_create(mails)


def post_link(to: str, subject: str, body: str, reader: Account | None) -> None:
    """Put in the outbox a link that somebody asked for, such as to reset a password.

    It cannot be unsubscribed from.
    """
    mail = _mail(to, subject, body, {})
    mail.reader = reader
    mail.save()


def message_id(name: str) -> str:
    return f"<{name}@{parseaddr(settings.DEFAULT_FROM_EMAIL)[1].rpartition('@')[2]}>"


def unsubscribe_url(account: Account, topic: Topic) -> str:
    token = signing.Signer(salt=UNSUBSCRIBING).sign(f"{account.pk}-{topic}")
    return settings.PUBLIC_URL + reverse("unsubscribe", args=[token])


def _with_secret(letter: Letter, secret: str | None) -> Letter:
    """Add a private tournament's secret to a letter's link, so that it opens without logging in."""
    if secret is None:
        return letter
    parts = urlsplit(letter.path)
    query = "&".join(filter(None, [parts.query, f"{SECRET}={secret}"]))
    return letter._replace(path=parts._replace(query=query).geturl())


def _with_footer(to: str, letter: Letter, unsubscribe: str) -> Mail:
    footer = _("To get no more mail of this kind: {address}", address=unsubscribe)
    body = f"{letter.body}\n\n{settings.PUBLIC_URL}{letter.path}\n\n-- \n{footer}\n"
    headers = {"List-Unsubscribe": f"<{unsubscribe}>", "List-Unsubscribe-Post": "List-Unsubscribe=One-Click"}
    return _mail(to, letter.subject, body, {**headers, **letter.headers})


def _mail(to: str, subject: str, body: str, headers: Mapping[str, str]) -> Mail:
    # The id is fixed now, so that a mail that has to be sent again is known as the same one.
    own = {
        "Message-ID": message_id(secrets.token_hex(16)),
        "Auto-Submitted": "auto-generated",
    }
    state = Mail.State.WAITING if settings.SMTP else Mail.State.KEPT
    return Mail(
        to=to, subject=" ".join(subject.split())[:250], body=body, headers={**own, **headers}, state=state
    )


class Backend(BaseEmailBackend):
    """Django's mail backend, which puts in the outbox whatever a library would otherwise send by itself."""

    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        Mail.objects.bulk_create(
            _mail(to, str(m.subject), str(m.body), m.extra_headers) for m in email_messages for to in m.to
        )
        return len(email_messages)
