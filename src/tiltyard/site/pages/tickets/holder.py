"""A ticket's own page, on which its holder scores, plays or joins."""

from collections.abc import Callable
from functools import partial

from django.http import HttpRequest, HttpResponse

from tiltyard.core.refusal import Refusal
from tiltyard.screens.page import Page
from tiltyard.site.models import Announcement, Ticket
from tiltyard.site.pages.tickets.naming import title_of
from tiltyard.site.pages.tickets.score_sheet import score_sheet
from tiltyard.site.pages.tournaments.screens import live_page
from tiltyard.site.tournaments import appeals
from tiltyard.site.tournaments.alerts import alerts_for
from tiltyard.site.tournaments.joining import is_for_pairs, is_full
from tiltyard.site.tournaments.reports import next_games
from tiltyard.site.tournaments.tickets.byes import own_byes
from tiltyard.site.tournaments.tickets.issuing import takes_applicants
from tiltyard.site.tournaments.visit import Visit
from tiltyard.site.web import tickets

Context = dict[str, object]
_RESULTS_SHOWN = 12


def ticket_page(request: HttpRequest, tournament: int, ticket: int) -> HttpResponse:
    def build(visit: Visit) -> Page:
        live, own = visit.live, visit.ticket
        assert own is not None
        if own.kind not in _CONTEXTS:
            raise Refusal("screen.unknown")
        others = [one for one in tickets.held_by(request, tournament) if one.kind != Ticket.Kind.WATCH]
        context: Context = {
            "tournament": live.tournament,
            "ticket": own,
            "title": title_of(live, own),
            "others": [(title_of(live, one), tickets.page_of(one)) for one in others if one != own],
        }
        return Page(f"tickets/{own.kind}.html", title_of(live, own), context | _CONTEXTS[own.kind](visit))

    return live_page(request, tournament, build)


def _player(visit: Visit) -> Context:
    live, player = visit.live, visit.player
    if player is None:
        return {}
    played = [game for game in live.record.state.games([player]) if game.result and not game.open]
    return {
        "games": [] if live.is_over else next_games(visit),
        "endless": live.record.kind.endless,
        "called": partial(appeals.called_instead, live),
        "alerts": partial(alerts_for, live),
        "has_times": (day := live.record.overview()) is not None and not day.settings.queue,
        "byes": {} if live.is_over else own_byes(live, player),
        "played": played[::-1][:_RESULTS_SHOWN],
        "place": live.record.state.final_places().get(player),
        "announcement": Announcement.objects.filter(tournament=live.id).order_by("id").last(),
    }


def _join(visit: Visit) -> Context:
    live = visit.live
    return {"is_open": takes_applicants(live), "full": is_full(live), "for_pairs": is_for_pairs(live)}


_CONTEXTS: dict[str, Callable[[Visit], Context]] = {
    Ticket.Kind.PLAYER: _player,
    Ticket.Kind.SCORER: lambda visit: score_sheet(visit)._asdict(),
    Ticket.Kind.JOIN: _join,
    Ticket.Kind.APPLICANT: lambda visit: {"is_open": takes_applicants(visit.live)},
}
