"""The questions that every format answers. Storage, exports and front ends are written against these."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from datetime import datetime
from enum import StrEnum
from fractions import Fraction
from random import Random
from typing import Any, ClassVar, NamedTuple, Protocol

from tiltyard.core.clocks import Control
from tiltyard.core.elo import Formula
from tiltyard.core.players import Player, Roster
from tiltyard.core.progress import Progress
from tiltyard.core.rated_results import SCORES
from tiltyard.core.refusal import Notice
from tiltyard.core.results import OPEN, Result, parse_result
from tiltyard.core.standings.ranking import Standing
from tiltyard.core.values import Value


class Action(Value):
    """A request. A format answers it with facts, or refuses it."""


class Fact(Value):
    """Something that happened, with its outcome, so that replaying it never pairs or draws again.

    The class name and the field names are part of the file format.
    """

    @property
    def corrects(self) -> bool:
        """Whether it changes or takes away a result that had been entered."""
        return False


class Enter(Action):
    players: tuple[Player, ...]


class Arrive(Enter):
    """A member of a site enters by themselves."""

    was: int | None = None
    """Who they were, if they have been in before."""


class RecordResult(Action):
    fixture: str
    """A fixture's id or key."""
    result: str | None
    """As typed; each format reads its own kind. None takes the result away."""
    link: str = ""
    """Where the game can be seen, for a format that keeps that."""

    def between_two(self) -> Result | None:
        """The result, read as that of a game between two."""
        return None if self.result is None else parse_result(self.result)


class Leave(Action):
    """A player stops taking part. Whether that leaves a trace is the format's to say."""

    player: int


class Settle(Action):
    """Draw the consequences of the deadline that has passed. Only a clock asks for this."""


class MakeUp(Action):
    """The site was off. Each deadline that has passed meanwhile moves to `until`."""

    until: datetime


class TakeNote(Action):
    """These players have gained or lost an account, or are back on the site after days away."""

    players: tuple[int, ...]


class DetailsChanged(Fact):
    """The roster or the event's details were edited. The values are not facts, so that they can be erased."""

    player: int | None
    fields: tuple[str, ...]


class Role(StrEnum):
    ORGANISER = "organiser"
    ARBITER = "arbiter"
    PLAYER = "player"
    SPECTATOR = "spectator"


class Fixture(NamedTuple):
    id: str
    """Short, for typing. It may mean another game once the tournament has moved on."""
    key: str
    """Never means another game, so an action from a stale page is refused."""
    round: int
    board: int
    players: tuple[int, ...]
    stage: str | None = None
    """Here and below, for programs, in a format that has them."""
    group: str | None = None
    title: str | None = None


class Game(NamedTuple):
    """A fixture, and how it stands."""

    fixture: Fixture
    result: str | None
    """As the format writes it."""
    open: bool
    """It is still to be played, or to be played out."""
    scores: tuple[Fraction, ...] | None
    """What it brought each player, from 0 to 1, if it was played and can be rated."""
    elsewhere: bool = False
    """Its players chose not to play it on the site."""
    clock: Control | None = None
    """The one they agreed on, in place of the tournament's."""
    stuck: bool = False
    """It is open, but cannot be played until the organiser acts."""

    @classmethod
    def between_two(cls, fixture: Fixture, result: Result | None) -> "Game":
        return cls(fixture, result and result.value, result in OPEN, SCORES.get(result))


class Figures(NamedTuple):
    """A player on a rating list."""

    rating: float
    games: int
    listed: bool = True
    """Otherwise these are only what a newcomer starts with."""


class Site:
    """What a site knows beside the record. These are the answers where there is no site."""

    plays = False
    """The tournament's games can be played on it."""
    rates = True
    """The tournament's games can be rated."""

    def may_agree_for(self, player: int) -> bool:
        """Whether the one who asks can agree to rated games on this player's behalf."""
        return True

    def ratings(self, players: Collection[int]) -> Mapping[int, Figures]:
        """Of those who have an account. Others have the roster's figures."""
        return {}

    def formula(self) -> Formula | None:
        return None

    def last_visits(self, players: Collection[int]) -> Mapping[int, datetime]:
        """Of those who have an account."""
        return {}


