"""Sending the outbox. Several senders may run at once, and each address gets its news in order."""

import logging
import smtplib
from contextlib import suppress
from datetime import timedelta
from email.utils import parseaddr

from django.conf import settings
from django.core.mail.backends.smtp import EmailBackend
from django.db.models import Count, Exists, OuterRef
from django.utils import timezone

from tiltyard.site import limits
from tiltyard.site.mail import attempts, smtp_errors
from tiltyard.site.mail.composing import Outgoing
from tiltyard.site.models import Community, Mail

_BATCH = 200

log = logging.getLogger(__name__)


def send_due() -> int:
    """Send the mail that is due, and return how many went out."""
    sent = 0
    while settings.SMTP and (mails := _due()):
        name, address = parseaddr(settings.DEFAULT_FROM_EMAIL)
        name = name or Community.get().name
        server = EmailBackend(**settings.SMTP)
        try:
            for mail in filter(attempts.claim, mails):
                try:
                    server.open()
                except (OSError, ValueError) as error:  # the latter for a login that is not ASCII
                    _put_off(mail, smtp_errors.of_the_server(error))
                    return sent
                try:
                    server.send_messages([Outgoing(mail, name, address)])
                except (smtplib.SMTPRecipientsRefused, smtplib.SMTPDataError, ValueError) as error:
                    _put_off(mail, smtp_errors.of_one_mail(error))
                    with suppress(OSError):  # with some refusals, a server hangs up
                        server.close()
                except OSError as error:  # it is the server, so the rest would fare no better
                    _put_off(mail, smtp_errors.of_the_server(error))
                    return sent
                else:
                    attempts.note_sent(mail, subject="", senders_fault=False)
                    sent += 1
        finally:
            with suppress(OSError):
                server.close()
    return sent


def _due() -> list[Mail]:
    waiting = Mail.objects.filter(state=Mail.State.WAITING)
    earlier = waiting.filter(to=OuterRef("to"), is_news=OuterRef("is_news"), id__lt=OuterRef("id"))
    now = timezone.now()
    due = waiting.filter(~Exists(earlier), due_at__lte=now).order_by("id")
    if not waiting.filter(due_at__lte=now).exists():
        return []
    lately = Mail.objects.filter(state=Mail.State.SENT, due_at__gt=now - timedelta(hours=1))  # when it went
    flooded = lately.values("to").annotate(count=Count("id")).filter(count__gte=limits.HOURLY_MAIL_TO_ONE)
    due = due.exclude(to__in=flooded.values("to"))
    room = max(0, min(_BATCH, settings.HOURLY_MAIL - lately.count()))
    # Somebody sits waiting for a link to confirm an address or reset a password, so those are not held back.
    return [*due.filter(is_news=False)[:_BATCH], *due.filter(is_news=True)[:room]]


def _put_off(mail: Mail, failure: smtp_errors.Failure) -> None:
    # The reason stays out of the log, since a server's reply can hold the address.
    blame = "the mail server or its settings" if failure.senders_fault else "its address or content"
    log.warning("Mail %d was not sent, because of %s. The Mailbox page has the reason.", mail.pk, blame)
    attempts.put_off(mail, failure.reason, final=failure.final, senders_fault=failure.senders_fault)
