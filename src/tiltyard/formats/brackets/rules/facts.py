"""What happens in a knockout. Tables are named by their ids."""

from datetime import datetime
from enum import StrEnum

from tiltyard.core.elo import Formula
from tiltyard.core.entries import Entered as Entered
from tiltyard.core.facts import Removed as Removed
from tiltyard.core.format import Fact
from tiltyard.core.outcomes import Tenths
from tiltyard.core.results import Result
from tiltyard.core.scored import Scored
from tiltyard.formats.brackets.rules.graph import Bracket
from tiltyard.formats.brackets.rules.plan import Plan
from tiltyard.formats.brackets.rules.settings import KnockoutSettings, TablesSettings


class TablesChanged(Fact):
    settings: TablesSettings
    fields: tuple[str, ...]


class KnockoutChanged(Fact):
    settings: KnockoutSettings
    fields: tuple[str, ...]


class Cause(StrEnum):
    SET = "set"
    REINSTATED = "reinstated"
    SUSPENDED = "suspended"
    """A correction reopened the tournament after its deadline."""
    OUTAGE = "outage"
    UNDO = "undo"


class DeadlineMoved(Fact):
    deadline: datetime | None
    was: datetime | None
    cause: Cause


class DeadlineNear(Fact):
    deadline: datetime


class DeadlineMissed(Fact):
    deadline: datetime


class Cancelled(Fact):
    """By the organiser."""


class Drawn(Fact):
    at: datetime
    bracket: Bracket
    draw: tuple[int, ...]
    """The player in each place of the draw."""


class TablesDrawn(Drawn):
    plan: Plan
    titles: tuple[str, ...]
    """For each table."""
    formula: Formula


class InPlay(Fact):
    """It can change who sits at later tables, which then open at this time."""

    at: datetime


class Swapped(InPlay):
    players: tuple[int, int]


class Withdrawn(InPlay):
    player: int


class AtTable(InPlay):
    table: str


class Cleared(Fact):
    """The later tables whose games and rulings went with the fact after this one, last round first."""

    tables: tuple[str, ...]


class ResultEntered(AtTable):
    game: int
    """From 1, within the match."""
    players: tuple[int, int]
    result: Result | None
    was: Result | None = None

    @property
    def corrects(self) -> bool:
        return self.was is not None


class GameAdded(AtTable):
    game: Scored


class Correction(AtTable):
    """It overrides or takes away what a table's games had come to."""

    @property
    def corrects(self) -> bool:
        return True


class GameEdited(Correction):
    game: Scored


class GameDetached(Correction):
    game: Scored


class Ruled(Correction):
    players: tuple[int, ...]
    order: tuple[int, ...]
    reason: str


class RulingWithdrawn(Correction):
    pass


class MinimumSet(AtTable):
    minimum: Tenths


class TitleSet(AtTable):
    title: str


OF_BOTH: tuple[type[Fact], ...] = (
    *(Entered, Removed, Swapped, Withdrawn, Cleared),
    *(DeadlineMoved, DeadlineNear, DeadlineMissed, Cancelled),
)
