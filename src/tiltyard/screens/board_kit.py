"""What a front end needs of a game that is played on it, beyond the rules."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from tiltyard.core.play import Play
from tiltyard.games.registry import GAMES
from tiltyard.screens.page import Page

Names = tuple[str, str]
"""The names of the first side and of the second."""


class BoardView(NamedTuple):
    """The point of view from which a board is drawn."""

    names: Names
    side: int
    """The side that is drawn nearest to the viewer."""
    shown: int
    """The number of moves after which the position is shown."""
    moving: bool
    """Whether the viewer is to move. The board then stands in a form with a field called `move`."""
    stopped: bool = False
    """Whether nobody is to move, as after a resignation."""


class BoardKit(NamedTuple):
    """A game's board, move list, mail and help page."""

    title: str
    """The game's name, as the site lists it."""
    play: type[Play]
    sides: Names
    """What the two sides are called, marked for translation."""
    board: Callable[[Any, BoardView], Page]
    stylesheet: str
    script: str
    """The board's script. Like its stylesheet, it is under `screens/static`."""
    lines: Callable[[Any], list[tuple[str, ...]]]
    """The moves for a list, in pairs."""
    subject: Callable[[Any], str]
    letter: Callable[[Any, Names], str]
    """The subject and the body of the mail that brings the latest move."""
    file: Callable[[Any, Names], str]
    how_to_play: Callable[[], Page]


BOARD_KITS: Mapping[str, BoardKit] = GAMES.parts("kit")
