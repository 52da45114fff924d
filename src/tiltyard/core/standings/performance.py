"""Tie-breaks from ratings (C.07 article 10), on the tables of FIDE's Rating Regulations 8.1."""

from bisect import bisect_left
from collections.abc import Callable

from tiltyard.core.outcomes import PLAYED
from tiltyard.core.standings.basis import HALVES, Basis, Working, half_up, mean
from tiltyard.core.standings.codes import Tiebreak

# fmt: off
_DIFFERENCE_FOR_PERCENT = (  # from 50 to 100 per cent
    0, 7, 14, 21, 29, 36, 43, 50, 57, 65,
    72, 80, 87, 95, 102, 110, 117, 125, 133, 141,
    149, 158, 166, 175, 184, 193, 202, 211, 220, 230,
    240, 251, 262, 273, 284, 296, 309, 322, 336, 351,
    366, 383, 401, 422, 444, 470, 501, 538, 589, 677,
    800,
)
_LARGEST_LEAD_EXPECTING = (  # from 0.50 to 0.99
    3, 10, 17, 25, 32, 39, 46, 53, 61, 68,
    76, 83, 91, 98, 106, 113, 121, 129, 137, 145,
    153, 162, 170, 179, 188, 197, 206, 215, 225, 235,
    245, 256, 267, 278, 290, 302, 315, 328, 344, 357,
    374, 391, 411, 432, 456, 484, 517, 559, 619, 735,
)
# fmt: on


def expected_hundredths(lead: int) -> int:
    steps = bisect_left(_LARGEST_LEAD_EXPECTING, abs(lead))
    return 50 + steps if lead >= 0 else 50 - steps


def _opponents(basis: Basis, tiebreak: Tiebreak, player: int) -> list[tuple[int, int, int]]:
    return [
        (number, turn.opponent, basis.ratings[turn.opponent] or tiebreak.unrated or 0)
        for number, turn in enumerate(basis.table.turns[player], 1)
        if turn.outcome in PLAYED
    ]


def _halves(basis: Basis, player: int) -> int:
    return sum(HALVES[turn.outcome] for turn in basis.table.turns[player])


def average_rating(basis: Basis, tiebreak: Tiebreak, player: int) -> Working:
    terms = _opponents(basis, tiebreak, player)
    rising = [term[0] for term in sorted(terms, key=lambda term: term[2])]
    return mean(terms, rising[: tiebreak.cut_low] + rising[::-1][: tiebreak.cut_high])


def performance(basis: Basis, tiebreak: Tiebreak, player: int) -> Working:
    average = mean(_opponents(basis, tiebreak, player))
    if average.value is None:
        return average
    above_half = half_up(50 * _halves(basis, player), len(average.terms)) - 50
    difference = _DIFFERENCE_FOR_PERCENT[abs(above_half)]
    return average._replace(value=average.value + (difference if above_half > 0 else -difference))


def perfect_performance(basis: Basis, tiebreak: Tiebreak, player: int) -> Working:
    terms = _opponents(basis, tiebreak, player)
    if not terms:
        return Working(None)
    ratings = [term[2] for term in terms]
    candidates = range(min(ratings) - 800, max(ratings) + 801)
    place = bisect_left(
        candidates,
        50 * _halves(basis, player),
        key=lambda own: sum([expected_hundredths(own - rating) for rating in ratings]),
    )
    return Working(candidates[place], terms)


def _average_of(
    measure: Callable[[Basis, Tiebreak, int], Working], basis: Basis, tiebreak: Tiebreak, player: int
) -> Working:
    terms = []
    for number, opponent, _ in _opponents(basis, tiebreak, player):
        if (tiebreak, opponent) not in basis.workings:
            basis.workings[tiebreak, opponent] = measure(basis, tiebreak, opponent)
        terms.append((number, opponent, basis.workings[tiebreak, opponent].value or 0))
    return mean(terms)


def average_performance(basis: Basis, tiebreak: Tiebreak, player: int) -> Working:
    return _average_of(performance, basis, tiebreak, player)


def average_perfect_performance(basis: Basis, tiebreak: Tiebreak, player: int) -> Working:
    return _average_of(perfect_performance, basis, tiebreak, player)


def own_rating(basis: Basis, tiebreak: Tiebreak, player: int) -> Working:
    return Working(basis.ratings[player] or tiebreak.unrated)
