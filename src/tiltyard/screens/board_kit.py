"""What a front end needs of a game that is played on it, beyond the rules."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from tiltyard.core.play import Play
from tiltyard.games.registry import GAMES
from tiltyard.screens.page import Page

Names = tuple[str, str]
"""The first side's, and the second's."""


class Sight(NamedTuple):
    """How somebody is looking at a game."""

    names: Names
    side: int
    """The side that is drawn nearest to them."""
    shown: int
    """The position after so many moves."""
    moving: bool
    """It is theirs to move, and the board stands in a form with a field called `move`."""
    stopped: bool = False
    """Nobody is to move, as after a resignation."""


class BoardKit(NamedTuple):
    title: str
    """The game's name, as the site lists it."""
    play: type[Play]
    sides: Names
    """Marked for translation."""
    board: Callable[[Any, Sight], Page]
    stylesheet: str
    script: str
    """Both under `screens/static`."""
    lines: Callable[[Any], list[tuple[str, ...]]]
    """The moves for a list, in pairs."""
    subject: Callable[[Any], str]
    letter: Callable[[Any, Names], str]
    """The subject and the body of the mail that brings the latest move."""
    file: Callable[[Any, Names], str]
    how_to_play: Callable[[], Page]


BOARD_KITS: Mapping[str, BoardKit] = GAMES.parts("kit")
