"""A tournament's record as rows, and what the site keeps beside it."""

from django.db import models
from django.utils import timezone

from tiltyard.site.models.community import Title
from tiltyard.site.models.people import Account


class Phase(models.TextChoices):
    REGISTRATION = "registration"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class Audience(models.TextChoices):
    """Who may see a tournament, besides those who take part in it."""

    ANYBODY = "anybody"
    MEMBERS = "members"
    LINK = "link"


class Tournament(models.Model):
    kind = models.CharField(max_length=32)
    seed = models.BigIntegerField()
    settings = models.TextField()
    event = models.JSONField()
    version = models.PositiveIntegerField(default=0)
    """How many steps it has."""
    revision = models.PositiveIntegerField(default=0)
    """Goes up with any change that its pages show. A write succeeds only on the one it was decided on."""
    rewritten = models.PositiveIntegerField(default=0)
    """The revision at which a name was last erased from its steps, so that no process keeps a copy."""

    creator = models.ForeignKey(Account, models.PROTECT, related_name="created")
    created_at = models.DateTimeField(default=timezone.now)
    uploaded = models.BooleanField(default=False)
    title = models.ForeignKey(Title, models.PROTECT, null=True)
    rated = models.BooleanField(default=False)
    description = models.TextField(blank=True)
    open_entry = models.BooleanField(default=True)
    players_report = models.BooleanField(default=True)
    limit = models.PositiveIntegerField(null=True)
    market = models.BooleanField(default=False)
    """Members can back a player to win it."""
    cancelled = models.BooleanField(default=False)
    clock = models.JSONField(null=True)
    """A `rules.clocks.Control`, if its games are played on the site."""
    move_lists = models.TextField(default="{}")
    """Those that its file came with."""
    audience = models.CharField(max_length=8, choices=Audience, default=Audience.ANYBODY, db_index=True)
    secret = models.CharField(max_length=32, blank=True, default="")
    """What its link holds besides its id, which anybody could guess. Empty until it first needs one."""

    # For lists, brought in line with the record by every write.
    name = models.TextField()
    searched = models.TextField()
    phase = models.CharField(max_length=16, choices=Phase)
    players = models.PositiveIntegerField(default=0)
    round = models.PositiveIntegerField(default=0)
    rounds = models.PositiveIntegerField(default=0)
    next_deadline = models.DateTimeField(null=True, db_index=True)

    class Meta:
        indexes = [models.Index(fields=["phase", "-id"], name="tournaments_by_phase")]

    @property
    def rated_in(self) -> int | None:
        return self.title_id if self.rated else None


class Step(models.Model):
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="steps", db_index=False)
    number = models.PositiveIntegerField()
    account = models.ForeignKey(Account, models.PROTECT, null=True, related_name="steps")
    by = models.TextField()
    line = models.TextField()
    """As in the record file, but for `by`, which can be erased."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tournament", "number"], name="one_step_of_a_number")]


class Entry(models.Model):
    """A line of the roster."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="entries", db_index=False)
    player = models.BigIntegerField()
    details = models.JSONField()
    account = models.ForeignKey(Account, models.PROTECT, null=True, related_name="entries", db_index=False)
    revision = models.PositiveIntegerField()
    """The tournament's, when the details or the account last changed."""
    joined = models.BooleanField(default=False)
    """The member entered by themselves, so the link is no organiser's to take away."""
    listed = models.BooleanField(default=True)
    """False once they have been taken off the list."""
    rank = models.PositiveIntegerField(null=True)
    """Only when the tournament has finished."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tournament", "player"], name="one_entry_of_a_player")]
        indexes = [
            models.Index(fields=["tournament", "revision"], name="entries_by_revision"),
            models.Index(fields=["account", "tournament", "listed"], name="entries_of_a_member"),
            models.Index(fields=["account", "rank", "listed"], name="places_of_a_member"),
            models.Index(
                fields=["tournament", "rank"], condition=models.Q(rank__isnull=False), name="entries_by_rank"
            ),
        ]


class LinkRequest(models.Model):
    """A link between a player and a member that is not in force, because the member has not accepted it."""

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="link_requests", db_index=False)
    account = models.ForeignKey(Account, models.CASCADE, related_name="link_requests")
    declined = models.BooleanField(default=False)
    """The row stays, so that the member is not asked again and can still change their mind."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["entry", "account"], name="one_request_to_a_member")]


class Address(models.Model):
    """Where a member wants one tournament's mail. The latest confirmed row holds; empty is the account's."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="addresses")
    account = models.ForeignKey(Account, models.CASCADE, related_name="addresses")
    email = models.EmailField(blank=True)
    confirmed = models.BooleanField()
    at = models.DateTimeField()


class Staff(models.Model):
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="staff", db_index=False)
    account = models.ForeignKey(Account, models.CASCADE, related_name="offices")
    role = models.CharField(max_length=16)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tournament", "account"], name="one_office_each")]


class Receipt(models.Model):
    """An action that was carried out, by which it is known if it comes again."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="receipts", db_index=False)
    key = models.CharField(max_length=32)
    digest = models.CharField(max_length=32, blank=True, default="")
    """Of the body of the API's request, so that its key cannot be used for another."""
    account = models.ForeignKey(Account, models.CASCADE, related_name="receipts")
    at = models.DateTimeField(db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tournament", "key"], name="one_receipt_of_a_key")]


class Announcement(models.Model):
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="announcements")
    author = models.ForeignKey(Account, models.PROTECT, related_name="announcements")
    text = models.TextField()
    at = models.DateTimeField()


class Message(models.Model):
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="messages")
    sender = models.ForeignKey(Account, models.CASCADE, related_name="sent")
    recipient = models.ForeignKey(Account, models.CASCADE, related_name="received")
    text = models.TextField()
    at = models.DateTimeField()
    read = models.BooleanField(default=False)
