"""The questions that every format answers. Storage, exports and front ends are written against these."""

from collections.abc import Collection, Hashable, Sequence
from datetime import datetime
from enum import StrEnum
from random import Random
from typing import Any, ClassVar, NamedTuple, Protocol

from tiltyard.rules.players import Player, Roster
from tiltyard.rules.progress import Progress
from tiltyard.rules.refusal import Notice
from tiltyard.rules.standings.ranking import Standing
from tiltyard.rules.values import Value


class Action(Value):
    """A request. A format answers it with facts, or refuses it."""


class Fact(Value):
    """Something that happened, with its outcome, so that replaying it never pairs or draws again.

    The class name and the field names are part of the file format.
    """


class Enter(Action):
    players: tuple[Player, ...]


class RecordResult(Action):
    fixture: str
    """A fixture's id or key."""
    result: str | None
    """As typed; each format reads its own kind. None takes the result away."""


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


class Moment(NamedTuple):
    """All that an action may know of the world outside the record."""

    now: datetime
    rng: Random
    progress: Progress


class Decision(NamedTuple):
    facts: Sequence[Fact] = ()
    notices: Sequence[Notice] = ()


class Footprint(NamedTuple):
    """A later fact depends on an earlier one if it builds on something that the earlier one changes."""

    builds_on: Collection[Hashable]
    changes: Collection[Hashable]


class Format(Protocol):
    """The state of one tournament. Only `apply` changes it."""

    name: ClassVar[str]
    settings_type: ClassVar[type]
    fact_types: ClassVar[tuple[type[Fact], ...]]

    def __init__(self, settings: Any, roster: Roster) -> None: ...

    def apply(self, fact: Fact) -> None:
        """Take in a fact, or raise a `Refusal` if it cannot have happened here."""

    def admit(self, newcomers: Sequence[int], action: Enter, moment: Moment) -> Decision:
        """Decide an entry. The players have ids, and join the roster if it succeeds."""

    def decide(self, action: Action, moment: Moment) -> Decision: ...

    def footprint(self, fact: Fact) -> Footprint: ...

    def entrants(self) -> list[int]:
        """In start order."""

    def fixtures(self) -> list[Fixture]: ...

    def standings(self) -> list[Standing]: ...

    def still_in(self) -> list[int]: ...

    def winners(self) -> list[int]:
        """Empty until the end; more than one if they share first place."""

    def next_deadline(self) -> datetime | None: ...

    def may(self, role: Role, action: Action, player: int | None = None) -> bool:
        """Whether somebody in this role, being `player` if they play, may ask for the action."""

    def concerns(self, fact: Fact) -> Collection[int]: ...
