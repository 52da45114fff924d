"""Deciding a table from its games, or from a ruling."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from tiltyard.core.scored import Scored, Title, places
from tiltyard.formats.brackets.rules.live_bracket import Placing, Sitting


class OpenReason(StrEnum):
    """The reason why a table is not decided yet."""

    NEEDS_RULING = "needs-ruling"
    """No more players are left than advance."""
    TITLE_MISFITS = "title-misfits"
    NO_GAME = "no-game"
    SHARED_TOP = "shared-top"
    TIE_AT_CUT = "tie-at-cut"
    BELOW_MINIMUM = "below-minimum"


STUCK = (OpenReason.NEEDS_RULING, OpenReason.TITLE_MISFITS)
"""The reasons for which no game can be played at the table."""
REPLAYED = (OpenReason.SHARED_TOP, OpenReason.TIE_AT_CUT, OpenReason.BELOW_MINIMUM)
"""The reasons for which a table that has played must play another game."""


class GamePoints(NamedTuple):
    """Each player's points, in tenths, and place in one game."""

    points: Mapping[int, int]
    places: Mapping[int, int]


def tenths(scores: Sequence[Fraction], w: int) -> list[int]:
    """The points, in tenths, that each score of a game earns.

    `w` is W in tenths. To stay in whole numbers, both sides of 9.5 * share^W >= k - 1/2 are raised to the
    10th power.
    """
    lowest, highest = min(scores), max(scores)

    def worth(score: Fraction) -> int:
        share = (score - lowest) / (highest - lowest)
        reached, whole = share.numerator**w * 19**10, share.denominator**w
        return sum(reached >= (2 * k - 1) ** 10 * whole for k in range(1, 10))

    return [10 if score == highest else worth(score) for score in scores]


@lru_cache(maxsize=4096)
def tally(game: Scored, title: Title, w: int) -> GamePoints:
    merits = game.merits(title)
    return GamePoints(*(dict(zip(game.players, x, strict=True)) for x in (tenths(merits, w), places(merits))))


def totals(players: Sequence[int], tallies: Sequence[GamePoints]) -> dict[int, int]:
    return {player: sum(game.points.get(player, 0) for game in tallies) for player in players}


def why_open(
    sitting: Sitting[Scored], advance: int, title: Title, tallies: Sequence[GamePoints]
) -> OpenReason | None:
    if len(sitting.players) <= advance:
        return OpenReason.NEEDS_RULING
    why = _by_points(sitting, advance, tallies)
    return OpenReason.TITLE_MISFITS if why and not title.fits(len(sitting.players)) else why


def _by_points(sitting: Sitting[Scored], advance: int, tallies: Sequence[GamePoints]) -> OpenReason | None:
    if not tallies:
        return OpenReason.NO_GAME
    best = sorted(totals(sitting.players, tallies).values(), reverse=True)
    if best[0] == best[1]:
        return OpenReason.SHARED_TOP
    if best[advance - 1] == best[advance]:
        return OpenReason.TIE_AT_CUT
    return OpenReason.BELOW_MINIMUM if best[0] < sitting.minimum else None


def judge(
    sitting: Sitting[Scored], advance: int, title: Title, tallies: Sequence[GamePoints]
) -> Placing | None:
    players = sitting.players
    merits: list[tuple[int, ...]]
    if ruling := sitting.ruling:
        merits = [(-(*ruling.order, p).index(p),) for p in players]
    elif players and why_open(sitting, advance, title, tallies):
        return None
    else:
        total = totals(players, tallies)
        merits = [(total[p], *(-game.places[p] for game in reversed(tallies))) for p in players]
    placed = dict(zip(players, places(merits), strict=True))
    placed |= {player: place for place, player in enumerate(sitting.gone, len(players) + 1)}
    return Placing(tuple(sorted(placed, key=lambda player: (placed[player], player))), placed)
