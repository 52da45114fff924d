"""A tournament's record as rows, and what the site keeps beside it."""

from django.db import models
from django.utils import timezone

from tiltyard.site.models.community import Title
from tiltyard.site.models.people import Account


class Phase(models.TextChoices):
    """How far a tournament has got."""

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
    """A tournament's settings, its options on the site, and a summary for lists."""

    kind = models.CharField(max_length=32)
    seed = models.BigIntegerField()
    settings = models.TextField()
    event = models.JSONField()
    version = models.PositiveIntegerField(default=0)
    """How many steps it has."""
    revision = models.PositiveIntegerField(default=0)
    """A number that goes up with any change that its pages show. A write must be decided on the latest."""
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
    pairs = models.BooleanField(default=False)
    """Whether members enter in pairs."""
    limit = models.PositiveIntegerField(null=True)
    market = models.BooleanField(default=False)
    """Whether members can back a player to win it."""
    cancelled = models.BooleanField(default=False)
    clock = models.JSONField(null=True)
    """A `core.clocks.Control`, if its games are played on the site."""
    move_lists = models.TextField(default="{}")
    """The lists of moves that its file came with, as JSON."""
    draft = models.TextField(blank=True, default="")
    """The record's draft of the next round, which only the staff may see."""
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

    last_alert = models.PositiveIntegerField(default=0)
    """The revision at which a game was last paired or called, so that open pages know when to look."""

    # For the home page, brought in line by the tick while it is running.
    leaders = models.JSONField(default=list)
    leaders_version = models.PositiveIntegerField(default=0)
    """The version that `leaders` was worked out from."""

    class Meta:
        indexes = [models.Index(fields=["phase", "-id"], name="tournaments_by_phase")]

    @property
    def rated_in(self) -> int | None:
        return self.title_id if self.rated else None


class Step(models.Model):
    """One step of a tournament's record: the facts of one action."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="steps", db_index=False)
    number = models.PositiveIntegerField()
    account = models.ForeignKey(Account, models.PROTECT, null=True, related_name="steps")
    by = models.TextField()
    line = models.TextField()
    """The step as the record file has it, but without `by`, which can be erased."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tournament", "number"], name="one_step_of_a_number")]


class Entry(models.Model):
    """One person on the roster. A pair has a row for each of its two, with the same details and place."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="entries", db_index=False)
    player = models.BigIntegerField()
    person = models.PositiveSmallIntegerField(default=0)
    """Which of the player's people it is, from 0."""
    details = models.JSONField()
    account = models.ForeignKey(Account, models.PROTECT, null=True, related_name="entries", db_index=False)
    revision = models.PositiveIntegerField()
    """The tournament's revision when the details or the account last changed."""
    joined = models.BooleanField(default=False)
    """Whether the member entered by themselves. The link is then no organiser's to take away."""
    listed = models.BooleanField(default=True)
    """Whether the player is still on the list."""
    rank = models.PositiveIntegerField(null=True)
    """The player's final place, once they have one."""

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["tournament", "player", "person"], name="one_entry_of_a_person")
        ]
        indexes = [
            models.Index(fields=["tournament", "revision"], name="entries_by_revision"),
            models.Index(fields=["account", "tournament", "listed"], name="entries_of_a_member"),
            models.Index(fields=["account", "rank", "listed"], name="places_of_a_member"),
            models.Index(
                fields=["tournament", "rank"], condition=models.Q(rank__isnull=False), name="entries_by_rank"
            ),
        ]

    @property
    def name(self) -> str:
        """This person's own name."""
        return str(self.details["people"][self.person] if "people" in self.details else self.details["name"])


class Invitation(models.Model):
    """A member's request that another enter a tournament with them, as a pair."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="invitations", db_index=False)
    sender = models.ForeignKey(Account, models.CASCADE, related_name="invitations_sent")
    partner = models.ForeignKey(Account, models.CASCADE, related_name="invitations")
    declined = models.BooleanField(default=False)
    """Whether the partner said no. The row stays, so that they are not asked again."""

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["tournament", "sender", "partner"], name="one_invitation_each")
        ]


class LinkRequest(models.Model):
    """A link between a player and a member that is not in force, because the member has not accepted it."""

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="link_requests", db_index=False)
    account = models.ForeignKey(Account, models.CASCADE, related_name="link_requests")
    declined = models.BooleanField(default=False)
    """Whether the member said no.

    The row stays, so that they are not asked again and can change their mind.
    """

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
    """A member's role as an organiser or arbiter of a tournament."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="staff", db_index=False)
    account = models.ForeignKey(Account, models.CASCADE, related_name="offices")
    role = models.CharField(max_length=16)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tournament", "account"], name="one_office_each")]


class Receipt(models.Model):
    """The key of an action that was carried out, by which it is known if it comes again."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="receipts", db_index=False)
    key = models.CharField(max_length=32)
    digest = models.CharField(max_length=32, blank=True, default="")
    """A hash of the body of the API's request, so that its key cannot be used for another."""
    account = models.ForeignKey(Account, models.CASCADE, related_name="receipts", null=True)
    """Who asked for it, or None if the holder of a ticket did."""
    at = models.DateTimeField(db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tournament", "key"], name="one_receipt_of_a_key")]


class Announcement(models.Model):
    """A notice from a tournament's staff to everybody."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="announcements")
    author = models.ForeignKey(Account, models.PROTECT, related_name="announcements")
    text = models.TextField()
    at = models.DateTimeField()


class Message(models.Model):
    """A private message between two members at a tournament."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="messages")
    sender = models.ForeignKey(Account, models.CASCADE, related_name="sent")
    recipient = models.ForeignKey(Account, models.CASCADE, related_name="received")
    text = models.TextField()
    at = models.DateTimeField()
    read = models.BooleanField(default=False)
