"""The facts that several formats share."""

from tiltyard.core.format import Fact
from tiltyard.core.results import Score


class Removed(Fact):
    """A player was taken off the list without having played."""

    player: int


class Withdrew(Fact):
    """A player withdrew, and keeps their results."""

    player: int


class ResultRecorded(Fact):
    """The result of a board was entered, changed or taken away."""

    round: int
    board: int
    players: tuple[int, int]
    result: Score | None
    was: Score | None = None

    @property
    def corrects(self) -> bool:
        return self.was is not None
