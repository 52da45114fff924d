"""What the processes of one site must agree on."""

from django.db import models


class Installation(models.Model):
    """There is one row, from the first start on."""

    secret_key = models.TextField(blank=True)
    """Empty while TILTYARD_SECRET_KEY gives it."""
    restored = models.TextField(blank=True)
    """New with each restore, after which ids and revisions come round again."""


class Tally(models.Model):
    """How often somebody has done something since their hour began."""

    key = models.CharField(max_length=100, primary_key=True)
    count = models.PositiveIntegerField()
    until = models.DateTimeField()
