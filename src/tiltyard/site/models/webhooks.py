"""Webhooks, and their messages in the outbox."""

from django.db import models

from tiltyard.site.models.outbox import Queued
from tiltyard.site.models.tournaments import Tournament


class Webhook(models.Model):
    """An address that the site tells of what happens in its tournaments."""

    class Shape(models.TextChoices):
        JSON = "json"
        DISCORD = "discord"

    address = models.TextField()
    """It may hold a password, as Discord's do, so it stays out of logs and lists."""
    shape = models.CharField(max_length=8, choices=Shape, default=Shape.JSON)
    secret = models.TextField()
    topics = models.JSONField(default=list)
    """The types of event that it wants."""
    private_too = models.BooleanField(default=False)
    """Whether it also hears of tournaments that not everybody can see."""
    language = models.CharField(max_length=16)
    active = models.BooleanField(default=True)

    class Meta:
        ordering = ["id"]


class Delivery(Queued):
    """One message to a webhook."""

    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="deliveries", db_index=False)
    message_id = models.CharField(max_length=40)
    """The same at each attempt, so that a receiver can tell a message that it has had."""
    topic = models.CharField(max_length=32)
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="+")
    players = models.JSONField(default=list)
    """The ids of the players whom it names, so that it can be erased with an account."""

    class Meta:
        indexes = [models.Index(fields=["webhook", "state", "id"], name="deliveries_in_order")]
