"""Games played on the site."""

from datetime import datetime, timedelta

from django.db import models

from tiltyard.core.clocks import ClockKind, Clocks, Control
from tiltyard.site.models.community import Title
from tiltyard.site.models.games import Game
from tiltyard.site.models.people import Account


class OnlineGame(models.Model):
    """A game that is played on the site, with its moves and clocks.

    Its result is handed to `game`, through the tournament's record if it has one.
    """

    class State(models.TextChoices):
        OFFERED = "offered"
        PLAYING = "playing"
        # How it came to stop:
        ENDED = "ended"
        RESIGNED = "resigned"
        TIME = "time"
        RULED = "ruled"
        VOID = "void"

    game = models.OneToOneField(Game, models.CASCADE, related_name="online")
    title = models.ForeignKey(Title, models.PROTECT, db_index=False)
    first = models.ForeignKey(Account, models.PROTECT, related_name="games_as_first")
    second = models.ForeignKey(Account, models.PROTECT, related_name="games_as_second")
    offered_by = models.ForeignKey(Account, models.PROTECT, null=True, related_name="offers")
    rated = models.BooleanField(default=False)
    """Whether a game outside any tournament counts for the ratings."""
    created_at = models.DateTimeField()
    revision = models.PositiveIntegerField(default=0)
    state = models.CharField(max_length=8, choices=State)
    result = models.TextField(null=True)
    hand_at = models.DateTimeField(null=True, db_index=True)
    """When the result is to go into the tournament, which lacks it."""

    clock = models.JSONField()
    first_left = models.DurationField(default=timedelta)
    second_left = models.DurationField(default=timedelta)
    mover = models.PositiveSmallIntegerField(default=0)
    since = models.DateTimeField()
    deadline = models.DateTimeField(null=True, db_index=True)
    warn_at = models.DateTimeField(null=True, db_index=True)

    @property
    def players(self) -> tuple[Account, Account]:
        return self.first, self.second

    @property
    def control(self) -> Control:
        return control_from(self.clock)

    @property
    def clocks(self) -> Clocks:
        return Clocks((self.first_left, self.second_left), self.mover, self.since)

    def left_at(self, now: datetime) -> tuple[timedelta, timedelta]:
        return (self.clocks.at(now) if self.deadline else self.clocks).left

    def side_of(self, account: Account | None) -> int | None:
        return {self.first_id: 0, self.second_id: 1}.get(account.pk) if account else None

    def run(self, clocks: Clocks, now: datetime) -> None:
        (self.first_left, self.second_left), self.mover, self.since = clocks
        self.state, self.result = self.State.PLAYING, None
        self.deadline, self.warn_at = clocks.deadline, clocks.warning(now)

    def stop(self, state: State, result: str | None, now: datetime) -> None:
        if self.state == self.State.PLAYING:
            (self.first_left, self.second_left), self.mover, self.since = self.clocks.at(now)
        self.state, self.result, self.deadline, self.warn_at = state, result, None, None


def control_from(stored: list[int | str]) -> Control:
    return Control(ClockKind(str(stored[0])), *map(int, stored[1:]))


class Move(models.Model):
    """One move of an online game, with any message that came with it."""

    game = models.ForeignKey(OnlineGame, models.CASCADE, related_name="moves", db_index=False)
    number = models.PositiveIntegerField()
    text = models.TextField()
    at = models.DateTimeField()
    by = models.ForeignKey(Account, models.PROTECT, related_name="moves")
    to = models.ForeignKey(Account, models.PROTECT, related_name="+", db_index=False)
    """The opponent at the time. Only these two read the message, whoever is linked to the game later."""
    message = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_move_of_a_number")]
        ordering = ["number"]
