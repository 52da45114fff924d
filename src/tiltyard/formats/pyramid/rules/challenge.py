"""One challenge, from its issue to its end, and the set that is played for it."""

from datetime import date, datetime
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from tiltyard.core.outcomes import Scoring
from tiltyard.core.results import Score

PACES = range(1, 8)
"""The allowed numbers of days per move."""
GAMES = (1, 2)
_TENTHS = Scoring.of().worth(None)


class Terms(NamedTuple):
    """The terms on which a set is played. The defaults apply where the two players do not agree."""

    rated: bool = False
    days: int = PACES[-1]
    elsewhere: bool = False


class Status(StrEnum):
    OFFERED = "offered"
    WAITING = "waiting"
    READY = "ready"
    PLAYING = "playing"
    ENDED = "ended"


class Ending(StrEnum):
    FINISHED = "finished"
    WITHDRAWN = "withdrawn"
    VOID = "void"
    # Forfeits:
    DECLINED = "declined"
    SILENT = "silent"
    GIVEN_UP = "given-up"
    LEFT = "left"
    RULED = "ruled"
    # The endings of an offer:
    TAKEN_UP = "taken-up"
    PASSED_OVER = "passed-over"
    LAPSED = "lapsed"


FORFEITS = frozenset({Ending.DECLINED, Ending.SILENT, Ending.GIVEN_UP, Ending.LEFT, Ending.RULED})
DECISIVE = FORFEITS | {Ending.FINISHED}


class PlayedGame(NamedTuple):
    result: Score
    on: date
    link: str


class Challenge(NamedTuple):
    number: int
    challenger: int
    defender: int
    terms: Terms
    issued: date
    status: Status
    entry: bool = False
    ratings: tuple[int | None, int | None] = (None, None)
    ready: date | None = None
    reminded: bool = False
    spared: datetime | None = None
    """The time before which none of the challenge's deadlines falls."""
    accepted: date | None = None
    games: tuple[PlayedGame | None, PlayedGame | None] = (None, None)
    ending: Ending | None = None
    winner: int | None = None
    ended: date | None = None

    @property
    def players(self) -> tuple[int, int]:
        return self.challenger, self.defender

    def opponent(self, player: int) -> int:
        return self.defender if player == self.challenger else self.challenger

    def sides(self, game: int) -> tuple[int, int]:
        """The players of a game, with the one who moves first in front. In game 1 that is the challenger."""
        return self.players if game == 1 else (self.defender, self.challenger)

    def key(self, game: int) -> str:
        return "{}.{}/{}-{}".format(self.number, game, *self.sides(game))

    def with_game(self, game: int, played: PlayedGame | None) -> "Challenge":
        return self._replace(games=(played, self.games[1]) if game == 1 else (self.games[0], played))

    def points(self, player: int) -> Fraction:
        tenths = sum(
            _TENTHS[played.result.outcomes[self.sides(game).index(player)]]
            for game, played in zip(GAMES, self.games, strict=True)
            if played
        )
        return Fraction(tenths, 10)

    def ahead(self) -> int | None:
        """The player who leads on points, or None in a tie."""
        mine, theirs = map(self.points, self.players)
        return None if mine == theirs else self.challenger if mine > theirs else self.defender


def numbers_in(key: str) -> tuple[int, int]:
    """The number of the set and that of the game, from what `Challenge.key` gave."""
    number, game = key.partition("/")[0].split(".")
    return int(number), int(game)
