"""Moving points between the house and wallets. Each function that writes needs a transaction around it."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime

from django.db.models import QuerySet

from tiltyard.core.market import OPENING_BALANCE
from tiltyard.site.models import Account, Market, Posting, Transfer, Wallet


def wallet_of(account: Account) -> Wallet:
    """An account's wallet, for reading only. One that has never been used is as it would be opened."""
    return Wallet.objects.filter(pk=account.pk).first() or Wallet(account=account, balance=OPENING_BALANCE)


def history(account: Account) -> QuerySet[Posting] | list[Posting]:
    """The postings to an account's wallet, the latest first."""
    found = Posting.objects.filter(wallet=account.pk).select_related("transfer__market__tournament")
    if found.exists():
        return found.order_by("-id")
    opening = Transfer(kind=Transfer.Kind.OPENING, at=account.joined_at)
    return [Posting(transfer=opening, amount=OPENING_BALANCE, balance=OPENING_BALANCE)]


def opened(account: Account) -> Wallet:
    """An account's wallet, locked. It is opened with the usual points if it is new."""
    wallet, made = Wallet.objects.select_for_update(no_key=True).get_or_create(account=account)
    if made:
        pay(Transfer.Kind.OPENING, None, {wallet: OPENING_BALANCE}, account.joined_at)
    return wallet


def locked(wallets: Collection[int]) -> dict[int, Wallet]:
    rows = Wallet.objects.filter(pk__in=wallets).order_by("pk").select_for_update(no_key=True)
    return {wallet.pk: wallet for wallet in rows}


def pay(kind: Transfer.Kind, market: Market | None, amounts: Mapping[Wallet, int], at: datetime) -> None:
    """Pay these locked wallets from the house, or the other way if negative, and save all their figures."""
    moving = {wallet: amount for wallet, amount in amounts.items() if amount}
    transfers = Transfer.objects.bulk_create(Transfer(kind=kind, market=market, at=at) for _wallet in moving)
    postings = []
    for transfer, (wallet, amount) in zip(transfers, moving.items(), strict=True):
        wallet.balance += amount
        postings += [
            Posting(transfer=transfer, wallet=wallet, amount=amount, balance=wallet.balance),
            Posting(transfer=transfer, amount=-amount),
        ]
    Posting.objects.bulk_create(postings)
    Wallet.objects.bulk_create(
        amounts,
        update_conflicts=True,
        unique_fields=["account"],
        update_fields=["balance", "profit", "forecasts"],
    )


def forecasters() -> QuerySet[Wallet]:
    """The wallets, ranked by what they have won on settled markets.

    Stakes that are still out do not count.
    """
    found = Wallet.objects.filter(forecasts__gt=0, account__is_active=True)
    return found.select_related("account").order_by("-profit", "pk")


def placed(wallets: Sequence[Wallet], first: int) -> list[tuple[int, Wallet]]:
    """A page of the forecasters that starts at this row, with places. Equal profits share one."""
    places = {w.profit: forecasters().filter(profit__gt=w.profit).count() + 1 for w in wallets[:1]}
    return [(places.setdefault(one.profit, row), one) for row, one in enumerate(wallets, first)]
