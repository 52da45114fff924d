"""The market in a tournament's winner: a logarithmic market scoring rule that only sells.

Points and shares are whole millionths. A share in the champion pays one point.
"""

from collections.abc import Collection, Mapping
from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal, localcontext
from functools import lru_cache
from typing import NamedTuple

from tiltyard.core.refusal import Refusal

POINT = 1_000_000
OPENING_BALANCE = 1000 * POINT
MOST_LOST = 100 * POINT
"""The most that the house can lose on one market."""
DRIFT = Decimal("0.01")
"""How far a price may move between a quote and the purchase."""

_EXACT = Context(50, Emin=MIN_EMIN, Emax=MAX_EMAX)  # a float overflows at a stake of some ten thousand


class Quote(NamedTuple):
    """What a stake would buy: the shares, and the player's price before and after."""

    player: int
    stake: int
    shares: int
    price: Decimal
    price_after: Decimal


class Book(NamedTuple):
    """The state of one market: who can be backed, and the shares sold so far."""

    outcomes: Collection[int]
    """The entrants at the start, two or more."""
    sold: Mapping[int, int]
    """The shares sold in each player. They stay when a player is out, who may return by a correction."""
    live: Collection[int]

    def prices(self) -> dict[int, Decimal]:
        """The price of each player who can still win. The prices sum to 1."""
        with localcontext(_EXACT):
            most = max((self.sold.get(player, 0) for player in self.live), default=0)
            weights = {p: _weight(self.sold.get(p, 0) - most, len(self.outcomes)) for p in self.live}
            total = sum(weights.values())
            return {player: weight / total for player, weight in weights.items()}

    def quote(self, player: int, points: int) -> Quote:
        if player not in self.outcomes:
            raise Refusal("market.no_shares")
        if player not in self.live:
            raise Refusal("market.out", player=player)
        if points < 1:
            raise Refusal("market.stake")
        stake, price, field = points * POINT, self.prices()[player], len(self.outcomes)
        with localcontext(_EXACT):
            exact = _liquidity(field) * (1 + (_weight(stake, field) - 1) / price).ln()
        shares = max(int(exact), stake)  # at a price of 1, the last digit could make it a millionth less
        return Quote(player, stake, shares, price, self.after(player, shares).prices()[player])

    def after(self, player: int, shares: int) -> "Book":
        return self._replace(sold={**self.sold, player: self.sold.get(player, 0) + shares})


def _liquidity(field: int) -> Decimal:
    return MOST_LOST / Decimal(field).ln()


@lru_cache(4096)
def _weight(shares: int, field: int) -> Decimal:
    with localcontext(_EXACT):
        return (shares / _liquidity(field)).exp()


def check_drift(quoted: Decimal, price: Decimal) -> None:
    if abs(price - quoted) > DRIFT:
        raise Refusal("market.moved")


def check_funds(stake: int, balance: int) -> None:
    if stake > balance:
        raise Refusal("market.funds", balance=max(balance, 0) // POINT)


def check_buyer(player: int, *, runs_it: bool, plays_as: int | None) -> None:
    """Refuse a buyer who could gain by a result that they can bring about other than by winning."""
    if runs_it:
        raise Refusal("market.staff")
    if plays_as not in (None, player):
        raise Refusal("market.rival")


def payout(held: Mapping[int, int], champions: Collection[int]) -> int:
    """What one buyer's shares pay. Players who share first place share the point."""
    return sum(held.get(champion, 0) for champion in champions) // len(champions)
