"""Games across tournaments, and the ratings that they move."""

from contextlib import suppress

from django.db import models

from tiltyard.core.elo import NEWCOMER
from tiltyard.core.results import Score
from tiltyard.site.models.community import Title
from tiltyard.site.models.people import Account
from tiltyard.site.models.tickets import Ticket
from tiltyard.site.models.tournaments import Entry, Tournament


class Game(models.Model):
    """One game, in a tournament or outside any, with its result and what its players have said of that."""

    class Status(models.TextChoices):
        OPEN = "open"
        DECIDED = "decided"
        VOID = "void"
        """Its fixture has gone. The row stays, so that it has its old place in time if that is undone."""

    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="games", db_index=False, null=True
    )
    key = models.CharField(max_length=200)
    round = models.PositiveIntegerField()
    status = models.CharField(max_length=8, choices=Status)
    result = models.TextField(null=True)
    scores = models.JSONField(null=True)
    """The players' scores by seat, if it was played."""
    points = models.JSONField(null=True)
    """A recorded game's scores, as decimals in text. It has these instead of `scores`."""
    played_at = models.DateTimeField(null=True)
    """When it first had a result. A correction does not move it."""
    rated_in = models.ForeignKey(Title, models.PROTECT, null=True, db_index=False)

    reported = models.TextField(null=True)
    """What one of its sides says the result was. `reporter` is that player, or that pair."""
    reporter = models.BigIntegerField(null=True)
    objection = models.TextField(null=True)
    """The opponent's comment, perhaps empty, if they dispute the report. `countered` is their own result."""
    countered = models.TextField(null=True)
    link = models.TextField(null=True)
    """Where the reporter says that the game can be seen."""
    counts_at = models.DateTimeField(null=True)
    """When the report counts without an answer, in a format where it does."""
    report_ticket = models.ForeignKey(Ticket, models.RESTRICT, null=True, related_name="+")
    """The ticket by which the report, or the opponent's other result, was given."""

    ticket = models.ForeignKey(Ticket, models.RESTRICT, null=True, related_name="+")
    """The ticket on whose holder's word the result stands. Such a game is not rated."""
    entered_by = models.ForeignKey(Account, models.PROTECT, null=True, related_name="+", db_index=False)
    """The member of the staff on whose word the result stands. None if it stands on the players' own."""
    appeal = models.TextField(null=True)
    """The opponent's comment, perhaps empty, if they appeal against that member's own result."""
    claimed = models.TextField(null=True)
    """The result that the opponent had reported, or that stood, before it was overruled."""
    ruled = models.BooleanField(default=False)
    """Whether a dispute or an appeal about it has been decided by somebody who did not play in it."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tournament", "key"], name="one_game_of_a_key")]
        indexes = [
            models.Index(fields=["rated_in", "played_at"], name="games_in_rating_order"),
            models.Index(
                fields=["tournament"], condition=models.Q(reported__isnull=False), name="games_reported"
            ),
            models.Index(
                fields=["tournament"], condition=models.Q(appeal__isnull=False), name="games_under_appeal"
            ),
        ]


class Seat(models.Model):
    """One person's part in a game. The two of a pair have the same `place`."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="seats")
    place = models.PositiveSmallIntegerField()
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="seats", null=True)
    account = models.ForeignKey(Account, models.PROTECT, related_name="seats", null=True)
    """The player outside a tournament, where there is no entry."""
    guest = models.TextField(blank=True, default="")
    """In a recorded game, the name of somebody without an account."""
    objection = models.TextField(null=True)
    """This player's comment, perhaps empty, if they dispute a recorded game."""

    @property
    def member(self) -> int | None:
        return self.entry.account_id if self.entry else self.account_id

    @property
    def name(self) -> str:
        """The name of its side, which for one of a pair is the pair's."""
        return str(self.entry.details["name"] if self.entry else self.account or self.guest)

    def opponents(self) -> list[str]:
        """The names of the game's other sides."""
        return [*{s.place: s.name for s in self.game.seats.all() if s.place != self.place}.values()]

    def own_score(self) -> Score | None:
        """The game's score from this side's view, if it is one with numbers."""
        text = self.game.result if self.game.scores and len(self.game.scores) == 2 else None
        with suppress(ValueError):  # a format may write its results in a way of its own
            if numbers := text and Score.of(text).numbers:
                return Score(numbers.turned if self.place else numbers)
        return None


class Rating(models.Model):
    """One member's rating in one title."""

    title = models.ForeignKey(Title, models.CASCADE, related_name="ratings", db_index=False)
    account = models.ForeignKey(Account, models.CASCADE, related_name="ratings")
    first_value = models.PositiveIntegerField(default=NEWCOMER)
    first_games = models.PositiveIntegerField(default=0)
    brought = models.BooleanField(default=False)
    """Whether the administrator gave the first figures. It is then listed even before a game."""
    value = models.FloatField(default=NEWCOMER)
    games = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["title", "account"], name="one_rating_in_a_title")]
        indexes = [models.Index(fields=["title", "-value"], name="leaderboard")]

    @classmethod
    def listed(cls) -> models.QuerySet["Rating"]:
        """The ratings that are on a list. Somebody whose only game was undone is a newcomer again."""
        return cls.objects.filter(models.Q(games__gt=0) | models.Q(brought=True))


class RatingChange(models.Model):
    """What one game did to one rating."""

    title = models.ForeignKey(Title, models.CASCADE, db_index=False)
    rating = models.ForeignKey(Rating, models.CASCADE, related_name="changes", db_index=False)
    game = models.ForeignKey(Game, models.CASCADE, related_name="changes")
    played_at = models.DateTimeField()
    before = models.FloatField()
    after = models.FloatField()

    class Meta:
        indexes = [
            models.Index(fields=["title", "played_at"], name="changes_in_order"),
            models.Index(fields=["rating", "played_at", "game"], name="changes_of_a_member"),
        ]
