"""The list of tournaments."""

from django.db.models import Prefetch, Q, QuerySet
from django.http import HttpRequest, HttpResponse

from tiltyard.core.players import alphabetical
from tiltyard.site.models import Entry, Title, Tournament
from tiltyard.site.tournaments.admission import hidden_for
from tiltyard.site.web.rendering import fields_of, page, paged

_WORDS = 10


def tournaments(
    hidden: QuerySet[Tournament], search: str = "", phase: str | None = None, title: int | None = None
) -> QuerySet[Tournament]:
    """The tournaments that match a search, the newest first, each with its `winners`.

    Every word must be in the name, place, date or game.
    """
    winners = Prefetch("entries", Entry.objects.filter(rank=1, person=0).order_by("player"), "winners")
    found = Tournament.objects.select_related("title").prefetch_related(winners).order_by("-id")
    found = found.exclude(pk__in=hidden)
    words = alphabetical(search).split()[:_WORDS]
    titles = {game.pk: alphabetical(game.name) for game in Title.objects.all()} if words else {}
    for word in words:
        found = found.filter(
            Q(searched__contains=word) | Q(title__in=[t for t in titles if word in titles[t]])
        )
    if phase:
        found = found.filter(phase=phase)
    return found if title is None else found.filter(title=title)


def listing(request: HttpRequest) -> HttpResponse:
    asked = fields_of(request)
    found = tournaments(hidden_for(request), asked["q"], asked.text("phase"), asked.number("title"))
    return page(request, "tournaments/list.html", {"asked": asked, "found": paged(request, found)})
