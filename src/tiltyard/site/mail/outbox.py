"""Writing mail. It is a row in the same transaction as its cause, so neither exists without the other."""

from collections.abc import Callable, Mapping, Sequence
from email.utils import make_msgid
from enum import StrEnum
from typing import NamedTuple

from django.conf import settings
from django.core import signing
from django.core.mail import EmailMessage
from django.core.mail.backends.base import BaseEmailBackend
from django.urls import reverse

from tiltyard.site.models import Account, Mail
from tiltyard.words.translation import N_, _, speaking


class Topic(StrEnum):
    PAIRINGS = "pairings"
    RESULTS = "results"
    NEWS = "news"
    MESSAGES = "messages"


TOPICS = {
    Topic.PAIRINGS: N_("My pairings"),
    Topic.RESULTS: N_("Results to confirm, disputes, corrections and my final place"),
    Topic.NEWS: N_("Announcements, and other news of my tournaments"),
    Topic.MESSAGES: N_("Messages from players and organisers"),
}
UNSUBSCRIBING = "unsubscribe"


class Letter(NamedTuple):
    subject: str
    body: str
    path: str
    """Where on the site to go next."""


Letters = Mapping[int, Callable[[], Letter]]
"""By account. Each is only put into words once its reader's language is known."""


def post(topic: Topic, letters: Letters) -> None:
    if not letters:
        return
    readers = Account.objects.filter(pk__in=letters, is_active=True)
    if settings.SMTP:
        readers = readers.filter(emailaddress__primary=True, emailaddress__verified=True)
    mails = []
    for reader in readers.order_by("id"):
        if topic not in reader.muted and reader.email:
            with speaking(reader.language or settings.LANGUAGE_CODE):
                mails.append(_with_footer(reader.email, letters[reader.pk](), unsubscribe_url(reader, topic)))
    Mail.objects.bulk_create(mails)


def unsubscribe_url(account: Account, topic: Topic) -> str:
    token = signing.Signer(salt=UNSUBSCRIBING).sign(f"{account.pk}-{topic}")
    return settings.PUBLIC_URL + reverse("unsubscribe", args=[token])


def _with_footer(to: str, letter: Letter, unsubscribe: str) -> Mail:
    footer = _("To get no more mail of this kind: {address}", address=unsubscribe)
    body = f"{letter.body}\n\n{settings.PUBLIC_URL}{letter.path}\n\n-- \n{footer}\n"
    headers = {"List-Unsubscribe": f"<{unsubscribe}>", "List-Unsubscribe-Post": "List-Unsubscribe=One-Click"}
    return _mail(to, letter.subject, body, headers)


def _mail(to: str, subject: str, body: str, headers: Mapping[str, str]) -> Mail:
    # The id is fixed now, so that a mail that has to be sent again is known as the same one.
    own = {
        "Message-ID": make_msgid(domain=settings.DEFAULT_FROM_EMAIL.rpartition("@")[2].rstrip(">")),
        "Auto-Submitted": "auto-generated",
    }
    state = Mail.State.WAITING if settings.SMTP else Mail.State.KEPT
    return Mail(
        to=to, subject=" ".join(subject.split())[:250], body=body, headers={**own, **headers}, state=state
    )


class Backend(BaseEmailBackend):
    """For mail that goes through Django, such as a link to reset a password."""

    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        Mail.objects.bulk_create(
            _mail(to, str(m.subject), str(m.body), m.extra_headers) for m in email_messages for to in m.to
        )
        return len(email_messages)
