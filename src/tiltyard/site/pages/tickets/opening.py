"""Taking a ticket into a browser, finding it again, and giving it up."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import rotate_token
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache

from tiltyard.core.refusal import Refusal
from tiltyard.site.pages.tickets.naming import title_of
from tiltyard.site.tournaments.live import opened
from tiltyard.site.web import tickets
from tiltyard.site.web.errors import in_words, status_of
from tiltyard.site.web.rendering import page
from tiltyard.words.translation import _


@never_cache
def open_ticket(request: HttpRequest) -> HttpResponse:
    """The page that every link leads to. Its script posts the secret from the address, or it is typed."""
    if request.method != "POST":
        return page(request, "tickets/open.html", {})
    typed = request.POST.get("code", "")[:500]
    try:
        ticket = tickets.find(typed)
    except Refusal as refusal:
        context = {"typed": typed, "refusal": in_words(refusal)}
        return page(request, "tickets/open.html", context, status_of(refusal))
    response = redirect(tickets.page_of(ticket))
    tickets.remember(request, response, ticket)
    return response


@never_cache
def held(request: HttpRequest, tournament: int) -> HttpResponse:
    """This browser's tickets for a tournament. With just one that has a page, it goes straight there."""
    found = tickets.held_by(request, tournament)
    if not found:
        return redirect("open_ticket")
    if len(found) == 1 and found[0].kind != found[0].Kind.WATCH:
        return redirect(tickets.page_of(found[0]))
    with opened(tournament) as live:
        rows = [(one, title_of(live, one), tickets.page_of(one)) for one in found]
    return page(request, "tickets/held.html", {"rows": rows})


def forget(request: HttpRequest, tournament: int, ticket: int) -> HttpResponse:
    own = tickets.ticket_of(request)
    assert own is not None
    rotate_token(
        request
    )  # an applicant's secret is made from it, so the name typed again would bring it back
    messages.success(request, _("This device has forgotten the link."))
    response = redirect("home")
    tickets.forget(request, response, own)
    return response
