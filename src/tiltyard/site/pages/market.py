"""A tournament's market, a member's wallet, and the best forecasters."""

from django.db.models import F, Sum
from django.http import HttpRequest, HttpResponse

from tiltyard.core.market import OPENING_BALANCE, POINT
from tiltyard.core.refusal import Refusal
from tiltyard.screens.fields import Fields
from tiltyard.screens.page import Page
from tiltyard.site.market import buying, ledger
from tiltyard.site.market.chart import chart
from tiltyard.site.market.positions import holdings, standing
from tiltyard.site.market.sync import by_price, market_of
from tiltyard.site.pages.tournaments.screens import page_in_frame
from tiltyard.site.tournaments.visit import Visit
from tiltyard.site.web.errors import in_words
from tiltyard.site.web.members import member_of
from tiltyard.site.web.rendering import fields_of, page, paged
from tiltyard.words.translation import _

_USUAL_STAKES = (5, 10, 25, 50, 100)
_ROWS = 100


def market(request: HttpRequest, tournament: int) -> HttpResponse:
    return page_in_frame(request, tournament, "market", lambda visit: _market(visit, fields_of(request)))


def _market(visit: Visit, asked: Fields) -> Page:
    live, account = visit.live, visit.account
    if not live.tournament.market:
        raise Refusal("market.none")
    found = market_of(live)
    context = {
        "market": found,
        "roster": live.record.roster,
        "prices": (prices := by_price(live)),
        "chart": chart(found),
        "buys": found.trading and not visit.is_staff,
        "wallet": (wallet := account and ledger.wallet_of(account)),
        "holding": account and found.sold and holdings(found, account.pk).get(account.pk),
        "chosen": None,
    }
    player = next((p for p, price in prices if price is not None and str(p) == asked["player"]), None)
    if wallet and player and context["buys"]:
        usual = [stake for stake in _USUAL_STAKES if stake * POINT <= wallet.balance]
        asked.setdefault("stake", str(max(usual[:2], default=1)))
        context |= {"chosen": player, "usual": usual, "typed": asked["stake"], "quote": None}
        try:
            context["quote"] = buying.quote(visit, player, buying.stake_in(asked))
        except Refusal as refusal:
            context["problem"] = in_words(refusal, live)
    return Page("market/market.html", _("Tournament winner"), context)


def wallet(request: HttpRequest) -> HttpResponse:
    member = member_of(request)
    out = standing().filter(wallet=member.pk, market__champions=[])
    context = {
        "wallet": ledger.wallet_of(member),
        "out": out.values(tournament=F("market__tournament"), name=F("market__tournament__name"))
        .annotate(staked=Sum("amount"))
        .order_by("-tournament"),
        "history": paged(request, ledger.history(member)),
    }
    return page(request, "market/wallet.html", context)


def forecasters(request: HttpRequest) -> HttpResponse:
    found = paged(request, ledger.forecasters(), _ROWS)
    context = {
        "found": found,
        "rows": ledger.placed(list(found), found.start_index()),
        "first": OPENING_BALANCE,
    }
    return page(request, "market/forecasters.html", context)
