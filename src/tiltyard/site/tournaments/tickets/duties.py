"""What the holders of a tournament's tickets have left for its staff to do."""

from typing import NamedTuple

from tiltyard.site.models import Ticket
from tiltyard.site.tournaments.live import Live
from tiltyard.site.tournaments.tickets.byes import asked_byes
from tiltyard.site.tournaments.tickets.issuing import takes_applicants, tickets_of
from tiltyard.site.tournaments.tickets.vouching import unrated_games


class Asked(NamedTuple):
    """How many things of each kind wait."""

    applicants: int
    byes: int
    unrated: int


def asked_of_staff(live: Live) -> Asked | None:
    """What waits, or None in a tournament without tickets. Unrated results can wait until the end."""
    if not tickets_of(live).exists():
        return None
    if live.is_over:
        return Asked(0, 0, 0 if live.tournament.cancelled else unrated_games(live).count())
    waiting = tickets_of(live).filter(kind=Ticket.Kind.APPLICANT, revoked=False)
    return Asked(waiting.count() if takes_applicants(live) else 0, len(asked_byes(live)), 0)
