"""The facts of a Swiss."""

from datetime import datetime
from enum import StrEnum

from tiltyard.core import entries
from tiltyard.core.facts import Removed as Removed
from tiltyard.core.facts import ResultRecorded as ResultRecorded
from tiltyard.core.facts import Withdrew as Withdrew
from tiltyard.core.format import Fact
from tiltyard.core.outcomes import Colour, Outcome, Tenths
from tiltyard.formats.swiss.rules.settings import Settings


class Method(StrEnum):
    """How a round was paired."""

    CLUB = "club"
    FIDE = "fide"
    REMATCHES = "rematches"
    IMPORTED = "imported"


class Entered(entries.Entered):
    """Players entered the Swiss, and each drew a lot."""

    lots: tuple[int, ...]
    """A random number for each player, used wherever the start order is decided by lot."""


class Returned(Fact):
    player: int


class FirstColourDrawn(Fact):
    colour: Colour


class Numbered(Fact):
    order: tuple[int, ...]


class RoundsPlanned(Fact):
    rounds: int


class SettingsChanged(Fact):
    settings: Settings
    fields: tuple[str, ...]


class GroupAFixed(Fact):
    """Baku's group A reaches down to this player, whoever enters above them later."""

    last: int


class Accelerated(Fact):
    round: int
    points: Tenths
    players: tuple[int, ...]


class KeptApart(Fact):
    players: tuple[int, ...]
    first_round: int
    last_round: int | None = None


class BanLifted(Fact):
    players: tuple[int, ...]
    from_round: int


class ByeGranted(Fact):
    round: int
    players: tuple[int, ...]
    worth: Outcome | None


class RoundPaired(Fact):
    round: int
    boards: tuple[tuple[int, int], ...]
    bye: int | None
    method: Method
    by_hand: tuple[int, ...] = ()
    """The players whose board or bye was set by hand."""
    numbers: tuple[int, ...] = ()
    """The boards' numbers, unless they run from 1."""


class Renumbered(Fact):
    """The boards of the latest round got other numbers. Its games stay as they are."""

    round: int
    numbers: tuple[int, ...]
    players: tuple[int, ...]
    """Those who have to move."""


class BoardFixed(Fact):
    """A player has this board in every round; or, without one, no longer has a board of their own."""

    player: int
    board: int | None


class ClockStarted(Fact):
    round: int
    at: datetime
    minutes: int


class ClockStopped(Fact):
    round: int


class RoundTakenBack(Fact):
    round: int


class Swapped(Fact):
    round: int
    players: tuple[int, int]
    boards: tuple[int, int]
    """The board that each of them was on, where 0 is the bye."""


class BoardAdded(Fact):
    """A game for a latecomer. It takes the place of any bye that either player had in the round."""

    round: int
    board: int
    players: tuple[int, int]
    had_bye: int | None = None
    """The one of them who had the pairing's own bye."""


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
    BoardAdded,
    ResultRecorded,
    PointsAdjusted,
    Renumbered,
    BoardFixed,
    ClockStarted,
    ClockStopped,
)


def players_in(fact: Fact) -> tuple[int, ...]:
    if isinstance(fact, RoundPaired):
        return (*(player for board in fact.boards for player in board), *filter(None, [fact.bye]))
    if isinstance(fact, Numbered):
        return fact.order
    one: int | None = getattr(fact, "player", None)
    return getattr(fact, "players", ()) if one is None else (one,)
