"""What mail and webhooks' messages share while they wait to be sent."""

from django.db import models
from django.utils import timezone


class Queued(models.Model):
    """A row of the outbox. It is written in the same transaction as its cause, and sent by the tick."""

    class State(models.TextChoices):
        WAITING = "waiting"
        SENT = "sent"
        """Its words have been erased. The row stays, to be counted."""
        FAILED = "failed"
        KEPT = "kept"
        """A mail that will never be sent, for lack of an SMTP server. If it is a link, the Mailbox has it."""

    body = models.TextField()
    written_at = models.DateTimeField(default=timezone.now, db_index=True)
    state = models.CharField(max_length=8, choices=State)
    due_at = models.DateTimeField(default=timezone.now)
    attempts = models.PositiveSmallIntegerField(default=0)
    in_hand = models.BooleanField(default=False)
    """Whether a sender has claimed it, until `due_at`."""
    error = models.TextField(blank=True)

    class Meta:
        abstract = True
