"""A sport: how the score of a game is counted."""

from enum import StrEnum
from typing import NamedTuple

from tiltyard.core.outcomes import Tenths


class Counting(StrEnum):
    """What a score consists of."""

    CHESS = "chess"
    """A win, a draw or a loss, with the rarer results of FIDE's reports."""
    WINNER = "winner"
    """Only who won."""
    GOALS = "goals"
    POINTS = "points"
    """Like goals, but they can be negative."""
    LEGS = "legs"
    SETS = "sets"
    """Sets of rally points."""
    TENNIS = "tennis"
    """Sets of games, with tie-breaks."""
    GAMES = "games"
    """Games won, lost and drawn, as in a match of cards."""


class Sport(NamedTuple):
    """What is played, and to which targets.

    A record holds every figure, so that a later change to a preset cannot change an old tournament.
    """

    name: str = "chess"
    """The preset that it started from, which gives it its words."""
    counting: Counting = Counting.CHESS
    best_of: int | None = None
    """The most sets, legs or games in a match."""
    target: int | None = None
    """The points, or in tennis the games, that win a set with a lead of two."""
    deciding_target: int | None = None
    """The target of the deciding set, if it differs."""
    cap: int | None = None
    """The figure that wins a set even with a lead of one."""
    draws: bool = True
    """Whether a game outside a knockout can end level."""
    walkover: int = 0
    """The goals or points that a walkover gives the winner."""
    close_points: tuple[Tenths, Tenths] | None = None
    """The winner's and the loser's points after a deciding set, if they differ from a win's and a loss's."""

    @property
    def needed(self) -> int:
        """The sets, legs or games that win a match."""
        return (self.best_of or 1) // 2 + 1

    @property
    def has_numbers(self) -> bool:
        """Whether a score has goals, points or sets, and is more than who won."""
        return self.counting not in (Counting.CHESS, Counting.WINNER)

    @property
    def has_sets(self) -> bool:
        return self.counting in (Counting.SETS, Counting.TENNIS)


CHESS = Sport()