NO_SITE = Site()


class Moment(NamedTuple):
    """All that an action may know of the world outside the record."""

    now: datetime
    rng: Random
    progress: Progress
    site: Site


class Decision(NamedTuple):
    facts: Sequence[Fact] = ()
    notices: Sequence[Notice] = ()


class Footprint(NamedTuple):
    """A later fact depends on an earlier one if it builds on something that the earlier one changes."""

    builds_on: Collection[Hashable]
    changes: Collection[Hashable]


class Format(Protocol):
    """The state of one tournament. Only `apply` changes it. What has a body here is the usual answer."""

    name: ClassVar[str]
    settings_type: ClassVar[type]
    fact_types: ClassVar[tuple[type[Fact], ...]]
    endless: ClassVar[bool] = False
    """It never has a champion. People come, go, and come back as who they were."""

    def __init__(self, settings: Any, roster: Roster) -> None: ...

    @property
    def started(self) -> bool:
        """Until then, it is taking entries."""

    @property
    def finished(self) -> bool: ...

    @property
    def closing(self) -> bool:
        """The last round is paired, or the final's seats are filled, or it is over."""
        return self.finished

    @property
    def called_off(self) -> bool:
        """It is cancelled by its own rules."""
        return False

    def apply(self, fact: Fact) -> None:
        """Take in a fact, or raise a `Refusal` if it cannot have happened here."""

    def admit(self, newcomers: Sequence[int], action: Enter, moment: Moment) -> Decision:
        """Decide an entry. The players have ids, and join the roster if it succeeds."""

    def decide(self, action: Action, moment: Moment) -> Decision: ...

    def footprint(self, fact: Fact) -> Footprint: ...

    def after_undo(self, moment: Moment) -> Sequence[Fact]:
        """New deadlines, for those that an undo has left in the past.

        These facts stay for good, so `apply` lets them pass if what they are about is undone later.
        """
        return ()

    def entrants(self) -> list[int]:
        """In start order."""

    def fixtures(self) -> list[Fixture]: ...

    def games(self, players: Collection[int] | None = None) -> list[Game]:
        """Open or not, in the order of play: everybody's, or only those that these players are in."""

    def as_reported(self, action: RecordResult) -> Game:
        """The game as it would stand with this result. It is refused as the action would be."""

    def standings(
        self, tiebreaks: str | Sequence[str] | None = None, after: int | None = None
    ) -> list[Standing]:
        """By other tie-breaks, or after an earlier round; a format that cannot do that refuses."""

    def still_in(self) -> list[int]:
        """Those who have won, can still win, or still play for a place."""

    def contenders(self) -> list[int]:
        """Those who have won or can still win."""
        return self.still_in()

    def winners(self) -> list[int]:
        """Empty until first place is decided; more than one if they share it."""
        return [row.player for row in self.standings() if row.rank == 1] if self.finished else []

    def final_places(self) -> dict[int, int]:
        """The place of each player who has nothing left to play, once first place is decided."""
        return {row.player: row.rank for row in self.standings()} if self.finished else {}

    def next_deadline(self) -> datetime | None:
        return None

    def undisputed_until(self, reported: datetime) -> datetime | None:
        """When a player's report counts though nobody has confirmed it."""
        return None

    def may(self, role: Role, action: type[Action]) -> bool:
        """Whether this role may now ask for such an action; players and spectators, only for themselves."""

    def is_own(self, action: Action, player: int) -> bool:
        """Whether the action is about nothing but this player's own entry or open game."""

    def ruled_against(self, action: Action, player: int) -> Collection[int]:
        """The rivals against whom an action of the staff may favour this player, other than by a result."""
        return ()

    def concerns(self, fact: Fact) -> Collection[int]:
        """Every game that the fact makes, changes or takes away has one of these players in it."""

    def touches(self, fact: Fact) -> Collection[str] | None:
        """The keys of those games, where a player's past games are too many to look through."""
        return None
