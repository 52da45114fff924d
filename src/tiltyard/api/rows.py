"""The rows that a tournament's methods return. Use the fields by name: later releases may add more."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from fractions import Fraction
from itertools import takewhile
from typing import Any

from tiltyard.core.players import Player, Roster
from tiltyard.core.sports.sport import Sport
from tiltyard.core.standings import ranking
from tiltyard.files.exports.standing_fields import for_programs, sport_fields


@dataclass(frozen=True)
class Fixture:
    id: str
    round: int
    board: int
    players: tuple[str, ...]
    """The players' names, with the first side, or White, first."""
    numbers: tuple[int, ...]
    key: str
    """A name for the game that, unlike the id, is refused once the board holds another game."""
    stage: str | None = None
    """The stage: qualification, semifinal or final in a cup; upper, lower, third-place or final otherwise."""
    group: str | None = None
    title: str | None = None
    """The game that is played at a table."""


@dataclass(frozen=True)
class TimetableGame:
    """A game with its court and time. The fields up to `title` are those of a `Fixture`."""

    id: str
    round: int
    board: int
    players: tuple[str, ...]
    """Names, or seats such as "Winner of group A". It is empty in a round that is still to be paired."""
    numbers: tuple[int | None, ...]
    key: str | None
    """It is None until the game exists."""
    stage: str | None
    group: str | None
    title: str | None
    court: str | None
    at: datetime | None
    """When it begins. In a queue, when it was called."""
    name: str
    """A name that stays the same when its players become known."""
    status: str
    """One of waiting, ready, played and walkover."""
    result: str | None
    pinned: bool
    skipped: bool
    optional: bool
    """Whether earlier results may make it needless."""


@dataclass(frozen=True)
class GameResult:
    fixture: Fixture
    result: str
    """The score as a record writes it and as `result` takes it, such as 1:0, 2-1 or 11-7 9-11 11-5."""
    winner: str | None


@dataclass(frozen=True)
class Standing:
    rank: int
    number: int
    name: str
    rating: int | None
    points: Fraction
    tiebreaks: dict[str, Fraction | float | None]
    """The figures by code. The only float is `math.inf`, for a ratio with nothing lost."""
    decided_by: str | None
    title: str | None
    federation: str | None
    club: str | None
    category: str | None
    played: int | None = None
    """This and the fields below are None in chess, and where the sport has no such figure."""
    won: int | None = None
    drawn: int | None = None
    lost: int | None = None
    for_: int | None = None
    """Goals, legs, rally points or games. It is None if a match was entered by its sets alone."""
    against: int | None = None
    sets_for: int | None = None
    sets_against: int | None = None
    omw: Fraction | None = None
    gw: Fraction | None = None
    ogw: Fraction | None = None


@dataclass(frozen=True)
class Group:
    stage: str
    group: str | None
    standings: list[Standing]
    going_on: list[str]
    """The names of those who go on, once the group's games are over."""


@dataclass(frozen=True)
class ScoredGame:
    id: str
    table: str
    title: str
    at: datetime
    players: tuple[str, ...]
    scores: tuple[Decimal, ...]
    points: tuple[Decimal, ...]


@dataclass(frozen=True)
class ArenaStanding:
    rank: int
    name: str
    medal: str | None
    rating: float
    games: int
    places: tuple[int, ...]
    """How often they came first, second, third and fourth in a game."""


@dataclass(frozen=True)
class Entrant:
    number: int
    player: Player
    still_in: bool


@dataclass(frozen=True)
class Happening:
    step: int
    at: datetime
    by: str
    text: str
    undone: bool


def named(standings: Sequence[ranking.Standing], roster: Roster, sport: Sport) -> list[Standing]:
    def of_sport(row: ranking.Standing) -> dict[str, Any]:
        return {"for_" if key == "for" else key: value for key, value in sport_fields(row, sport).items()}

    return [
        Standing(
            row.rank,
            row.number,
            player.name,
            player.rating,
            row.points,
            row.tiebreaks,
            row.decided_by,
            player.title or None,
            player.federation or None,
            player.club or None,
            player.category or None,
            **of_sport(row),
        )
        for row in standings
        for player in [roster[row.player]]
    ]


def standing_data(row: Standing) -> dict[str, object]:
    """A standing as a JSON object. Only a sport other than chess has the keys from `played` on."""
    data = {key.rstrip("_"): value for key, value in vars(row).items()}
    data["tiebreaks"] = {code: for_programs(figure) for code, figure in row.tiebreaks.items()}
    return dict(takewhile(lambda item: item != ("played", None), data.items()))


WhichGame = Fixture | TimetableGame | str | int
"""A game, or its id, key or board number."""


def key_of(fixture: WhichGame) -> str:
    if isinstance(fixture, TimetableGame):
        return fixture.key or fixture.name
    return fixture.key if isinstance(fixture, Fixture) else str(fixture)
