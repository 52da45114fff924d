"""Tickets, which stand in for accounts at one tournament, and what their holders ask for."""

from django.db import models

from tiltyard.site.models.tournaments import Entry, Tournament


class Ticket(models.Model):
    """A secret that lets whoever holds it do one job at one tournament. The screens call it a link."""

    class Kind(models.TextChoices):
        WATCH = "watch"
        SCORER = "scorer"
        PLAYER = "player"
        JOIN = "join"
        APPLICANT = "applicant"
        """Of somebody who gave their name by a join ticket. Admitting them makes it a player's."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="tickets")
    kind = models.CharField(max_length=16, choices=Kind)
    secret = models.CharField(max_length=32, unique=True)
    revoked = models.BooleanField(default=False)
    """Whether it has been stopped, or its applicant declined. The row stays, since results refer to it."""
    label = models.TextField(blank=True, default="")
    """What the staff call it. The history names a scorer by it."""
    court = models.TextField(blank=True, default="")
    """The one court, or board number, that a scorer has. Empty stands for all."""
    entry = models.OneToOneField(Entry, models.CASCADE, null=True, related_name="ticket")
    """A player's row. A pair shares one ticket, which is on its first row."""
    details = models.JSONField(null=True)
    """What an applicant said of themselves, as a `Player`."""

    @property
    def player(self) -> int | None:
        return self.entry.player if self.entry else None

    @classmethod
    def for_seeing(cls) -> models.QuerySet["Ticket"]:
        """The tickets that open a tournament's public pages, whoever else may see it."""
        onlookers = models.Q(kind__in=[cls.Kind.WATCH, cls.Kind.SCORER])
        return cls.objects.filter(onlookers | models.Q(entry__listed=True), revoked=False)


class ByeRequest(models.Model):
    """A player's request to miss a round. The staff grant it by giving the bye."""

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="bye_requests", db_index=False)
    round = models.PositiveIntegerField()
    declined = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["entry", "round"], name="one_bye_request_a_round")]
