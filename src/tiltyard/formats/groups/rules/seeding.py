"""The seeding list: established players, then those with a few games, then newcomers."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tiltyard.core.elo import NEWCOMER
from tiltyard.core.format import SiteRating
from tiltyard.core.limits import MAX_RATING
from tiltyard.core.players import Player, Roster

ESTABLISHED = 25


class Seed(NamedTuple):
    player: int
    rating: int | None = None
    games: int | None = None


def seeding_list(
    entered: Sequence[int], roster: Roster, ratings: Mapping[int, SiteRating]
) -> tuple[Seed, ...]:
    """The players in seeding order. `entered` is in order of entry, which settles any remaining tie."""

    def seed(player: int) -> Seed:
        if player not in ratings:
            return Seed(player, roster[player].rating, roster[player].games)
        rating, games, _listed = ratings[player]
        return Seed(player, min(max(1, round(rating)), MAX_RATING), min(games, MAX_RATING))

    return tuple(map(seed, sorted(entered, key=lambda p: _merit(ratings.get(p) or _figures(roster[p])))))


def _figures(player: Player) -> SiteRating:
    """A player's figures from the roster. A rating without a count of games is taken to be established."""
    unsaid = ESTABLISHED if player.rating else 0
    return SiteRating(player.rating or NEWCOMER, unsaid if player.games is None else player.games)


def _merit(figures: SiteRating) -> tuple[int, float, int]:
    if not figures.games:
        return 3, 0, 0
    return 1 if figures.games >= ESTABLISHED else 2, -figures.rating, -figures.games
