"""The mail in the outbox."""

from django.db import models

from tiltyard.site.models.outbox import Queued
from tiltyard.site.models.people import Account
from tiltyard.site.models.tournaments import Tournament


class Mail(Queued):
    """One mail in the outbox."""

    to = models.EmailField(db_index=True)
    subject = models.TextField()
    headers = models.JSONField(default=dict)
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
