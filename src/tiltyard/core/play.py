"""The protocol of a game that is played move by move. The site knows Bao through this alone."""

from fractions import Fraction
from typing import ClassVar, Protocol, Self

from tiltyard.core.results import Result


class Play(Protocol):
    """One game between two, as its moves have left it. It never changes."""

    has_draws: ClassVar[bool]
    """Whether it can end level. If not, no arbiter can declare a draw either."""

    @classmethod
    def start(cls) -> Self: ...

    @property
    def moves(self) -> tuple[str, ...]:
        """The moves so far, in their full notation."""

    @property
    def mover(self) -> int:
        """The side to move: 0 for the side that moved first, or 1."""

    @property
    def scores(self) -> tuple[Fraction, Fraction] | None:
        """Each side's score once the rules have ended the game, and None until then."""

    def after(self, move: str) -> Self:
        """The game after a move as people type it. An illegal move raises a `Refusal` that names the rule."""


def can_end_in(play: type[Play], result: Result) -> bool:
    """Whether a game of this kind can have this result. One that has no draws has no half points at all."""
    return play.has_draws or "½" not in result
