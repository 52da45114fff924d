"""A format's games as a timetable sees them, including those whose players are not yet known."""

from collections.abc import Callable
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from tiltyard.core.format import Fixture, Game
from tiltyard.core.results import WALKOVERS


class Status(StrEnum):
    WAITING = "waiting"
    """It cannot be played yet."""
    READY = "ready"
    PLAYED = "played"
    WALKOVER = "walkover"
    """It has a result without having been played, and so needs no court."""


class RoundKind(StrEnum):
    ROUND = "round"
    UPPER = "upper"
    LOWER = "lower"
    QUARTERFINAL = "quarterfinal"
    SEMIFINAL = "semifinal"
    THIRD_PLACE = "third-place"
    FINAL = "final"
    DECIDER = "decider"


class Heading(NamedTuple):
    """Where a game stands in its stage, for putting that into words."""

    kind: RoundKind
    round: int = 0
    match: int = 0
    """Its match's number in a bracket's round. It is 0 outside a bracket."""


class Origin(StrEnum):
    """Where the player of a seat will come from."""

    PAIRING = "pairing"
    DRAW = "draw"
    MATCH = "match"
    """A place in a match between two."""
    TABLE = "table"
    GROUP = "group"
    STAGE = "stage"
    """A place in a stage that has no groups."""
    BEST = "best"
    """One of the best who have a place, compared across the groups."""
    OTHER = "other"
    QUALIFIER = "qualifier"


class Seat(NamedTuple):
    """One side of a game: its player, or else where that player will come from."""

    player: int | None = None
    origin: Origin = Origin.PAIRING
    place: int = 0
    group: str = ""
    match: Heading | None = None
    stand_in: int = 0
    """A number that all seats of one unknown player share within a stage, or 0."""


class PlannedGame(NamedTuple):
    """A game that has been played or is to come.

    Two games that may have the same player either share one of their `occupants`, or one waits for the other.
    """

    name: str
    """A name for its place in the tournament, which it keeps when its players become known."""
    fixture: Fixture
    """Until the game exists, its key is empty and it has only the players who are known."""
    seats: tuple[Seat, ...]
    heading: Heading
    status: Status = Status.WAITING
    result: str | None = None
    phase: int = 0
    """It waits for all games of lower phases."""
    sets: tuple[str, ...] = ()
    """The sets of games that it belongs to, such as its round."""
    needs: tuple[str, ...] = ()
    """The sets of games that it waits for."""
    continues: str = ""
    """The name of the game before it in the same match."""
    number: int = 0
    """Its number in a match of several games, or else 0."""
    optional: bool = False
    """Whether the results before it may make it needless."""
    not_before: datetime | None = None
    own_court: str = ""
    """The court that one of its players needs. It counts only while an open court has this name."""

    @property
    def done(self) -> bool:
        return self.status in (Status.PLAYED, Status.WALKOVER)

    @property
    def occupants(self) -> list[int]:
        """The ids of its known players, and the negated numbers of its stand-ins."""
        return [who for seat in self.seats if (who := seat.player or -seat.stand_in)]

    def reseated(self, seat_for: Callable[[int], Seat]) -> "PlannedGame":
        """The game of a stage that has not begun, with other seats in place of its players."""
        seats = tuple(seat_for(seat.player) if seat.player else seat for seat in self.seats)
        fixture = self.fixture._replace(key="", players=known_in(seats))
        return self._replace(fixture=fixture, seats=seats, status=Status.WAITING)


def known_in(seats: tuple[Seat, ...]) -> tuple[int, ...]:
    return tuple(seat.player for seat in seats if seat.player)


def status_of(game: Game) -> Status:
    """The status of a game that exists. An adjourned game has left its court, so it counts as played."""
    if game.result is None:
        return Status.WAITING if game.stuck else Status.READY
    return Status.WALKOVER if game.result in WALKOVERS else Status.PLAYED


def before_the_draw(games: list[PlannedGame], by_lot: bool) -> list[PlannedGame]:
    """The games of a trial draw. They keep its players, unless lots will decide who sits where."""
    numbers: dict[int, int] = {}

    def drawn(player: int) -> Seat:
        number = numbers.setdefault(player, len(numbers) + 1)
        return Seat(None, Origin.DRAW, number, stand_in=number)

    return [game.reseated(drawn if by_lot else Seat) for game in games]
