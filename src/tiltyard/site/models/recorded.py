"""Games that were played at a table, and recorded here with their scores."""

from datetime import datetime
from decimal import Decimal

from django.db import models

from tiltyard.site.models.community import Title
from tiltyard.site.models.games import Game
from tiltyard.site.models.people import Account
from tiltyard.site.models.tournaments import Tournament


class Recorded(models.Model):
    """A game that was recorded with its scores.

    Its players, scores and date are those of `game`. At a table, they change only with the record.
    """

    game = models.OneToOneField(Game, models.CASCADE, related_name="recorded")
    title = models.ForeignKey(Title, models.PROTECT, related_name="recorded")
    by = models.ForeignKey(Account, models.PROTECT, null=True, related_name="recorded", db_index=False)
    key = models.CharField(max_length=32, null=True)
    """A hash of the id that its sender chose. It is None if the game began inside a tournament's record."""
    digest = models.CharField(max_length=32, blank=True, default="")
    """A hash of the body of the API's request, so that its id cannot be used for another game."""
    recorded_at = models.DateTimeField()
    revision = models.PositiveIntegerField(default=0)
    rated = models.BooleanField(default=True)
    hidden = models.BooleanField(default=False)
    disputed = models.BooleanField(default=False)
    ruled = models.BooleanField(default=False)
    """Whether the staff have corrected it or decided a dispute. Its recorder can then no longer change it."""
    heard = models.JSONField(default=list)
    """The accounts whose dispute about these scores has been decided. They cannot dispute them again."""
    tournament = models.ForeignKey(Tournament, models.SET_NULL, null=True, related_name="recorded")
    table = models.CharField(max_length=32, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["by", "key"], name="one_game_of_a_sender_and_key")]
        indexes = [models.Index(fields=["tournament"], condition=models.Q(disputed=True), name="in_dispute")]

    @property
    def at(self) -> datetime:
        assert self.game.played_at
        return self.game.played_at

    @property
    def scores(self) -> list[Decimal]:
        return [Decimal(score) for score in self.game.points or ()]

    @property
    def members(self) -> list[int]:
        """The accounts of those who played."""
        return [seat.account_id for seat in self.game.seats.all() if seat.account_id]

    @property
    def disputers(self) -> list[int]:
        return [s.account_id for s in self.game.seats.all() if s.account_id and s.objection is not None]

    @property
    def counts(self) -> bool:
        """Whether it belongs in its title's rating list. Outside a tournament, a dispute suspends it."""
        return self.rated and not self.hidden and not (self.disputed and self.tournament_id is None)


class Attachment(models.Model):
    """How a tournament's record knows a game. It stays after a detaching, which can be undone."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="+", db_index=False)
    name = models.CharField(max_length=64)
    recorded = models.ForeignKey(Recorded, models.CASCADE, related_name="attachments")
    players = models.JSONField()
    """The tournament's players, by seat."""
    seen = models.JSONField(null=True, default=list)
    """What the record said of it at the last write, so that only changed games are read. None: detached."""

    class Meta:
        indexes = [models.Index(fields=["tournament", "name"], name="attachments_by_name")]
