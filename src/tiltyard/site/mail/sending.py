"""Sending the outbox. Several senders may run at once, and each address gets its mail in order."""

import logging
import smtplib
from contextlib import suppress
from datetime import timedelta
from email.utils import formataddr, parseaddr

from django.conf import settings
from django.core.mail import EmailMessage
from django.core.mail.backends.smtp import EmailBackend
from django.db.models import Count, Exists, OuterRef, Q
from django.utils import timezone

from tiltyard.site import limits
from tiltyard.site.models import Community, Mail

CLAIM = timedelta(minutes=5)
"""If a sender dies with a mail in hand, another takes it after this long."""
FIRST_PAUSE = timedelta(seconds=30)
LONGEST_PAUSE = timedelta(hours=1)
GIVE_UP = 100
"""Attempts, which come to about four days."""
_BATCH = 200

log = logging.getLogger(__name__)


def send_due() -> int:
    """The number that went out."""
    sent = 0
    while settings.SMTP and (mails := _due()):
        name, address = parseaddr(settings.DEFAULT_FROM_EMAIL)
        sender = formataddr((name or Community.get().name, address))
        server = EmailBackend(**settings.SMTP)
        try:
            for mail in filter(_claim, mails):
                try:
                    server.open()
                    server.send_messages(
                        [EmailMessage(mail.subject, mail.body, sender, [mail.to], headers=mail.headers)]
                    )
                except (
                    smtplib.SMTPRecipientsRefused,
                    smtplib.SMTPDataError,
                    smtplib.SMTPNotSupportedError,
                    ValueError,
                ) as error:
                    _put_off(mail, error, for_good=_is_final(error))
                    with suppress(OSError):  # with some refusals, a server hangs up
                        server.close()
                except OSError as error:  # it is the server, so the rest would fare no better
                    _put_off(mail, error, for_good=False)
                    return sent
                else:
                    Mail.objects.filter(pk=mail.pk).update(
                        state=Mail.State.SENT, due_at=timezone.now(), error=""
                    )
                    sent += 1
        finally:
            with suppress(OSError):
                server.close()
    return sent


def _due() -> list[Mail]:
    waiting = Mail.objects.filter(state=Mail.State.WAITING)
    earlier = waiting.filter(to=OuterRef("to"), id__lt=OuterRef("id"))
    now = timezone.now()
    due = waiting.filter(~Exists(earlier), due_at__lte=now).order_by("id")
    if not waiting.filter(due_at__lte=now).exists():
        return []
    lately = Mail.objects.filter(state=Mail.State.SENT, due_at__gt=now - timedelta(hours=1))  # when it went
    flooded = lately.values("to").annotate(count=Count("id")).filter(count__gte=limits.HOURLY_MAIL_TO_ONE)
    due = due.exclude(to__in=flooded.values("to"))
    room = max(0, min(_BATCH, settings.HOURLY_MAIL - lately.count()))
    # Somebody sits waiting for a link to confirm an address or reset a password, so those are not held back.
    news = Q(headers__has_key="List-Unsubscribe")
    return [*due.exclude(news)[:_BATCH], *due.filter(news)[:room]]


def _claim(mail: Mail) -> bool:
    untouched = Mail.objects.filter(pk=mail.pk, state=Mail.State.WAITING, attempts=mail.attempts)
    mail.attempts += 1
    return bool(untouched.update(attempts=mail.attempts, due_at=timezone.now() + CLAIM))


def _is_final(error: Exception) -> bool:
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        return all(code >= 500 for code, _reply in error.recipients.values())
    return not isinstance(error, smtplib.SMTPDataError) or error.smtp_code >= 500


def _put_off(mail: Mail, error: Exception, *, for_good: bool) -> None:
    log.warning("Mail %d was not sent: %s", mail.pk, type(error).__name__)
    pause = min(FIRST_PAUSE * 2 ** min(mail.attempts - 1, 10), LONGEST_PAUSE)
    Mail.objects.filter(pk=mail.pk).update(
        state=Mail.State.FAILED if for_good or mail.attempts >= GIVE_UP else Mail.State.WAITING,
        due_at=timezone.now() + pause,
        error=repr(error)[:500],
    )
