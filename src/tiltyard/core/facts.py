"""What happens alike in several formats."""

from tiltyard.core.format import Fact
from tiltyard.core.results import Result


class Removed(Fact):
    player: int


class Withdrew(Fact):
    player: int


class ResultRecorded(Fact):
    round: int
    board: int
    players: tuple[int, int]
    result: Result | None
    was: Result | None = None

    @property
    def corrects(self) -> bool:
        return self.was is not None
