"""What a timetable needs from a format, and the bases of its actions and facts.

The timetable itself is in `core.timetable`, which only a tournament that has one imports.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from datetime import UTC, datetime
from random import Random
from typing import TYPE_CHECKING, ClassVar, Self

from tiltyard.core.format import NO_SITE, Action, Decision, Fact, Moment
from tiltyard.core.progress import unwatched

if TYPE_CHECKING:
    from tiltyard.core.planned_games import PlannedGame


class Plannable(ABC):
    """The further questions that a format answers if its games can be given courts and times."""

    @abstractmethod
    def planned_games(self) -> list["PlannedGame"]:
        """Every game, played or still to come, each after those that it waits for.

        It is empty while the field is too small to tell.
        """

    @abstractmethod
    def after(self, given: Sequence[Fact]) -> Self:
        """The state after these facts, which enter nobody. This one stays as it is."""

    def free_order(self, moment: Moment) -> Decision:
        """Decide what lets games be played ahead of their round, in a format that allows that."""
        return Decision()


def trial_moment() -> Moment:
    """The moment of a draw that is made only to see its shape."""
    return Moment(datetime(2000, 1, 1, tzinfo=UTC), Random(0), unwatched, NO_SITE)


class TimetableAction(Action):
    """An action about courts and times. The timetable decides it, in the same way for every format."""


class TimetableFact(Fact):
    """A fact about courts and times. A format never sees it."""

    by_clock: ClassVar[bool] = False
    """Whether only the passing of time brings it about, so that there is nothing to undo."""
