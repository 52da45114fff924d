"""The site's side of Go live: getting the quick page's organiser logged in, and taking their tournament."""

import secrets

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone

from tiltyard.files.record.document import read_record
from tiltyard.site.models import Account, Audience, Community
from tiltyard.site.pages.tournaments.new import in_turn_if_large
from tiltyard.site.tournaments.creating import create, may_create
from tiltyard.site.tournaments.management import Options
from tiltyard.site.tournaments.receipts import digest_of
from tiltyard.site.tournaments.sharing import read_audience
from tiltyard.site.tournaments.tickets.issuing import MakeTickets
from tiltyard.site.tournaments.visit import visiting
from tiltyard.site.tournaments.writing import write
from tiltyard.site.web import quick_page
from tiltyard.site.web.errors import wants_json
from tiltyard.site.web.members import account_of, member_of
from tiltyard.site.web.rendering import fields_of, page
from tiltyard.words.translation import _


def prepare(request: HttpRequest) -> HttpResponse:
    """Tell the quick page whether it may send a tournament, or lead its organiser to where it may."""
    account = account_of(request)
    ready = account is not None and may_create(account)
    if wants_json(request):
        answer = {"address": reverse("take_live"), "token": get_token(request)} if ready else {}
        return JsonResponse(answer, headers={"Cache-Control": "private, no-store"})
    tournament = quick_page.waiting_tournament(request)
    if ready or tournament is None:
        back = redirect(quick_page.quick_address(f"t/{tournament}/go-live?resume" if tournament else "saved"))
        quick_page.forget(back)
        return back
    response = _next_step(request, account, quick_page.quick_address(f"t/{tournament}/"))
    quick_page.remember(response, tournament)
    return response


def _next_step(request: HttpRequest, account: Account | None, back: str) -> HttpResponse:
    administrators = Account.objects.filter(is_administrator=True).order_by("id")
    if not administrators and (key := Community.get().setup_key):
        # The terminal's link may name this machine by another address, where the browser has no tournaments.
        pasted = fields_of(request)["link"].strip().rstrip("/").rpartition("/")[2]
        if secrets.compare_digest(pasted.encode(), key.encode()):
            return redirect("setup", key)
        return page(request, "tournaments/live_setup.html", {"back": back, "wrong": request.method == "POST"})
    if account is None:
        messages.info(request, _("Log in or sign up, and your tournament goes live."))
        return redirect("account_login")
    context = {"back": back, "administrators": [one.name for one in administrators]}
    return page(request, "tournaments/live_refused.html", context, 403)


def take(request: HttpRequest) -> HttpResponse:
    """Make a tournament of the quick page's file. The same file from the same member gives the same one."""
    with in_turn_if_large(request):
        member, fields = member_of(request), fields_of(request)
        data, audience = fields.attached or b"", read_audience(fields["audience"] or Audience.LINK)
        tournament = create(
            member,
            read_record(data),
            Options(rated=False),
            timezone.now(),
            key=f"live {digest_of(data)}",
            uploaded=True,
            audience=audience,
        )
    with visiting(tournament, member) as visit:
        if visit.is_staff:  # at a second try, they may have handed it over
            write(visit, MakeTickets())
    messages.success(request, _("The tournament is live. From now on, run it here."))
    home, links = (reverse(name, args=[tournament]) for name in ("tournament", "tickets"))
    return JsonResponse({"tournament": home, "go": links})
