"""The tables. Steps and entries are the tournaments; games, seats and ratings follow from them."""

from tiltyard.site.models.community import Community, Formula, Logo, Title
from tiltyard.site.models.games import Game, Rating, RatingChange, Seat
from tiltyard.site.models.mail import Mail
from tiltyard.site.models.market import Mark, Market, Posting, Stake, Transfer, Wallet
from tiltyard.site.models.online import Move, OnlineGame
from tiltyard.site.models.people import Account, Token
from tiltyard.site.models.recorded import Attachment, Recorded
from tiltyard.site.models.tickets import ByeRequest, Ticket
from tiltyard.site.models.tournaments import (
    Address,
    Announcement,
    Audience,
    Entry,
    Invitation,
    LinkRequest,
    Message,
    Phase,
    Receipt,
    Staff,
    Step,
    Tournament,
)
from tiltyard.site.models.upkeep import Installation, Tally
from tiltyard.site.models.webhooks import Delivery, Webhook

__all__ = [
    "Account",
    "Address",
    "Announcement",
    "Attachment",
    "Audience",
    "ByeRequest",
    "Community",
    "Delivery",
    "Entry",
    "Formula",
    "Game",
    "Installation",
    "Invitation",
    "LinkRequest",
    "Logo",
    "Mail",
    "Mark",
    "Market",
    "Message",
    "Move",
    "OnlineGame",
    "Phase",
    "Posting",
    "Rating",
    "RatingChange",
    "Receipt",
    "Recorded",
    "Seat",
    "Staff",
    "Stake",
    "Step",
    "Tally",
    "Ticket",
    "Title",
    "Token",
    "Tournament",
    "Transfer",
    "Wallet",
    "Webhook",
]
