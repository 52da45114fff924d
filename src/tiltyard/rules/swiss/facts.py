"""What happens in a Swiss."""

from dataclasses import dataclass
from enum import StrEnum

from tiltyard.rules.format import Fact
from tiltyard.rules.outcomes import Colour, Outcome, Tenths
from tiltyard.rules.results import Result
from tiltyard.rules.swiss.settings import Settings


class Method(StrEnum):
    """How a round was paired."""

    CLUB = "club"
    FIDE = "fide"
    REMATCHES = "rematches"
    IMPORTED = "imported"


@dataclass(frozen=True)
class Entered(Fact):
    players: tuple[int, ...]
    lots: tuple[int, ...]
    """One for each player, for wherever the start order is drawn."""


@dataclass(frozen=True)
class Removed(Fact):
    player: int


@dataclass(frozen=True)
class Withdrew(Fact):
    player: int


@dataclass(frozen=True)
class Returned(Fact):
    player: int


@dataclass(frozen=True)
class FirstColourDrawn(Fact):
    colour: Colour


@dataclass(frozen=True)
class Numbered(Fact):
    order: tuple[int, ...]


@dataclass(frozen=True)
class RoundsPlanned(Fact):
    rounds: int


@dataclass(frozen=True)
class SettingsChanged(Fact):
    settings: Settings
    fields: tuple[str, ...]


@dataclass(frozen=True)
class GroupAFixed(Fact):
    """Baku's group A reaches down to this person, whoever enters above them later."""

    last: int


@dataclass(frozen=True)
class Accelerated(Fact):
    round: int
    points: Tenths
    players: tuple[int, ...]


@dataclass(frozen=True)
class KeptApart(Fact):
    players: tuple[int, ...]
    first_round: int
    last_round: int | None = None


@dataclass(frozen=True)
class BanLifted(Fact):
    players: tuple[int, ...]
    from_round: int


@dataclass(frozen=True)
class ByeGranted(Fact):
    round: int
    players: tuple[int, ...]
    worth: Outcome | None


@dataclass(frozen=True)
class RoundPaired(Fact):
    round: int
    boards: tuple[tuple[int, int], ...]
    bye: int | None
    method: Method


@dataclass(frozen=True)
class RoundTakenBack(Fact):
    round: int


@dataclass(frozen=True)
class Swapped(Fact):
    round: int
    players: tuple[int, int]
    boards: tuple[int, int]
    """Where each of them was; 0 is the bye."""


@dataclass(frozen=True)
class ResultRecorded(Fact):
    round: int
    board: int
    players: tuple[int, int]
    result: Result | None
    was: Result | None = None


@dataclass(frozen=True)
class PointsAdjusted(Fact):
    player: int
    round: int
    points: Tenths


FACT_TYPES: tuple[type[Fact], ...] = (
    Entered,
    Removed,
    Withdrew,
    Returned,
    FirstColourDrawn,
    Numbered,
    RoundsPlanned,
    SettingsChanged,
    GroupAFixed,
    Accelerated,
    KeptApart,
    BanLifted,
    ByeGranted,
    RoundPaired,
    RoundTakenBack,
    Swapped,
    ResultRecorded,
    PointsAdjusted,
)


def players_in(fact: Fact) -> tuple[int, ...]:
    if isinstance(fact, RoundPaired):
        return (*(player for board in fact.boards for player in board), *filter(None, [fact.bye]))
    if isinstance(fact, Numbered):
        return fact.order
    one: int | None = getattr(fact, "player", None)
    return getattr(fact, "players", ()) if one is None else (one,)
