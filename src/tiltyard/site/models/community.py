"""What the administrator sets."""

from django.db import models

from tiltyard.core import elo
from tiltyard.core.sports.sport import CHESS
from tiltyard.site.limits import MAX_NAME


class Community(models.Model):
    """The site's name and settings. There is one row."""

    name = models.CharField(max_length=MAX_NAME, default="Tiltyard")
    welcome = models.TextField(blank=True, default="")
    accent = models.CharField(max_length=7, blank=True, default="")
    """The club's colour as #rrggbb, or empty for Tiltyard's own."""
    logo = models.CharField(max_length=16, blank=True, default="")
    """The digest of its `Logo`, if it has one."""
    first_steps_hidden = models.BooleanField(default=False)
    anyone_creates = models.BooleanField(default=True)
    setup_key = models.TextField(blank=True)
    """The secret in the link that creates an administrator. It is empty once it has been used."""
    last_tick = models.DateTimeField(null=True)

    @classmethod
    def get(cls) -> "Community":
        return cls.objects.filter(pk=1).first() or cls(pk=1)


class Logo(models.Model):
    """The club's logo. It is in the database, so that every process and every backup has it.

    It has a table of its own, since every page reads the community's row.
    """

    digest = models.CharField(max_length=16, primary_key=True)
    media_type = models.CharField(max_length=16)
    data = models.BinaryField()


class Title(models.Model):
    """A game that the community plays, such as chess. Each has a rating list."""

    name = models.CharField(max_length=MAX_NAME, unique=True)
    fewest = models.PositiveSmallIntegerField(default=2)
    most = models.PositiveSmallIntegerField(default=2)
    low_wins = models.BooleanField(default=False)
    plays = models.CharField(max_length=32, blank=True, default="")
    """Its key in `BOARD_KITS`, if it can be played on the site."""
    sport = models.CharField(max_length=32, default=CHESS.name)
    """The preset that a new tournament of it takes, unless its organiser chooses another."""

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name


class Formula(models.Model):
    """The rating settings for the games played from then on. Before the first, those of `core.elo` hold."""

    since = models.DateTimeField()
    k = models.PositiveSmallIntegerField()
    d = models.PositiveSmallIntegerField()
    w = models.PositiveSmallIntegerField(default=10)
    """The formula's `w`, in tenths."""

    class Meta:
        ordering = ["since", "id"]

    @classmethod
    def current(cls) -> elo.Formula:
        latest = cls.objects.last()
        return elo.Formula(latest.k, latest.d, latest.w) if latest else elo.Formula()
