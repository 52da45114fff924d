"""The links that the demo prints, for trying it without an account."""

from tiltyard.site.models import Ticket
from tiltyard.site.pages.tickets.naming import KIND_NAMES
from tiltyard.site.web.tickets import address_of
from tiltyard.words.translation import _


def links() -> list[tuple[str, str]]:
    """One link of each kind that the demo has made, with what it is called."""
    first = Ticket.objects.order_by("id").first()
    in_force = Ticket.objects.filter(tournament=first.tournament_id if first else 0, revoked=False)
    kinds = (Ticket.Kind.WATCH, Ticket.Kind.SCORER, Ticket.Kind.PLAYER, Ticket.Kind.JOIN)
    found = (in_force.filter(kind=kind).order_by("id").first() for kind in kinds)
    return [(_(KIND_NAMES[ticket.kind]), address_of(ticket)) for ticket in found if ticket]
