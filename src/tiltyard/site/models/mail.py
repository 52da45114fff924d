"""The outbox."""

from django.db import models
from django.utils import timezone


class Mail(models.Model):
    class State(models.TextChoices):
        WAITING = "waiting"
        SENT = "sent"
        FAILED = "failed"
        KEPT = "kept"
        """There was no SMTP server, so it is in the administrator's mailbox, and will never be sent."""

    to = models.EmailField(db_index=True)
    subject = models.TextField()
    body = models.TextField()
    headers = models.JSONField(default=dict)
    written_at = models.DateTimeField(default=timezone.now, db_index=True)
    state = models.CharField(max_length=8, choices=State)
    due_at = models.DateTimeField(default=timezone.now)
    attempts = models.PositiveSmallIntegerField(default=0)
    error = models.TextField(blank=True)

    class Meta:
        indexes = [models.Index(fields=["state", "due_at"], name="mail_due")]
