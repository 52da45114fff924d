"""The winner market's refusals, and its figures in words."""

from decimal import Decimal

from tiltyard.core.market import POINT
from tiltyard.words.figures import number
from tiltyard.words.translation import N_, _

IN_MARKET = {
    "market.bought": N_("You have {shares} more shares in {player}."),
    "market.closed": N_("Trading has stopped in this market."),
    "market.funds": N_("That is more than you have. The most that you can stake is {balance}."),
    "market.moved": N_("The price has moved since your quote, so nothing was bought. Look at the new one."),
    "market.no_shares": N_("There are shares only in those who were in the tournament at its start."),
    "market.none": N_("This tournament has no market."),
    "market.not_open": N_("The market opens when the tournament starts."),
    "market.out": N_("{player} is out of the tournament."),
    "market.paid": N_("Its market has paid out, so only the site's administrator can delete it."),
    "market.rival": N_("You play in this tournament, so you can back only yourself."),
    "market.staff": N_("You run this tournament, so you cannot buy shares in it."),
    "market.stake": N_("A stake is a whole number of points, 1 or more."),
    "market.staked": N_("Points have been staked, so the market stays."),
}


def amount(millionths: int, *, signed: bool = False) -> str:
    """An amount of points as text: 1,000 or 64.23.

    It is cut, not rounded, so that nobody seems to have a point that they lack.
    """
    whole, hundredths = divmod(abs(millionths) // (POINT // 100), 100)
    sign = "−" if millionths < 0 else "+" if signed and millionths else ""
    return number(f"{sign}{whole:,}" + (f".{hundredths:02}" if millionths % POINT else ""))


def chance(price: Decimal | float) -> str:
    """A price as a percentage.

    Nobody who is still in is shown as certain to lose, nor anybody as certain to win who is not.
    """
    figure = "<0.1" if price < 0.001 else ">99.9" if 0.999 < price < 1 else f"{price * 100:.1f}"
    return _("{figure}%", figure=number(figure.removesuffix(".0")))
