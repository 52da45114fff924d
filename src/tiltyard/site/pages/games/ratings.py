"""The leaderboards."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from tiltyard.core.elo import NEWCOMER
from tiltyard.site.games.ratings import lists
from tiltyard.site.models import Formula, RatingChange, Title
from tiltyard.site.web.rendering import page, paged

_ROWS = 100


def titles(request: HttpRequest) -> HttpResponse:
    """The leaderboard that moved last, since the first by name may well be empty."""
    latest = RatingChange.objects.select_related("title").order_by("id").last()
    return _board(request, latest.title if latest else Title.objects.first())


def leaderboard(request: HttpRequest, title: int) -> HttpResponse:
    return _board(request, get_object_or_404(Title, pk=title))


def _board(request: HttpRequest, title: Title | None) -> HttpResponse:
    found = paged(request, lists.leaderboard(title.pk if title else 0), _ROWS)
    context = {
        "game": title,
        "titles": Title.objects.all(),
        "found": found,
        "rows": lists.placed(list(found), found.start_index()),
        "formula": Formula.current(),
        "newcomer": NEWCOMER,
    }
    return page(request, "ratings/leaderboard.html", context)
