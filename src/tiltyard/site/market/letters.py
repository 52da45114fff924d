"""What a buyer is mailed."""

from tiltyard.words.figures import listing
from tiltyard.words.market import amount
from tiltyard.words.translation import _


def settled(champions: list[str], staked: int, taken: int, paid: int, balance: int, refund: bool) -> str:
    figures = {"names": listing(champions), "staked": amount(staked), "paid": amount(paid)}
    if refund:
        news = _("Your stakes have been refunded\n\nThe market is off. You get back {staked}.", **figures)
    elif not champions:
        news = _("The market is no longer settled\n\nIt settles again once there is a champion.")
    elif paid:
        news = _("Your shares have paid {paid}\n\nFirst place: {names}. You had staked {staked}.", **figures)
    else:
        news = _("Your shares have paid nothing\n\nFirst place: {names}. You had staked {staked}.", **figures)
    back = taken and _("The {paid} that you were paid before has been taken back.", paid=amount(taken))
    wallet = _("Your wallet holds {balance}. These are play points only.", balance=amount(balance))
    return "\n".join(line for line in (news, back, wallet) if line)
