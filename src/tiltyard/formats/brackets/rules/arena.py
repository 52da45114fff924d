"""The arena: a rating that a table knockout computes from its own games alone."""

from collections import Counter
from typing import NamedTuple

from tiltyard.core.elo import after_game, shares
from tiltyard.core.scored import places
from tiltyard.core.standings.medals import Medal, medal
from tiltyard.formats.brackets.rules.tables import Tables

START = 1000.0
PLACES = range(1, 5)


class ArenaRow(NamedTuple):
    player: int
    rank: int
    medal: Medal | None
    """The player's medal, given only once the tournament has finished."""
    rating: float
    games: int
    places: tuple[int, ...]
    """How often they came first, second, third and fourth in a game."""


def arena(state: Tables) -> list[ArenaRow]:
    """Each player's arena row, in the order of the standings.

    Those who share a rank are ordered by rating.
    """
    ratings = dict.fromkeys(state.entered, START)
    came = {player: Counter[int]() for player in state.entered}
    for _table, title, game in sorted(state.linked().values(), key=lambda linked: linked.game.turn):
        merits, before = game.merits(title), [ratings[player] for player in game.players]
        after = after_game(before, shares(merits, state.formula.w), state.formula)
        for player, rating, place in zip(game.players, after, places(merits), strict=True):
            ratings[player] = rating
            came[player][place] += 1
    finished = state.finished
    rows = [
        ArenaRow(
            row.player,
            row.rank,
            medal(row.rank) if finished else None,
            ratings[row.player],
            came[row.player].total(),
            tuple(came[row.player][place] for place in PLACES),
        )
        for row in state.standings()
    ]
    return sorted(rows, key=lambda row: (row.rank, -row.rating))
