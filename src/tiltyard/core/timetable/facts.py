"""The facts of a timetable. A game is given by its `PlannedGame.name`, and a court by its own name."""

from datetime import datetime
from typing import ClassVar, NamedTuple

from tiltyard.core.plannable import TimetableFact
from tiltyard.core.timetable.settings import TimetableSettings


class Booking(NamedTuple):
    """A game's court and time. In a queue, the time is that of its call."""

    game: str
    court: str
    at: datetime
    pinned: bool = False


class TimetableSet(TimetableFact):
    settings: TimetableSettings


class TimetableCleared(TimetableFact):
    """The tournament has no timetable any more."""


class PlannedAgain(TimetableFact):
    """The games that were still to play were planned afresh."""


class Booked(TimetableFact):
    """These games got a court and a time, and the `dropped` ones lost theirs."""

    bookings: tuple[Booking, ...] = ()
    dropped: tuple[str, ...] = ()


class GamesShifted(TimetableFact):
    minutes: int
    count: int
    opens: datetime | None = None
    """When play now begins, if the first games were shifted too."""


class CourtClosed(TimetableFact):
    court: str


class CourtOpened(TimetableFact):
    court: str


class AboutGame(TimetableFact):
    """The base of the facts about one game."""

    game: str
    players: tuple[int, ...]
    """Its players, or none if some were not yet known."""


class GameMoved(AboutGame):
    court: str
    at: datetime


class GamePinned(AboutGame):
    """The game keeps its court and time when the others are planned again."""


class GameUnpinned(AboutGame):
    """The game may be moved again."""


class GameCalled(AboutGame):
    court: str
    at: datetime


class GamePutBack(AboutGame):
    """The game went back into the queue."""


class GameSkipped(AboutGame):
    """The queue passes the game over, until it is put back or called by hand."""


class GameEnded(AboutGame):
    """A game of a queue got its result, and its players' rest began."""

    at: datetime


class CallDue(TimetableFact):
    """A court is free, and a game can be called to it at this time, when a rest ends."""

    at: datetime | None


class RestOver(TimetableFact):
    """The time of a `CallDue` came."""

    by_clock: ClassVar[bool] = True


FACT_TYPES: tuple[type[TimetableFact], ...] = (
    *(TimetableSet, TimetableCleared, PlannedAgain, Booked, GamesShifted, CourtClosed, CourtOpened),
    *(GameMoved, GamePinned, GameUnpinned),
    *(GameCalled, GamePutBack, GameSkipped, GameEnded, CallDue, RestOver),
)
