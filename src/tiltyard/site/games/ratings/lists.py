"""Keeping a title's list in line with its games. Each function needs a transaction around it."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from fractions import Fraction
from itertools import chain, groupby
from operator import itemgetter
from typing import Any

from django.db.models import QuerySet
from django.db.models.functions import Coalesce

from tiltyard.core import elo
from tiltyard.site.models import Account, Formula, Rating, RatingChange, Seat, Title

EVER = datetime(1970, 1, 2, tzinfo=UTC)


def leaderboard(title: Title | int) -> QuerySet[Rating]:
    return (
        Rating.listed()
        .filter(title=title, account__is_active=True)
        .select_related("account")
        .order_by("-value", "id")
    )


def placed(ratings: Sequence[Rating], first: int) -> list[tuple[int, Rating]]:
    """A page of a leaderboard that starts at this row, with places. Equal ratings share one."""
    found: list[tuple[int, Rating]] = []
    for row, rating in enumerate(ratings, first):
        if not found:
            found.append((leaderboard(rating.title_id).filter(value__gt=rating.value).count() + 1, rating))
        else:
            found.append((found[-1][0] if found[-1][1].value == rating.value else row, rating))
    return found


def lock(titles: Iterable[int]) -> set[int]:
    """Lock these titles' ratings, and return those of the titles in which the lowest score wins."""
    rows = Title.objects.filter(pk__in=titles).order_by("id").select_for_update(no_key=True)
    return {id_ for id_, low_wins in rows.values_list("id", "low_wins") if low_wins}


def rerate(title: int, since: datetime) -> None:
    """Take back what games from that moment on did, and rate them again as they now stand."""
    sign = -1 if title in lock([title]) else 1
    seats = Seat.objects.filter(game__rated_in=title, game__played_at__gte=since).order_by(
        "game__played_at", "game_id", "place"
    )
    rows = list(
        seats.values_list(
            "game_id",
            "game__played_at",
            "game__scores",
            "game__points",
            "place",
            Coalesce("entry__account", "account"),
        )
    )
    stale = RatingChange.objects.filter(title=title, played_at__gte=since)
    undone = list(stale.order_by("-played_at", "-game_id").values_list("rating__account", "before"))
    games = [
        (game, sides) for game, seated in groupby(rows, itemgetter(0, 1, 2, 3)) if (sides := sides_in(seated))
    ]
    playing = {account for _game, sides in games for side in sides.values() for account in side}
    ratings = _ratings_of(title, {account for account, _before in undone} | playing)
    for account, before in undone:
        ratings[account].value = before
        ratings[account].games -= 1
    if since == EVER:
        for rating in ratings.values():
            rating.value = rating.first_value
    formulas = list(Formula.objects.values_list("since", "k", "d", "w")) if games else []
    changes = []
    for (game, played_at, scores, points), sides in games:
        place = bisect(formulas, played_at, key=itemgetter(0))
        formula = elo.Formula(*formulas[place - 1][1:]) if place else elo.Formula()
        if points:
            scores = elo.shares([sign * Fraction(points[seat]) for seat in sides], formula.w)
        rated = [[ratings[account] for account in side] for side in sides.values()]
        afters = elo.after_sides([[rating.value for rating in side] for side in rated], scores, formula)
        for rating, after in zip(chain(*rated), chain(*afters), strict=True):
            changes.append(
                RatingChange(
                    title_id=title,
                    rating=rating,
                    game_id=game,
                    played_at=played_at,
                    before=rating.value,
                    after=after,
                )
            )
            rating.value = after
            rating.games += 1
    if undone:
        stale.delete()
    RatingChange.objects.bulk_create(changes)
    Rating.objects.bulk_create(
        ratings.values(), update_conflicts=True, unique_fields=["id"], update_fields=["value", "games"]
    )


def sides_in(seats: Iterable[Sequence[Any]]) -> dict[int, list[int]]:
    """The accounts that a game rates, by place. Each of its seats ends in a place and an account."""
    sides: dict[int, list[int | None]] = {}
    for *_game, place, account in seats:
        sides.setdefault(place, []).append(account)
    return elo.rated_sides(sides)


def _ratings_of(title: int, accounts: set[int]) -> dict[int, Rating]:
    found = {r.account_id: r for r in Rating.objects.filter(title=title, account__in=accounts)}
    made = Rating.objects.bulk_create(Rating(title_id=title, account_id=a) for a in accounts - found.keys())
    return found | {rating.account_id: rating for rating in made}


def bring(title: Title, figures: Iterable[tuple[Account, int, int]]) -> None:
    """Set members' starting ratings and game counts."""
    lock([title.pk])
    for account, value, games in figures:
        rating, _made = Rating.objects.get_or_create(title=title, account=account)
        rating.games += games - rating.first_games
        rating.value, rating.first_value, rating.first_games, rating.brought = value, value, games, True
        rating.save()
    rerate(title.pk, EVER)


def change_formula(formula: elo.Formula, since: datetime) -> None:
    titles = list(Title.objects.values_list("id", flat=True))
    lock(titles)
    Formula.objects.filter(since__gte=since).delete()
    Formula.objects.create(since=since, k=formula.k, d=formula.d, w=formula.w)
    for title in titles:
        rerate(title, since)
