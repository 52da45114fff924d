"""Elo ratings. They are never rounded, except to be shown."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple, TypeVar

NEWCOMER = 1800

Who = TypeVar("Who")


class Formula(NamedTuple):
    """The parameters of the Elo formula."""

    k: int = 32
    """The most that one game can move a rating."""
    d: int = 400
    """The lead at which a player is expected to score ten times what the opponent does."""
    w: int = 10
    """The weight of a wide margin in a game with scores, in tenths."""


W_RANGE = range(1, 51)


def shares(scores: Sequence[Fraction], w: int) -> list[float]:
    """Each player's part of the one point, from scores of which the highest is the best."""
    lowest, highest = min(scores), max(scores)
    if lowest == highest:
        return [1 / len(scores)] * len(scores)
    weights = [math.pow((score - lowest) / (highest - lowest), w / 10) for score in scores]
    return [weight / sum(weights) for weight in weights]


def expected(ratings: Sequence[float], d: int) -> list[float]:
    """Each player's part of the one point that a game gives out."""
    pairs = len(ratings) * (len(ratings) - 1) / 2
    return [
        sum(_against(own, other, d) for j, other in enumerate(ratings) if j != i) / pairs
        for i, own in enumerate(ratings)
    ]


def _against(own: float, other: float, d: int) -> float:
    return 1 / (1 + math.pow(10, min((other - own) / d, 300)))  # a float ends at 10^308


def after_game(ratings: Sequence[float], scores: Sequence[float], formula: Formula) -> list[float]:
    return [new for (new,) in after_sides([[old] for old in ratings], scores, formula)]


def after_sides(
    sides: Sequence[Sequence[float]], scores: Sequence[float], formula: Formula
) -> list[list[float]]:
    """The new rating of each person on each side. A side plays at its mean, and all on it move alike."""
    due = expected([sum(side) / len(side) for side in sides], formula.d)
    return [
        [old + formula.k * (score - e) for old in side]
        for side, score, e in zip(sides, scores, due, strict=True)
    ]


def rated_sides(sides: Mapping[int, Sequence[Who | None]]) -> dict[int, list[Who]]:
    """The sides of a game that are rated, by their places. None stands for a guest, who has no rating.

    Those who play alone are rated as if the guests had not been there. A pair's strength is not known without
    both its ratings, so doubles are rated only among members, and only against another pair.
    """
    rated = {place: known for place, side in sides.items() if (known := [one for one in side if one])}
    size = max(map(len, sides.values()), default=0)
    if size > 1 and any(len(rated.get(place, ())) < size for place in sides):
        return {}
    return rated if len(rated) > 1 else {}
