"""What everybody can see of a member."""

from decimal import Decimal
from typing import NamedTuple

from django.db.models import Count, QuerySet
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse

from tiltyard.core.players import folded
from tiltyard.core.results import Score
from tiltyard.core.scored import places
from tiltyard.screens.graph import Graph, graph
from tiltyard.site.games.head_to_head import meetings
from tiltyard.site.games.ratings import lists
from tiltyard.site.models import Account, Game, Rating, RatingChange, Tournament
from tiltyard.site.tournaments.admission import hidden_for
from tiltyard.site.web.members import account_of
from tiltyard.site.web.rendering import page, paged

_GRAPHED = 200
_RECENT = 10
_SUGGESTED = 10


class RatingHistory(NamedTuple):
    """A member's rating in one title, with its place on the list and its graph."""

    rating: Rating
    place: int
    graph: Graph | None
    games: int
    """The number of games in the graph."""


class RatedGame(NamedTuple):
    """A game in a profile's list of recent games."""

    change: RatingChange
    place: int
    level: bool
    """Whether everybody had the same score."""
    opponents: list[str]
    address: str
    score: Score | None
    partner: str


def profile(request: HttpRequest, member: int) -> HttpResponse:
    person = get_object_or_404(Account, pk=member, is_active=True)
    viewer, hidden = account_of(request), hidden_for(request)
    entries = person.entries.filter(listed=True).exclude(tournament__in=hidden)
    medals = entries.filter(rank__lte=3).values_list("rank").annotate(Count("id"))
    ratings = Rating.listed().filter(account=person).select_related("title").order_by("-games")
    latest = {
        rating: list(rating.changes.order_by("-played_at", "-game_id").values_list("id", "before")[:_GRAPHED])
        for rating in ratings
    }
    context = {
        "person": person,
        "courses": [_course(rating, [before for _id, before in own]) for rating, own in latest.items()],
        "medals": sorted(medals),
        "meetings": meetings(viewer, person, hidden) if viewer and viewer != person else None,
        "address_of": _address,
        "games": _recent_games(person, [id_ for own in latest.values() for id_, _before in own], hidden),
        "history": paged(request, entries.select_related("tournament__title").order_by("-tournament")),
    }
    return page(request, "people/profile.html", context)


def _course(rating: Rating, befores: list[float]) -> RatingHistory:
    values = [*reversed(befores), rating.value]
    place = lists.leaderboard(rating.title_id).filter(value__gt=rating.value).count() + 1
    return RatingHistory(rating, place, graph(values) if befores else None, len(befores))


def _recent_games(person: Account, among: list[int], hidden: QuerySet[Tournament]) -> list[RatedGame]:
    """A member's latest rated games. One of a private tournament moves the public rating, but is left out."""
    changes = RatingChange.objects.filter(pk__in=among).exclude(game__tournament__in=hidden)
    changes = changes.exclude(game__recorded__tournament__in=hidden).select_related(
        "game__tournament", "game__online", "game__recorded", "title"
    )
    found = []
    for change in changes.prefetch_related("game__seats__entry", "game__seats__account").order_by(
        "-played_at", "-game_id"
    )[:_RECENT]:
        seats = change.game.seats.all()
        own = next(seat for seat in seats if seat.member == person.pk)
        partner = next((s.entry.name for s in seats if s.entry and s.place == own.place and s != own), "")
        sign = -1 if change.title.low_wins else 1
        ranks = places(change.game.scores or [sign * Decimal(score) for score in change.game.points or ()])
        about = own.opponents(), _address(change.game), own.own_score(), partner
        found.append(RatedGame(change, ranks[own.place], max(ranks) == 1, *about))
    return found


def _address(game: Game) -> str:
    for kind, page_name in (("online", "game"), ("recorded", "played")):
        if row := getattr(game, kind, None):
            return reverse(page_name, args=[row.pk])
    return reverse("tournament", args=[game.tournament_id])


def suggest(request: HttpRequest) -> HttpResponse:
    """Names for a field that asks for a member."""
    found = Account.objects.filter(
        is_active=True, folded_name__contains=folded(request.GET.get("q", "")[:200])
    )
    return JsonResponse(
        {"names": list(found.order_by("folded_name").values_list("name", flat=True)[:_SUGGESTED])}
    )
