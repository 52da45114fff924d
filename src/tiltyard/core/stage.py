"""How a format serves as one stage of a longer tournament. It says so in the `stage` of its registration."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from tiltyard.core.format import Action, Decision, Fact, Format, Moment, RecordResult

State = TypeVar("State", bound=Format)


class HeldSettings(NamedTuple):
    """The settings of a format that serves as a stage."""

    kind: str
    """The format's name in the registry."""
    settings: Any


class HeldFact(NamedTuple):
    """A fact of a format that serves as a stage."""

    kind: str
    fact: Fact


class Lineup(NamedTuple):
    """The players with whom a stage, or one of its groups, begins."""

    players: tuple[int, ...]
    """The best seed first."""
    lines: tuple[int | None, ...] = ()
    """A bracket's first round from top to bottom, if it is not the seeded one. None is a bye."""
    ordered: bool = True
    """Whether the order must be kept. If not, it is only by rating, and the format may number them itself."""


class StageRules(ABC, Generic[State]):
    """What a tournament of stages needs from a format, beyond `Format`.

    The format's `standings` say who goes on, and its state has a collection `withdrawn`.
    """

    name: ClassVar[str]
    """The stage's name, as it is typed and as a fixture gives it."""
    format: ClassVar[type[Format]]
    in_groups: ClassVar[bool] = False
    """Whether the field is dealt into groups, each of which plays the format by itself."""
    actions: ClassVar[tuple[type[Action], ...]] = ()
    """The format's own actions that can be taken within a stage."""

    @abstractmethod
    def opening(self, state: State, lineup: Lineup, moment: Moment) -> Sequence[Fact]:
        """The facts that enter these players in a new state, and make it ready for play."""

    def is_open(self, state: State) -> bool:
        """Whether the state is as far as its `opening` takes it."""
        return state.started

    @abstractmethod
    def copy(self, state: State) -> State:
        """A copy on which facts can be tried."""

    @abstractmethod
    def change(self, state: State, old: Any, new: Any, moment: Moment) -> Decision:
        """Decide a change of the settings in play."""

    def withdraw(self, state: State, player: int, moment: Moment) -> Decision:
        """Decide a withdrawal. It has no facts if the player has nothing left to play in this state."""
        playing = not state.finished and player in state.still_in()
        return state.leave(player, moment) if playing else Decision()

    def correction(self, fixture: str, result: str | None) -> RecordResult:
        """The action that enters a result, and undoes the format's own later games that are in its way."""
        return RecordResult(fixture, result)

    def in_free_order(self, settings: Any) -> Any:
        """The settings with which games can be played ahead of their round, if the format allows that."""
        return settings

    @abstractmethod
    def rounds(self, state: State) -> int:
        """The number of rounds that an open state will have."""

    def rounds_drawn(self, state: State) -> int:
        """How many of them can be shown. A format that pairs each round on request has fewer."""
        return self.rounds(state)

    @abstractmethod
    def games(self, state: State) -> int:
        """The number of games or matches that an open state will have, if nobody withdraws."""
