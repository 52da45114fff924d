"""The winner market and wallets, in the API. Points and shares are whole millionths in every reply."""

from datetime import datetime
from decimal import Decimal
from typing import Annotated, Any, Literal

from django.http import HttpRequest
from ninja import Query, Router
from pydantic import BaseModel, Field

from tiltyard.core.format import Action
from tiltyard.core.refusal import Refusal
from tiltyard.site import limits, models
from tiltyard.site.api import replies, schemas
from tiltyard.site.api.calls import ANYONE, Id, PageNumber, caller, member_calling, paged, replying
from tiltyard.site.market import buying, ledger
from tiltyard.site.market.chart import marks
from tiltyard.site.market.positions import Holding, holdings
from tiltyard.site.market.sync import by_price, market_of
from tiltyard.site.tournaments.visit import Visit, visiting
from tiltyard.site.web.errors import refused

router = Router(tags=["market"])
Millionths = Annotated[int, Field(description="In millionths")]
Whole = Annotated[int, Query(ge=1, le=limits.MAX_ID)]


class Buy(schemas.ActionRequest):
    """Buy shares in a player, at the current price. It is refused if that is more than 0.01 from `price`."""

    action: Literal["buy"]
    player: schemas.Id
    stake: Annotated[schemas.Id, Field(description="In whole points")]
    price: Annotated[float, Field(ge=0, le=1, description="As the market or a quote gave it")]

    def read(self, visit: Visit) -> Action:
        return buying.Buy(self.player, self.stake, Decimal(str(self.price)))


class Share(replies.Named):
    price: float
    live: bool
    sold: Millionths
    own_stake: Millionths
    own_shares: Millionths


class Prices(BaseModel):
    at: datetime
    backed: dict[int, float] = Field(description="By player")
    others: float | None = Field(description="Of each live player whom nobody had backed")


class Market(BaseModel):
    state: Literal["waiting", "trading", "stopped", "settled", "refunded"]
    outcomes: list[Share] = Field(description="The favourite first")
    champions: list[int]
    course: list[Prices] = Field(description="Oldest first, and thinned out to some 200")


class Quote(BaseModel):
    player: int
    stake: Millionths
    shares: Millionths
    price: float
    price_after: float


class Wallet(BaseModel):
    balance: Millionths
    profit: Millionths
    forecasts: int = Field(description="The settled markets that the profit comes from")


class Transfer(BaseModel):
    at: datetime
    kind: models.Transfer.Kind
    tournament: int | None
    amount: Millionths
    balance: Millionths


class Forecaster(BaseModel):
    rank: int
    member: replies.Member
    profit: Millionths
    forecasts: int


@router.get("/tournaments/{id}/market", auth=ANYONE, response=replying(Market))
def market(request: HttpRequest, id: Id) -> object:
    """A tournament's winner market. With a token, also what its owner holds."""
    with visiting(id, caller(request)) as (live, account):
        if not live.tournament.market:
            raise Refusal("market.none")
        found, sold = market_of(live), dict(market_of(live).sold)
        own = (holdings(found, account.pk).get(account.pk) if account and sold else None) or Holding({}, {})
        states = {
            "refunded": found.void,
            "settled": found.champions,
            "stopped": found.stopped,
            "trading": found.trading,
        }
        return {
            "state": next((state for state, holds in states.items() if holds), "waiting"),
            "outcomes": [
                Share(
                    **replies.Named.fields_of(live, player),
                    price=float(price or 0),
                    live=price is not None,
                    sold=sold.get(player, 0),
                    own_stake=own.staked.get(player, 0),
                    own_shares=own.shares.get(player, 0),
                )
                for player, price in by_price(live)
            ],
            "champions": found.champions,
            "course": [Prices(at=m.at, backed=dict(m.backed), others=m.others) for m in marks(found)],
        }


@router.get("/tournaments/{id}/market/quote", response=replying(Quote))
def quote(request: HttpRequest, id: Id, player: Whole, stake: Whole) -> object:
    """What so many whole points would buy now. It is refused as the purchase would be."""
    with visiting(id, member_calling(request)) as visit:
        try:
            return buying.quote(visit, player, stake)._asdict()
        except Refusal as refusal:
            return refused(request, refusal, visit.live)


@router.get("/me/wallet", response=replying(Wallet))
def wallet(request: HttpRequest) -> object:
    return Wallet.model_validate(ledger.wallet_of(member_calling(request)), from_attributes=True)


@router.get("/me/wallet/history", response=replying(replies.Paged[Transfer]))
def transfers(request: HttpRequest, page: PageNumber = 1) -> object:
    """The transfers to and from your wallet, the latest first."""

    def show(postings: list[Any], first: int) -> list[Transfer]:
        return [
            Transfer(
                at=posting.transfer.at,
                kind=posting.transfer.kind,
                tournament=posting.transfer.market and posting.transfer.market.tournament_id,
                amount=posting.amount,
                balance=posting.balance,
            )
            for posting in postings
        ]

    return paged(ledger.history(member_calling(request)), page, show)


@router.get("/forecasters", auth=ANYONE, response=replying(replies.Paged[Forecaster]))
def forecasters(request: HttpRequest, page: PageNumber = 1) -> object:
    """The forecasters, ranked by their profit on settled markets."""

    def show(wallets: list[Any], first: int) -> list[Forecaster]:
        return [
            Forecaster(
                rank=place,
                member=replies.Member(id=one.pk, name=one.account.name),
                profit=one.profit,
                forecasts=one.forecasts,
            )
            for place, one in ledger.placed(wallets, first)
        ]

    return paged(ledger.forecasters(), page, show)
