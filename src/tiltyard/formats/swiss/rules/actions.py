"""What can be asked of a Swiss, besides what every format takes."""

from tiltyard.core.format import Action, Enter
from tiltyard.core.outcomes import Outcome, Tenths
from tiltyard.formats.swiss.rules.settings import Settings


class EnterLate(Enter):
    missed: Outcome
    """What each round already paired brings them."""


class Pair(Action):
    allow_rematches: bool = False
    """Only used if there is no other way."""
    round: int | None = None
    """The round that the sender had in mind, here and below. If it is another by now, that is refused."""


class TakeBack(Action):
    with_results: bool = False
    round: int | None = None


class Swap(Action):
    player: int
    other: int
    round: int | None = None


class PairLate(Action):
    """Add a board to the latest round, for two players who have no game in it."""

    player: int
    other: int | None = None
    """By default another latecomer, or else whoever has the bye."""
    round: int | None = None


class Withdraw(Action):
    player: int


class Return(Action):
    player: int


class Remove(Action):
    player: int


class GrantBye(Action):
    player: int
    worth: Outcome | None
    """None cancels it."""
    round: int | None = None
    """By default, the next to be paired."""


class Penalise(Action):
    player: int
    points: Tenths
    """Taken away; a negative number is a bonus."""


class KeepApart(Action):
    players: tuple[int, ...]
    apart: bool = True
    """False lifts the ban on exactly this group."""


class PlanRounds(Action):
    rounds: int


class Finish(Action):
    """End after the rounds that have been paired."""


class ChangeSettings(Action):
    settings: Settings
