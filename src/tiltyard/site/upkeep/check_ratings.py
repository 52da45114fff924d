"""The check that works out each title's ratings afresh, and compares them with its list and history."""

from collections.abc import Iterator
from datetime import datetime
from fractions import Fraction
from itertools import chain, groupby
from math import isclose
from operator import itemgetter

from django.db.models.functions import Coalesce

from tiltyard.core import elo
from tiltyard.site.games.ratings.lists import sides_in
from tiltyard.site.models import Formula, Rating, RatingChange, Seat, Title
from tiltyard.site.upkeep.differences import at, differences
from tiltyard.words.translation import _

_NOISE = 1e-6
"""The difference between ratings that is ignored, since two machines may round a power differently."""

Course = list[tuple[int, float, float]]
"""Each game of one member, with their rating before and after it."""


def disagreements() -> Iterator[str]:
    for title in Title.objects.order_by("id"):
        ratings = {rating.account_id: rating for rating in Rating.objects.filter(title=title)}
        courses, stored = _afresh(title, ratings), _history(title)
        for account in sorted(ratings.keys() | courses.keys()):
            place = _("{title} rating of member {number}", title=title.name, number=account)
            if (rating := ratings.get(account)) is None:
                yield at(place, _("they have rated games, but are not on the list."))
            else:
                yield from _compared(place, rating, courses.get(account, []), stored.get(account, []))


def _compared(place: str, rating: Rating, course: Course, stored: Course) -> Iterator[str]:
    value = course[-1][2] if course else rating.first_value
    right = {} if isclose(rating.value, value, abs_tol=_NOISE) else {"value": value}
    yield from differences(place, rating, {**right, "games": rating.first_games + len(course)})
    figures = ((a, b) for pair in zip(course, stored, strict=False) for a, b in zip(*pair, strict=True))
    if len(course) != len(stored) or not all(isclose(a, b, abs_tol=_NOISE) for a, b in figures):
        yield at(place, _("its history is not that of their games."))


def _history(title: Title) -> dict[int, Course]:
    changes = RatingChange.objects.filter(title=title).order_by("played_at", "game")
    found: dict[int, Course] = {}
    for account, game, before, after in changes.values_list(
        "rating__account", "game", "before", "after"
    ).iterator():
        found.setdefault(account, []).append((game, before, after))
    return found


def _afresh(title: Title, ratings: dict[int, Rating]) -> dict[int, Course]:
    seats = Seat.objects.filter(game__rated_in=title, game__played_at__isnull=False)
    rows = seats.order_by("game__played_at", "game", "place").values_list(
        "game",
        "game__played_at",
        "game__scores",
        "game__points",
        "place",
        Coalesce("entry__account", "account"),
    )
    formulas, sign = list(Formula.objects.all()), -1 if title.low_wins else 1
    values: dict[int, float] = {account: rating.first_value for account, rating in ratings.items()}
    courses: dict[int, Course] = {}
    for (game, played_at, scores, points), seated in groupby(rows.iterator(), itemgetter(0, 1, 2, 3)):
        got = dict(enumerate(points or scores or ()))
        if not (sides := sides_in(seat for seat in seated if seat[4] in got)):
            continue
        formula, shares = _in_force(formulas, played_at), [got[place] for place in sides]
        if points:
            shares = elo.shares([sign * Fraction(own) for own in shares], formula.w)
        befores = [[values.get(account, elo.NEWCOMER) for account in side] for side in sides.values()]
        afters = elo.after_sides(befores, shares, formula)
        for account, before, after in zip(
            chain(*sides.values()), chain(*befores), chain(*afters), strict=True
        ):
            values[account] = after
            courses.setdefault(account, []).append((game, before, after))
    return courses


def _in_force(formulas: list[Formula], moment: datetime) -> elo.Formula:
    latest = next((formula for formula in reversed(formulas) if formula.since <= moment), None)
    return elo.Formula(latest.k, latest.d, latest.w) if latest else elo.Formula()
