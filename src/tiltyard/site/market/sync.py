"""The market's subscribers, which open, stop, settle, reverse and refund it as its tournament changes."""

from collections.abc import Callable
from datetime import datetime
from decimal import Decimal
from functools import partial
from typing import NamedTuple

from tiltyard.core.players import Roster, alphabetical
from tiltyard.core.refusal import Refusal
from tiltyard.site.mail.outbox import Topic
from tiltyard.site.market import ledger, letters
from tiltyard.site.market.positions import holdings, standing
from tiltyard.site.models import Mark, Market, Transfer
from tiltyard.site.tournaments.hooks import Deletion, Update
from tiltyard.site.tournaments.live import Live
from tiltyard.site.tournaments.mailing import mail

News = dict[int, Callable[[], str]]
"""What each account is to be told."""


class MarketStatus(NamedTuple):
    """The columns of a market that follow from its tournament."""

    outcomes: list[int]
    live: list[int]
    stopped: bool
    void: bool
    champions: list[int]

    @classmethod
    def of(cls, market: Market) -> "MarketStatus":
        return cls(*(getattr(market, name) for name in cls._fields))


_UNOPENED = MarketStatus([], [], stopped=False, void=False, champions=[])


def market_of(live: Live) -> Market:
    """A tournament's market, which was read with its row. Before the first start it is not saved."""
    market: Market | None = getattr(live.tournament, "winner_market", None)
    return market or Market(tournament_id=live.id)


def due(live: Live, market: Market) -> MarketStatus:
    """How the market should stand. If the start is taken back, it is as if it had never opened."""
    tournament, state = live.tournament, live.record.state
    if not (tournament.market and state.started):
        return _UNOPENED
    if len(outcomes := market.outcomes or sorted(live.entrants)) < 2:
        return _UNOPENED
    champions = sorted(state.winners())
    void = tournament.cancelled or state.called_off or (state.finished and not champions)
    still_in = sorted(set(outcomes).intersection(champions or state.contenders()))
    return MarketStatus(outcomes, still_in, market.stopped or state.closing, void, [] if void else champions)


def on_change(update: Update) -> None:
    live, now, market = update.live, update.now, market_of(update.live)
    if market.sold and not live.tournament.market:  # the organiser is switching it off
        raise Refusal("market.staked")
    was, wanted = MarketStatus.of(market), due(live, market)
    if was == wanted:
        return
    afresh = wanted.void or not wanted.outcomes
    news = _settle(market, wanted.champions, live.record.roster, now, refund=afresh)
    vars(market).update(wanted._asdict())
    if afresh:
        _clear(market)
    market.save()
    live.tournament.winner_market = market
    if not afresh and (wanted.live != was.live or not market.marks):
        mark(market, now)
    update.letters.append(lambda visit: mail(live, Topic.RESULTS, news, "market"))


def on_deletion(deletion: Deletion) -> None:
    """Refund every stake. Once the market has paid out, only an administrator can take that back."""
    live = deletion.visit.live
    if (market := Market.objects.filter(tournament=live.id).first()) is None:
        return
    if market.sold and market.champions and not deletion.visit.member.is_administrator:
        raise Refusal("market.paid")
    news = _settle(market, [], {}, deletion.now, refund=True)
    vars(market).update(_UNOPENED._asdict(), name=live.tournament.name)
    _clear(market)
    market.save()
    mail(live, Topic.RESULTS, news, None)


def _settle(market: Market, champions: list[int], roster: Roster, now: datetime, *, refund: bool) -> News:
    """Take back what was paid for other champions, and pay for these, or refund."""
    if not market.sold or (champions == market.champions and not refund):
        return {}
    held = holdings(market)
    wallets = ledger.locked(held)
    taken, paid = ({id_: h.payout(best) for id_, h in held.items()} for best in (market.champions, champions))
    for kind, best, amounts, sign in (
        (Transfer.Kind.REVERSAL, market.champions, taken, -1),
        (Transfer.Kind.PAYOUT, champions, paid, 1),
    ):
        if best:
            for id_, wallet in wallets.items():
                wallet.profit += sign * (amounts[id_] - held[id_].cost)
                wallet.forecasts += sign
            ledger.pay(kind, market, {wallets[id_]: sign * amounts[id_] for id_ in held}, now)
    if refund:
        ledger.pay(Transfer.Kind.REFUND, market, {wallets[id_]: held[id_].cost for id_ in held}, now)
        standing().filter(market=market).update(refunded=True)
    names = [roster[player].name for player in champions]
    return {
        id_: partial(letters.settled, names, held[id_].cost, taken[id_], paid[id_], wallet.balance, refund)
        for id_, wallet in wallets.items()
    }


def _clear(market: Market) -> None:
    Mark.objects.filter(market=market.pk or 0).delete()
    market.sold, market.marks = [], 0


def mark(market: Market, now: datetime) -> None:
    """Note the prices as they now are."""
    book = market.book
    prices = book.prices()
    Mark.objects.create(
        market=market,
        number=market.marks,
        at=now,
        backed=[[player, round(float(prices.get(player, 0)), 4)] for player in book.sold],
        others=next((float(price) for player, price in prices.items() if player not in book.sold), None),
    )
    market.marks += 1
    market.save(update_fields=["marks", "sold"])


def by_price(live: Live) -> list[tuple[int, Decimal | None]]:
    """The players with their prices, the favourite first. Those who are out have no price, and come last."""
    book, roster = market_of(live).book, live.record.roster
    prices = book.prices()
    order = sorted(book.outcomes, key=lambda p: (-prices.get(p, -1), alphabetical(roster[p].name), p))
    return [(player, prices.get(player)) for player in order]
