"""Quoting the price of shares in a player, and buying them."""

import re
from copy import copy
from datetime import datetime
from decimal import Decimal

from tiltyard.core import market as rules
from tiltyard.core.digits import in_ascii_digits
from tiltyard.core.format import Role
from tiltyard.core.record import Change
from tiltyard.core.refusal import Refusal, notice
from tiltyard.screens.fields import Fields
from tiltyard.site.market import ledger
from tiltyard.site.market.sync import mark, market_of
from tiltyard.site.models import Stake, Transfer
from tiltyard.site.tournaments.visit import Decision, SiteAction, Visit
from tiltyard.words.figures import number
from tiltyard.words.market import amount


def quote(visit: Visit, player: int, points: int) -> rules.Quote:
    """What a stake would buy now. It is refused as the purchase would be."""
    market = market_of(visit.live)
    if not visit.live.tournament.market:
        raise Refusal("market.none")
    if not market.outcomes:
        raise Refusal("market.not_open")
    if not market.trading:
        raise Refusal("market.closed")
    rules.check_buyer(player, runs_it=visit.is_staff, plays_as=visit.player)
    rules.check_funds(points * rules.POINT, ledger.wallet_of(visit.member).balance)
    return market.book.quote(player, points)


class Buy(SiteAction):
    """Stake points on a player to win the tournament."""

    name = "buy"
    roles = tuple(Role)
    when_cancelled = True
    player: int
    points: int
    price: Decimal
    """The price that was quoted."""

    def decision(self, visit: Visit, now: datetime) -> Decision:
        offer = quote(visit, self.player, self.points)
        rules.check_drift(self.price, offer.price)

        def store() -> None:
            market, wallet = copy(market_of(visit.live)), ledger.opened(visit.member)
            rules.check_funds(offer.stake, wallet.balance)  # it may have been spent in another market since
            ledger.pay(Transfer.Kind.STAKE, market, {wallet: -offer.stake}, now)
            Stake.objects.create(
                market=market, wallet=wallet, player=self.player, amount=offer.stake, shares=offer.shares
            )
            market.sold = sorted(market.book.after(self.player, offer.shares).sold.items())
            mark(market, now)

        bought = notice("market.bought", shares=amount(offer.shares), player=self.player)
        return Decision(Change(None, [bought]), store=store)


def stake_in(fields: Fields) -> int:
    """The stake in a form, in whole points. It may also be written as 1,000 or 20.00."""
    text, mark = in_ascii_digits(fields["stake"].strip()), re.escape(number(","))
    typed = re.fullmatch(rf"(\d{{1,15}}|\d{{1,3}}(?:[, {mark}]\d{{3}}){{1,4}})(?:[.,]00?)?", text)
    if typed is None:
        raise Refusal("market.stake")
    return int(re.sub(r"\D", "", typed[1]))


def purchase_in(fields: Fields) -> Buy:
    if not re.fullmatch(r"[01](\.[0-9]{1,60})?", fields["price"]):
        raise Refusal("number.unreadable", text=fields["price"])
    return Buy(fields.needed("player"), stake_in(fields), Decimal(fields["price"]))
