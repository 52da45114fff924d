"""The outbox."""

from django.db import models
from django.utils import timezone

from tiltyard.site.models.people import Account
from tiltyard.site.models.tournaments import Tournament


class Mail(models.Model):
    """One mail in the outbox."""

    class State(models.TextChoices):
        WAITING = "waiting"
        SENT = "sent"
        """Its subject and body have been erased. The row stays, to be counted."""
        FAILED = "failed"
        KEPT = "kept"
        """There was no SMTP server, so it will never be sent. If it is a link, the Mailbox shows it."""

    to = models.EmailField(db_index=True)
    subject = models.TextField()
    body = models.TextField()
    headers = models.JSONField(default=dict)
    written_at = models.DateTimeField(default=timezone.now, db_index=True)
    state = models.CharField(max_length=8, choices=State)
    due_at = models.DateTimeField(default=timezone.now)
    attempts = models.PositiveSmallIntegerField(default=0)
    in_hand = models.BooleanField(default=False)
    """Whether a sender has claimed it, until `due_at`."""
    error = models.TextField(blank=True)
    senders_fault = models.BooleanField(default=False)
    """Whether the error is about the site's mail server or its account there, and not about this mail."""

    is_news = models.BooleanField(default=False)
    """Whether it has a topic. Other mail is a link that somebody asked for, such as to reset a password."""
    reader = models.ForeignKey(Account, models.CASCADE, null=True, related_name="+")
    writer = models.ForeignKey(Account, models.CASCADE, null=True, related_name="+")
    """The member whose private words it may pass on."""
    tournament = models.ForeignKey(Tournament, models.SET_NULL, null=True, related_name="+")

    class Meta:
        indexes = [models.Index(fields=["state", "due_at"], name="mail_due")]
