"""Games that end in a score for each player, and what a site asks of a format that is played in them."""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from datetime import datetime
from decimal import Decimal
from fractions import Fraction
from typing import Annotated, Any, NamedTuple

from tiltyard.core.action_fields import Spec, UndoToo
from tiltyard.core.digits import in_ascii_digits
from tiltyard.core.elo import Formula
from tiltyard.core.format import PLAYERS_AND_STAFF, Action, Fixture
from tiltyard.core.instants import check_instant
from tiltyard.core.players import check_text
from tiltyard.core.refusal import Refusal

WHOLE_DIGITS, DECIMALS = 15, 6
MAX_ID = 64


class Title(NamedTuple):
    """A board game, and how many can play it."""

    name: str
    fewest: int = 2
    most: int = 4
    low_wins: bool = False

    def fits(self, players: int) -> bool:
        return self.fewest <= players <= self.most


class PlayerScore(NamedTuple):
    """One player's score in one game."""

    player: int
    score: Decimal


class Scored(NamedTuple):
    """A game that was played for scores."""

    id: str
    """The game's id, chosen by whoever records it, so that a game sent twice counts once."""
    at: datetime
    scores: tuple[PlayerScore, ...]

    @property
    def players(self) -> tuple[int, ...]:
        return tuple(score.player for score in self.scores)

    @property
    def turn(self) -> tuple[datetime, int, str]:
        """The key that games sort by: their time, and then their id. Game 10 comes after game 9."""
        return self.at, len(self.id), self.id

    def merits(self, title: Title) -> list[Fraction]:
        """The scores, such that the highest is the best."""
        return [-Fraction(score) if title.low_wins else Fraction(score) for _player, score in self.scores]

    def check(self) -> None:
        check_text(self.id, MAX_ID)
        check_instant(self.at)
        if not self.id.strip():
            raise Refusal("game.no_id")
        for _player, score in self.scores:
            if not _in_range(score):
                raise Refusal("score.range", text=str(score), whole=WHOLE_DIGITS, decimals=DECIMALS)


class AttachedGame(NamedTuple):
    """A game together with the table that it counts for."""

    table: str
    """The table's id."""
    title: Title
    game: Scored


class AddGame(Action):
    """Add a game to a table."""

    roles = PLAYERS_AND_STAFF
    table: str
    """The table's id, or its fixture's key."""
    game: Scored

    def is_own(self, state: object, player: int) -> bool:
        return player in self.game.players


class EditGame(Action):
    """Correct the scores or the time of a game that belongs to a table."""

    game: Scored
    undo_too: bool = False


class DetachGame(Action):
    """Take a game away from its table."""

    name = "detach_game"
    game: Annotated[str, Spec("As the bracket names it")]
    undo_too: UndoToo = False


class ScoredAtTables(ABC):
    """The further questions that a format answers if its games are played for scores at tables."""

    @property
    @abstractmethod
    def pool(self) -> tuple[Title, ...]: ...

    @property
    @abstractmethod
    def formula(self) -> Formula: ...

    @abstractmethod
    def linked(self) -> dict[str, AttachedGame]:
        """The games that count for a table, by their ids."""

    @abstractmethod
    def table_for(self, title: str, players: Collection[int], at: datetime | None) -> Fixture | None:
        """The playing table that such a game would link to. Without a time, any time will do."""


def _in_range(score: Decimal) -> bool:
    exponent = score.as_tuple().exponent
    return isinstance(exponent, int) and exponent >= -DECIMALS and score.adjusted() < WHOLE_DIGITS


def parse_score(text: str, name: str = "") -> Decimal:
    """Read 42, -3, 7.5, 7,5 or 7½. `name` is whose it is."""
    typed = re.sub(r"[–—−]", "-", in_ascii_digits(text.strip())).replace("½", ".5")
    if not typed:
        raise Refusal("score.missing", name=name)
    if re.fullmatch(r"[-+]?[1-9]\d{0,2},\d{3}", typed):
        raise Refusal("score.thousands", text=text, name=name)
    if not re.fullmatch(r"[-+]?(?:\d+(?:[.,]\d+)?|[.,]\d+)", typed):
        raise Refusal("score.unreadable", text=text, name=name)
    if not _in_range(score := Decimal(typed.replace(",", "."))):
        raise Refusal("score.range", text=text, whole=WHOLE_DIGITS, decimals=DECIMALS)
    return score or Decimal(0)  # never -0


def places(values: Sequence[Any]) -> list[int]:
    """The place of each value. The highest is first, and equals share a place: 1, 1, 3."""
    first: dict[Any, int] = {}
    for place, value in enumerate(sorted(values, reverse=True), 1):
        first.setdefault(value, place)
    return [first[value] for value in values]
