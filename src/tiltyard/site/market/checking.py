"""The check that the ledger, the wallets and the markets agree with one another, and with the records."""

from collections import Counter
from collections.abc import Iterator

from django.db.models import Count, Q, Sum

from tiltyard.core.market import OPENING_BALANCE
from tiltyard.site.market.positions import Holding, holdings
from tiltyard.site.market.sync import MarketStatus, due, market_of
from tiltyard.site.models import Market, Posting, Tournament, Transfer, Wallet
from tiltyard.site.tournaments.live import Live
from tiltyard.site.web.transient_errors import is_transient
from tiltyard.words.translation import _

Kind = Transfer.Kind


def disagreements() -> Iterator[str]:
    """A sentence for each disagreement, with figures in millionths.

    It only reads, and needs a database at rest.
    """
    yield from _in_the_ledger()
    profits, forecasts = Counter[int](), Counter[int]()
    for market in Market.objects.order_by("id").iterator():
        held = holdings(market)
        yield from _in_a_market(market, held)
        for wallet, holding in held.items() if market.champions else ():
            profits[wallet] += holding.payout(market.champions) - holding.cost
            forecasts[wallet] += 1
    for id_, profit, count in Wallet.objects.order_by("pk").values_list("pk", "profit", "forecasts"):
        if (profit, count) != (profits[id_], forecasts[id_]):
            yield _("The profit of wallet {wallet} is not what its settled markets come to.", wallet=id_)
    followed = Tournament.objects.filter(Q(market=True) | Q(winner_market__isnull=False))
    for id_ in followed.order_by("id").values_list("id", flat=True):
        yield from _with_its_record(id_)


def _in_the_ledger() -> Iterator[str]:
    transfers = Transfer.objects.annotate(
        sides=Count("postings"), wallets=Count("postings__wallet"), total=Sum("postings__amount", default=0)
    )
    for id_ in transfers.exclude(sides=2, wallets=1, total=0).order_by("id").values_list("id", flat=True):
        yield _("Transfer {transfer} is not one amount between the house and a wallet.", transfer=id_)
    balances, openings = Counter[int](), Counter[int]()
    postings = Posting.objects.exclude(wallet=None).order_by("id")
    for id_, wallet, amount, balance, kind in postings.values_list(
        "id", "wallet", "amount", "balance", "transfer__kind"
    ).iterator():
        balance = balance or 0
        if balance != balances[wallet] + amount:
            yield _("Posting {posting} does not follow from the balance before it.", posting=id_)
        if kind == Kind.STAKE and balance < 0:
            yield _("Posting {posting} stakes more than wallet {wallet} held.", posting=id_, wallet=wallet)
        balances[wallet] = balance
        openings[wallet] += amount if kind == Kind.OPENING else 0
    total = Posting.objects.filter(wallet=None).aggregate(house=Sum("amount", default=0))["house"]
    for wallet, balance in Wallet.objects.order_by("pk").values_list("pk", "balance"):
        total += balance
        if balance != balances[wallet]:
            yield _(
                "Wallet {wallet} holds {balance}, but the ledger gives it {due}.",
                wallet=wallet,
                balance=balance,
                due=balances[wallet],
            )
        if openings[wallet] != OPENING_BALANCE:
            yield _("Wallet {wallet} was not opened once, with the usual points.", wallet=wallet)
    if total:
        yield _("The house and the wallets sum to {total}, not to nothing.", total=total)


def _in_a_market(market: Market, held: dict[int, Holding]) -> Iterator[str]:
    sold = sum((Counter(holding.shares) for holding in held.values()), Counter[int]())
    if sold != Counter(dict(market.sold)):
        yield _("Market {market} has not sold the shares that its buyers hold.", market=market.pk)
    if held and (market.void or not market.outcomes or market.tournament_id is None):
        yield _("Market {market} is off, but has stakes that were not refunded.", market=market.pk)
    postings = Posting.objects.filter(transfer__market=market).exclude(wallet=None)
    moved = dict(postings.values_list("wallet").annotate(Sum("amount")))
    for wallet in sorted({*held, *moved}):
        right = held[wallet].payout(market.champions) - held[wallet].cost if wallet in held else 0
        if moved.get(wallet, 0) != right:
            yield _(
                "Market {market} has moved {moved} to wallet {wallet}, whose stakes come to {due}.",
                market=market.pk,
                moved=moved.get(wallet, 0),
                wallet=wallet,
                due=right,
            )


def _with_its_record(tournament: int) -> Iterator[str]:
    live = Live(tournament)
    try:
        live.catch_up()
    except Exception as error:
        if is_transient(error):
            raise
        yield _(
            "The market of tournament {tournament} has no record that can be read.", tournament=tournament
        )
        return
    if MarketStatus.of(market := market_of(live)) != due(live, market):
        yield _(
            "The market of tournament {tournament} is not in line with its record.", tournament=tournament
        )
