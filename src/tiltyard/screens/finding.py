"""The screens on which a visitor finds a name, and follows the player whom their device has pinned."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from tiltyard.core.format import Fixture, Game
from tiltyard.core.players import alphabetical
from tiltyard.core.record import Record
from tiltyard.core.results import Score
from tiltyard.core.sports.sport import CHESS, Sport
from tiltyard.screens.fields import Fields
from tiltyard.screens.page import Page
from tiltyard.words.sports import find_entrant, round_and_venue

_MOST_GAMES_SHOWN = 2


class CurrentGame(NamedTuple):
    """A game at the top of a player's screen."""

    where: str
    key: str
    players: Sequence[int]
    result: Score | None


def find(record: Record[Any], params: Fields) -> Page:
    order = sorted(record.state.entrants(), key=lambda player: alphabetical(record.roster[player].name))
    return Page("find.html", find_entrant(record.state.sport), {"order": order, "gone": False})


def pinned(
    record: Record[Any], params: Fields, player_screen: Callable[[Record[Any], Fields], Page] | None
) -> Page:
    """The screen of the pinned player. If they have been taken off the list, it is the list of names."""
    if player_screen and params.needed("player") in record.state.entrants():
        return player_screen(record, params)
    return find(record, params).given(gone=True)


def current_games(
    games: Sequence[Game],
    latest: int | None = None,
    where: Callable[[Fixture], str] | None = None,
    sport: Sport = CHESS,
) -> list[CurrentGame]:
    """Of one player's games, the next ones to be played, or else that of the `latest` round."""
    shown = [game for game in games if game.open or game.fixture.round == latest]
    if any(game.open for game in shown):
        shown = [game for game in shown if game.open]
    return [
        CurrentGame(
            where(fixture) if where else round_and_venue(sport, fixture.round, fixture.board),
            fixture.key,
            fixture.players,
            Score.of(result) if result else None,
        )
        for fixture, result, *_rest in shown[:_MOST_GAMES_SHOWN]
    ]
