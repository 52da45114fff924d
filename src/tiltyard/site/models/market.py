"""Winner markets, wallets and the ledger. Points and shares are whole millionths."""

from django.db import models

from tiltyard.core.market import Book
from tiltyard.site.models.people import Account
from tiltyard.site.models.tournaments import Tournament


class Market(models.Model):
    """A tournament's winner market.

    It changes only under the tournament's lock, and outlasts it for the ledger's sake.
    """

    tournament = models.OneToOneField(Tournament, models.SET_NULL, null=True, related_name="winner_market")
    name = models.TextField(blank=True)
    """The tournament's name, once that has been deleted."""
    outcomes = models.JSONField(default=list)
    """The players who can be backed. It is empty before the start."""
    live = models.JSONField(default=list)
    sold = models.JSONField(default=list)
    """[player, shares] for each player who is backed."""
    stopped = models.BooleanField(default=False)
    void = models.BooleanField(default=False)
    """Whether nothing can be won on it as the tournament stands, so that the stakes have gone back."""
    champions = models.JSONField(default=list)
    """The players whom it is settled for."""
    marks = models.PositiveIntegerField(default=0)

    @property
    def book(self) -> Book:
        return Book(self.outcomes, dict(self.sold), self.live)

    @property
    def trading(self) -> bool:
        return bool(self.outcomes) and not (self.stopped or self.void)


class Mark(models.Model):
    """The prices after a change, for the graph."""

    market = models.ForeignKey(Market, models.CASCADE, related_name="+", db_index=False)
    number = models.PositiveIntegerField()
    at = models.DateTimeField()
    backed = models.JSONField()
    """[player, price] for each player who is backed."""
    others = models.FloatField(null=True)
    """The price of each live player whom nobody has backed, if there is one."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["market", "number"], name="one_mark_of_a_number")]


class Wallet(models.Model):
    """A member's play points.

    The row is made when it is first needed, and its figures follow from the ledger.
    """

    account = models.OneToOneField(Account, models.PROTECT, primary_key=True, related_name="wallet")
    balance = models.BigIntegerField(default=0)
    profit = models.BigIntegerField(default=0)
    forecasts = models.IntegerField(default=0)
    """The number of settled markets that the profit comes from."""

    class Meta:
        indexes = [models.Index(fields=["-profit"], condition=models.Q(forecasts__gt=0), name="forecasters")]


class Stake(models.Model):
    """One purchase of shares in a player."""

    market = models.ForeignKey(Market, models.PROTECT, related_name="stakes")
    wallet = models.ForeignKey(Wallet, models.PROTECT, related_name="stakes")
    player = models.BigIntegerField()
    amount = models.BigIntegerField()
    shares = models.BigIntegerField()
    refunded = models.BooleanField(default=False)


class Transfer(models.Model):
    """A payment between the house and a wallet.

    Neither it nor its two postings are ever changed or deleted.
    """

    class Kind(models.TextChoices):
        OPENING = "opening"
        STAKE = "stake"
        PAYOUT = "payout"
        REVERSAL = "reversal"
        REFUND = "refund"

    kind = models.CharField(max_length=8, choices=Kind)
    market = models.ForeignKey(Market, models.PROTECT, null=True, related_name="transfers")
    at = models.DateTimeField()


class Posting(models.Model):
    """One side of a transfer."""

    transfer = models.ForeignKey(Transfer, models.PROTECT, related_name="postings")
    wallet = models.ForeignKey(Wallet, models.PROTECT, null=True, related_name="postings")
    """The wallet, or None for the house.

    The house has no row, since every purchase would wait for its lock.
    """
    amount = models.BigIntegerField()
    balance = models.BigIntegerField(null=True)
    """The wallet's balance afterwards."""
