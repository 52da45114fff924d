"""The view for a form on a ticket's own page."""

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.utils.crypto import salted_hmac

from tiltyard.core.format import Action
from tiltyard.core.players import Player, folded
from tiltyard.core.refusal import Refusal, TiltyardError
from tiltyard.screens.action_forms import request_from
from tiltyard.screens.fields import Fields
from tiltyard.screens.page import Request, message
from tiltyard.site.models import Ticket
from tiltyard.site.pages.tournaments.actions import key_of, score_again
from tiltyard.site.pages.tournaments.host import SiteHost
from tiltyard.site.pages.tournaments.ticket_forms import TICKET_FORMS
from tiltyard.site.tournaments.tickets.applying import Apply
from tiltyard.site.tournaments.tickets.scoring import EnterScore
from tiltyard.site.tournaments.visit import Visit, visiting
from tiltyard.site.tournaments.writing import WriteResult, write
from tiltyard.site.web import tickets
from tiltyard.site.web.errors import in_words, wants_json
from tiltyard.site.web.rendering import fields_of
from tiltyard.site.web.responses import answer, refusal_response
from tiltyard.words.refusals import sentence
from tiltyard.words.translation import _


def act(request: HttpRequest, tournament: int, ticket: int, name: str) -> HttpResponse:
    fields, own = fields_of(request), tickets.ticket_of(request)
    assert own is not None
    with visiting(tournament, None, own) as visit:
        host, home = SiteHost(request, visit), tickets.page_of(own)
        try:
            if name not in TICKET_FORMS:
                raise Refusal("access.denied")
            visit.check(TICKET_FORMS[name].action)
            if name == "apply":
                return _apply(request, visit, fields)
            done = write(visit, lambda visit: Request(_action(visit, name, fields)), key_of(name, fields))
        except TiltyardError as error:
            # A format's own message may offer buttons, which are for the staff.
            told = message("problem", [in_words(error, visit.live)])
            again = None if wants_json(request) else score_again(visit, name, fields, told)
            return refusal_response(request, error, host.render(told), home, again and host.render(again))
        lines = _told(visit, name, done)
        return answer(request, host.render(message("done", lines)) if lines else "", None, home)


def _action(visit: Visit, name: str, fields: Fields) -> Action:
    form = TICKET_FORMS[name]
    return form.read(visit, fields) if form.read else request_from(form.action, fields).action


def _told(visit: Visit, name: str, done: WriteResult) -> list[str]:
    record, kit = visit.live.record, visit.live.kit
    if done.request is None:
        return []
    with kit.in_words(record):
        notices = [sentence(notice, record.roster) for notice in done.change.notices]
    if isinstance(action := done.request.action, EnterScore):
        games = (game for game in record.state.games() if game.fixture.key == action.fixture)
        return [*(_("Saved: {verdict}.", verdict=kit.verdict(record, game)) for game in games), *notices]
    return [*([_(TICKET_FORMS[name].done)] if TICKET_FORMS[name].done else []), *notices]


def _apply(request: HttpRequest, visit: Visit, fields: Fields) -> HttpResponse:
    name, partner, club = (" ".join(fields[key].split()) for key in ("name", "partner", "club"))
    player = (Player.pair(name, partner) if partner else Player(name))._replace(
        club=club, rating=fields.number("rating")
    )
    secret = _applicants_secret(request, visit, player)
    write(visit, Apply(player, secret))
    made = Ticket.objects.get(secret=secret)
    response = answer(request, "", tickets.page_of(made))
    tickets.remember(request, response, made)
    return response


def _applicants_secret(request: HttpRequest, visit: Visit, player: Player) -> str:
    """The same secret for the same browser and name, so that a lost answer loses nobody their ticket."""
    get_token(request)
    made_of = f"{request.META['CSRF_COOKIE']} {visit.live.id} {folded(player.name)}"
    return tickets.secret_from(salted_hmac("applicant", made_of, algorithm="sha256").digest())
