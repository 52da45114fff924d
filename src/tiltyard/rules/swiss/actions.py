"""What can be asked of a Swiss, besides what every format takes."""

from dataclasses import dataclass

from tiltyard.rules.format import Action, Enter
from tiltyard.rules.outcomes import Outcome, Tenths
from tiltyard.rules.swiss.settings import Settings


@dataclass(frozen=True)
class EnterLate(Enter):
    missed: Outcome
    """What each round already paired brings them."""


@dataclass(frozen=True)
class Pair(Action):
    allow_rematches: bool = False
    """Only used if there is no other way."""


@dataclass(frozen=True)
class TakeBack(Action):
    with_results: bool = False


@dataclass(frozen=True)
class Swap(Action):
    player: int
    other: int


@dataclass(frozen=True)
class Withdraw(Action):
    player: int


@dataclass(frozen=True)
class Return(Action):
    player: int


@dataclass(frozen=True)
class Remove(Action):
    player: int


@dataclass(frozen=True)
class GrantBye(Action):
    player: int
    worth: Outcome | None
    """None cancels it."""
    round: int | None = None
    """By default, the next to be paired."""


@dataclass(frozen=True)
class Penalise(Action):
    player: int
    points: Tenths
    """Taken away; a negative number is a bonus."""


@dataclass(frozen=True)
class KeepApart(Action):
    players: tuple[int, ...]
    apart: bool = True
    """False lifts the ban on exactly this group."""


@dataclass(frozen=True)
class PlanRounds(Action):
    rounds: int


@dataclass(frozen=True)
class Finish(Action):
    """End after the rounds that have been paired."""


@dataclass(frozen=True)
class ChangeSettings(Action):
    settings: Settings
