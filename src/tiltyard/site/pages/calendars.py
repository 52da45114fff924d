"""Calendar feeds: one for each player of a tournament, and one for each member with all their tournaments."""

from datetime import timedelta
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import messages
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from icalendar import Event

from tiltyard.core.refusal import Refusal
from tiltyard.files.exports.calendar import calendar_of, events
from tiltyard.site.models import Account, Community, Entry, Phase
from tiltyard.site.tournaments.live import Live, opened
from tiltyard.site.web.audiences import Viewer, hidden_from, new_secret
from tiltyard.site.web.members import member_of
from tiltyard.site.web.rendering import page
from tiltyard.words.translation import _, speaking

_KEPT = timedelta(days=180)
"""The age up to which a tournament that is over stays in a member's feed."""
_MOST_TOURNAMENTS = 50


def of_player(request: HttpRequest, tournament: int, player: int) -> HttpResponse:
    """A player's games. It is empty while there is no timetable, so that a subscription outlasts that."""
    with opened(tournament) as live:
        record = live.record
        if player not in record.roster:
            raise Refusal("screen.unknown")
        name = f"{record.roster[player].name} · {record.event.name or _('Tournament')}"
        games = _games(live, player)
    return _feed(calendar_of(games, name))


def of_member(request: HttpRequest, secret: str) -> HttpResponse:
    """A member's games in all their tournaments. A calendar cannot log in, so the address is the proof."""
    if (member := Account.objects.filter(calendar_secret=secret, is_active=True).first()) is None:
        raise Refusal("screen.unknown")
    games = []
    with speaking(member.language or settings.LANGUAGE_CODE):
        for tournament, player in _entries(member).values_list("tournament", "player")[:_MOST_TOURNAMENTS]:
            with opened(tournament) as live:
                games += _games(live, player)
        return _feed(calendar_of(games, Community.get().name or _("My tournaments")))


def _entries(member: Account) -> QuerySet[Entry]:
    recent = Q(tournament__created_at__gt=timezone.now() - _KEPT)
    under_way = Q(tournament__phase__in=(Phase.REGISTRATION, Phase.RUNNING))
    entries = member.entries.filter(under_way | recent, listed=True)
    return entries.exclude(tournament__in=hidden_from(Viewer(member))).order_by("-tournament")


def _games(live: Live, player: int) -> list[Event]:
    """A player's games. They lead to the tournament without its link's secret, since calendars get shared."""
    address = settings.PUBLIC_URL + reverse("tournament", args=[live.id])
    prefix = f"{urlsplit(address).hostname}-{live.id}"
    return [] if live.tournament.cancelled else events(live.record, player, address, prefix)


def _feed(data: bytes) -> HttpResponse:
    headers = {"Cache-Control": "private, no-cache", "X-Robots-Tag": "noindex"}
    return HttpResponse(data, "text/calendar; charset=utf-8", headers=headers)


def own_address(request: HttpRequest) -> HttpResponse:
    """The page on which a member makes, renews or switches off their feed's address."""
    member = member_of(request)
    if request.method == "POST":
        was = member.calendar_secret
        member.calendar_secret = None if "off" in request.POST else new_secret()
        member.save(update_fields=["calendar_secret"])
        if was:
            messages.success(request, _("The old address no longer works."))
        return redirect("calendar")
    path = member.calendar_secret and reverse("member_calendar", args=[member.calendar_secret])
    response = page(request, "people/calendar.html", {"path": path})
    response["Cache-Control"] = "no-store"
    return response
