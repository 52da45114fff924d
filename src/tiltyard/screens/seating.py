"""A round of games between two, as the templates show it."""

from typing import NamedTuple

from tiltyard.core.format import Game
from tiltyard.core.players import Roster
from tiltyard.core.results import Result, Score
from tiltyard.core.sports.sport import Counting, Sport
from tiltyard.words.sports import Entrant, nouns, side_names
from tiltyard.words.translation import N_

ONE_TAP = {Result.FIRST_WINS: "1", Result.DRAW: "= 5", Result.SECOND_WINS: "0"}
"""The results that have a button of their own, with the keys that enter each."""
FORFEITS = {
    Result.SECOND_FORFEITS: N_("{second} did not come"),
    Result.FIRST_FORFEITS: N_("{first} did not come"),
    Result.BOTH_FORFEIT: N_("Neither came"),
}
RARER = [result for result in Result if result not in ONE_TAP and result not in FORFEITS]


class Side(NamedTuple):
    """A player at a board."""

    id: int
    name: str
    rating: int | None
    points: int = 0
    """The player's points before the round."""


class Board(NamedTuple):
    """One game of a round."""

    number: int
    key: str
    first: Side
    second: Side
    result: Score | None
    group: str = ""
    waits: str = ""
    """Why it takes no result yet."""


def sides_of(sport: Sport, colours: bool) -> tuple[str, str] | None:
    """What the screens call the two sides, or None where it makes no difference who is named first."""
    if sport.counting is Counting.CHESS or nouns(sport).entrant is Entrant.TEAM:
        return side_names(sport, colours)
    return None


def board_of(game: Game, roster: Roster) -> Board:
    """A game between two, for a screen that shows it outside its round."""
    first, second = (Side(p, roster[p].name, roster[p].rating) for p in game.fixture.players)
    score = Score.of(game.result) if game.result else None
    return Board(game.fixture.board, game.fixture.key, first, second, score)


class Seating(NamedTuple):
    """A round's boards and byes."""

    number: int
    boards: list[Board]
    byes: list[tuple[Side, str, bool]]
    """For each bye: the player, what it brings, and whether the pairing gave it."""
    more: str
    """What a board's own page offers."""
    hint: str = ""
    """A hint for those who enter results."""
    scored: bool = False
    """Whether the sides' points are shown."""
    fixed: bool = False
    """Whether results can only be corrected, and not taken away."""


class RoundProgress(NamedTuple):
    """A round's progress, and the button for the next step.

    Without a `screen`, the button is not yet active.
    """

    done: int
    games: int
    note: str
    label: str
    screen: str | None = None
    round: int | None = None
