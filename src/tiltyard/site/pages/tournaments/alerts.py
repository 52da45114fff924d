"""A pinned player's alerts. Only the browser knows whom it has pinned, so they are not in the page."""

from django.http import HttpRequest, HttpResponse, JsonResponse

from tiltyard.site.tournaments.admission import check_again
from tiltyard.site.tournaments.alerts import alerts_for
from tiltyard.site.tournaments.live import opened
from tiltyard.site.web.rendering import fields_of


def of_player(request: HttpRequest, tournament: int) -> HttpResponse:
    player = fields_of(request).needed("player")
    with opened(tournament) as live:
        check_again(request, live.tournament)
        alerts = alerts_for(live, player)
    return JsonResponse({"alerts": alerts}, headers={"Cache-Control": "private, no-store"})
