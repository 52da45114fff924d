"""The stakes and shares that each wallet holds in a market."""

from typing import NamedTuple

from django.db.models import QuerySet, Sum

from tiltyard.core import market as rules
from tiltyard.site.models import Market, Stake


class Holding(NamedTuple):
    """All that one wallet has in one market, by the players it has backed."""

    staked: dict[int, int]
    shares: dict[int, int]

    @property
    def cost(self) -> int:
        return sum(self.staked.values())

    def payout(self, champions: list[int]) -> int:
        return rules.payout(self.shares, champions) if champions else 0


def standing() -> QuerySet[Stake]:
    return Stake.objects.filter(refunded=False)


def holdings(market: Market, wallet: int | None = None) -> dict[int, Holding]:
    """The holdings in a market, by wallet: everybody's, or only this one's."""
    stakes = standing().filter(market=market, **({"wallet": wallet} if wallet else {}))
    found: dict[int, Holding] = {}
    for owner, player, staked, shares in (
        stakes.values_list("wallet", "player")
        .annotate(Sum("amount"), Sum("shares"))
        .order_by("wallet", "player")
    ):
        holding = found.setdefault(owner, Holding({}, {}))
        holding.staked[player], holding.shares[player] = staked, shares
    return found
