"""What the processes of one site must agree on."""

from django.db import models


class Installation(models.Model):
    """The secret key and the latest restore of this site. There is one row, from the first start on."""

    secret_key = models.TextField(blank=True)
    """Django's secret key. It is empty while TILTYARD_SECRET_KEY gives it."""
    restored = models.TextField(blank=True)
    """A random mark that is new with each restore, after which ids and revisions come round again."""


class Tally(models.Model):
    """A rate limit's counter: how many requests somebody has sent since their hour began."""

    key = models.CharField(max_length=100, primary_key=True)
    count = models.PositiveIntegerField()
    until = models.DateTimeField()
