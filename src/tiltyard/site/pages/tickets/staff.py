"""The staff's screen of a tournament's tickets, and the cards to print."""

from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.cache import never_cache
from markupsafe import Markup

from tiltyard.core.players import alphabetical
from tiltyard.core.refusal import Refusal
from tiltyard.screens.page import Page
from tiltyard.site.models import Ticket
from tiltyard.site.pages.tickets.naming import KIND_NAMES, purpose_of, title_of
from tiltyard.site.pages.tournaments.screens import page_in_frame
from tiltyard.site.tournaments.impartiality import accounts_seated, game_in
from tiltyard.site.tournaments.joining import is_full
from tiltyard.site.tournaments.judges import impartial
from tiltyard.site.tournaments.live import Live
from tiltyard.site.tournaments.tickets import issuing
from tiltyard.site.tournaments.tickets.applying import applicants
from tiltyard.site.tournaments.tickets.byes import asked_byes
from tiltyard.site.tournaments.tickets.courts import court_names, court_words
from tiltyard.site.tournaments.tickets.vouching import as_seen, unrated_games
from tiltyard.site.tournaments.visit import Visit, visiting
from tiltyard.site.web import tickets
from tiltyard.site.web.members import member_of
from tiltyard.site.web.qr_codes import qr_code
from tiltyard.site.web.rendering import fields_of, page, paged
from tiltyard.words.translation import _

_CARDS_AT_ONCE = 240
_UNRATED_SHOWN = 200


class Card(NamedTuple):
    """A ticket as the staff show or print it."""

    ticket: Ticket
    title: str

    @property
    def address(self) -> str:
        return tickets.address_of(self.ticket)

    @property
    def code(self) -> Markup:
        return qr_code(self.address, _("QR code"))

    @property
    def typed(self) -> str:
        return tickets.typed_form(self.ticket)

    @property
    def purpose(self) -> str:
        return purpose_of(self.ticket)


class Unrated(NamedTuple):
    """A result that waits for the staff to vouch for it."""

    seen: str
    words: str
    source: str
    is_for_others: bool
    """Whether the reader played in it, and others of the staff did not."""


def _cards(live: Live) -> tuple[list[Card], list[Card]]:
    """The shared tickets, and those of the players on the list, by name."""
    found = [Card(one, title_of(live, one)) for one in issuing.tickets_of(live)]
    shared = [card for card in found if card.ticket.kind in issuing.SHARED]
    own = [card for card in found if card.ticket.player in live.entrants]
    return shared, sorted(own, key=lambda card: alphabetical(card.title))


def _unrated(visit: Visit) -> list[Unrated]:
    live, found = visit.live, []
    rows = unrated_games(live).select_related("ticket__entry").prefetch_related("seats__entry__link_requests")
    for row in rows[:_UNRATED_SHOWN]:
        assert row.ticket is not None
        words = f"{live.kit.occasion(row.round, row.key)}: {live.kit.verdict(live.record, game_in(row))}"
        source = title_of(live, row.ticket)
        if row.ticket.kind == Ticket.Kind.PLAYER:
            source = f"{_(KIND_NAMES[row.ticket.kind])} · {source}"
        playing = accounts_seated(row)
        is_for_others = visit.member.pk in playing and bool(impartial(live.staff, playing))
        found.append(Unrated(as_seen(row), words, source, is_for_others))
    return found


def _check_staff(visit: Visit) -> None:
    if not visit.is_staff:
        raise Refusal("access.denied")


def screen(request: HttpRequest, tournament: int) -> HttpResponse:
    def build(visit: Visit) -> Page:
        _check_staff(visit)
        live, chosen = visit.live, fields_of(request).number("player")
        shared, own = _cards(live)
        context = {
            "tournament": live.tournament,
            "shared": shared,
            "own": own,
            "chosen": next((card for card in own if card.ticket.player == chosen), None),
            "useful": issuing.useful_kinds(live),
            "kind_names": KIND_NAMES,
            "courts": [(court, court_words(live, court)) for court in court_names(live)],
            "applicants": applicants(live),
            "takes_applicants": issuing.takes_applicants(live),
            "full": is_full(live),
            "byes": asked_byes(live),
            "unrated": _unrated(visit),
        }
        return Page("tickets/staff.html", _("Links"), context)

    return page_in_frame(request, tournament, "links", build)


@never_cache
def cards(request: HttpRequest, tournament: int) -> HttpResponse:
    """The players' cards, or with `ticket` that one alone. The codes are drawn outside any lock."""
    chosen = fields_of(request).number("ticket")
    with visiting(tournament, member_of(request)) as visit:
        _check_staff(visit)
        row, (shared, own) = visit.live.tournament, _cards(visit.live)
    wanted = own if chosen is None else [card for card in (*shared, *own) if card.ticket.pk == chosen]
    context = {
        "tournament": row,
        "cards": paged(request, [card for card in wanted if not card.ticket.revoked], _CARDS_AT_ONCE),
        "by_hand": (settings.PUBLIC_URL + reverse("open_ticket")).partition("//")[2],
    }
    return page(request, "tickets/cards.html", context)
