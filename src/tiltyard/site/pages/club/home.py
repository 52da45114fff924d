"""The home page: the club, what waits for the member who looks at it, and the latest tournaments."""

from django.http import HttpRequest, HttpResponse

from tiltyard.site.models import Phase
from tiltyard.site.pages.administration.first_steps import first_steps
from tiltyard.site.pages.people.waiting import waiting_for
from tiltyard.site.pages.tournaments.listing import tournaments
from tiltyard.site.tournaments.admission import hidden_for
from tiltyard.site.tournaments.creating import may_create
from tiltyard.site.tournaments.leaders import leads_in
from tiltyard.site.web.members import account_of
from tiltyard.site.web.rendering import page

_SHOWN = {Phase.RUNNING: 6, Phase.REGISTRATION: 6, Phase.FINISHED: 4}


def home(request: HttpRequest) -> HttpResponse:
    account, hidden = account_of(request), hidden_for(request)
    shelves = {phase: list(tournaments(hidden, phase=phase)[:most]) for phase, most in _SHOWN.items()}
    context = {
        "tasks": waiting_for(account) if account else [],
        "shelves": shelves,
        "leads": leads_in(shelves[Phase.RUNNING]),
        "first_steps": first_steps() if account and account.is_administrator else [],
        "may_create": account and may_create(account),
    }
    return page(request, "club/home.html", context)
