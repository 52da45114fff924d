"""Elo ratings. They are never rounded, except to be shown."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

NEWCOMER = 1800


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
    due = expected(ratings, formula.d)
    return [old + formula.k * (score - e) for old, score, e in zip(ratings, scores, due, strict=True)]
