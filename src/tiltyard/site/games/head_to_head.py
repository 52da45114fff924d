"""The games that two members have played against each other, and how they stand."""

from decimal import Decimal
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet

from tiltyard.core.results import Score
from tiltyard.site.models import Account, Game, Seat, Tournament


class Meeting(NamedTuple):
    """A game in which both played."""

    game: Game
    outcome: int
    """1 if the first of the two did better than the other, -1 if worse, and 0 if they were level."""
    score: Score | None
    """Its goals or sets, from the first one's view."""


def meetings(one: Account, other: Account, hidden: QuerySet[Tournament]) -> list[Meeting]:
    """Their games, rated or not, the latest first.

    Games as partners, forfeits, disputed games and those of the `hidden` tournaments are left out.
    """
    games = (
        Game.objects.filter(pk__in=_games_of(one), status=Game.Status.DECIDED, appeal=None)
        .filter(Q(scores__isnull=False) | Q(points__isnull=False), pk__in=_games_of(other))
        .exclude(tournament__in=hidden)
        .exclude(recorded__tournament__in=hidden)
        .exclude(recorded__disputed=True)
        .select_related("tournament", "online__title", "recorded__title")
        .prefetch_related("seats__entry")
        .order_by("-played_at", "-id")
    )
    seated = ((game, {seat.member: seat for seat in game.seats.all()}) for game in games)
    return [
        Meeting(game, _outcome(game, seats[one.pk], seats[other.pk]), seats[one.pk].own_score())
        for game, seats in seated
        if seats[one.pk].place != seats[other.pk].place
    ]


def _games_of(member: Account) -> QuerySet[Any]:
    # A union uses an index for each half, where an OR would read every seat on the site.
    in_tournaments = Seat.objects.filter(entry__account=member).values("game")
    return in_tournaments.union(Seat.objects.filter(account=member).values("game"))


def _outcome(game: Game, one: Seat, other: Seat) -> int:
    scores = game.scores or [Decimal(score) for score in game.points or ()]
    own, theirs = scores[one.place], scores[other.place]
    low_wins = not game.scores and game.recorded.title.low_wins
    return 0 if own == theirs else 1 if (own > theirs) != low_wins else -1
