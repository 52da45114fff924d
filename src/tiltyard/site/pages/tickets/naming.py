"""What the screens call a ticket, and what they say that it is for."""

from tiltyard.site.models import Ticket
from tiltyard.site.tournaments.live import Live
from tiltyard.site.tournaments.tickets.applying import details_of
from tiltyard.site.tournaments.tickets.courts import court_words
from tiltyard.words.translation import N_, _

Kind = Ticket.Kind
KIND_NAMES: dict[str, str] = {
    Kind.WATCH: N_("Watch link"),
    Kind.SCORER: N_("Scorer's link"),
    Kind.JOIN: N_("Join link"),
    Kind.PLAYER: N_("Player's link"),
    Kind.APPLICANT: N_("Request to join"),
}
_PURPOSES: dict[str, str] = {
    Kind.WATCH: N_("Scan to follow the games and the standings."),
    Kind.SCORER: N_("Scan to enter results. Keep this code to yourself."),
    Kind.JOIN: N_("Scan to put your name on the list."),
    Kind.PLAYER: N_("Scan to see your next game. Keep this code to yourself."),
}


def title_of(live: Live, ticket: Ticket) -> str:
    if ticket.player is not None:
        return live.record.roster[ticket.player].name
    if ticket.details:
        return details_of(ticket).name
    parts = (_(KIND_NAMES[ticket.kind]), ticket.label, ticket.court and court_words(live, ticket.court))
    return " · ".join(filter(None, parts))


def purpose_of(ticket: Ticket) -> str:
    return _(_PURPOSES[ticket.kind])
