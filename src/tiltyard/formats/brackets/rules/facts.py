"""The facts of a knockout. They name tables by their ids."""

from datetime import datetime
from enum import StrEnum

from tiltyard.core.elo import Formula
from tiltyard.core.entries import Entered as Entered
from tiltyard.core.facts import Removed as Removed
from tiltyard.core.format import Fact
from tiltyard.core.outcomes import Tenths
from tiltyard.core.results import Score
from tiltyard.core.scored import Scored
from tiltyard.core.ties import TieOrdered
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
    """The organiser cancelled the tournament."""


class Drawn(Fact):
    at: datetime
    bracket: Bracket
    draw: tuple[int, ...]
    """The player in each place of the draw."""


class TablesDrawn(Drawn):
    plan: Plan
    titles: tuple[str, ...]
    """The title that each table plays."""
    formula: Formula


class InPlay(Fact):
    """The base of the facts that can change who sits at later tables. Those tables then open at `at`."""

    at: datetime


class Swapped(InPlay):
    players: tuple[int, int]


class Withdrawn(InPlay):
    player: int


class AtTable(InPlay):
    table: str


class Cleared(Fact):
    """The next fact clears the games and rulings of these later tables, which are listed last round first."""

    tables: tuple[str, ...]


class ResultEntered(AtTable):
    game: int
    """The game's number within the match, from 1."""
    players: tuple[int, int]
    result: Score | None
    was: Score | None = None

    @property
    def corrects(self) -> bool:
        return self.was is not None


class GameAdded(AtTable):
    game: Scored


class Correction(AtTable):
    """The base of the facts that override or remove the result of a table's games."""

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
    *(Entered, Removed, Swapped, Withdrawn, Cleared, TieOrdered),
    *(DeadlineMoved, DeadlineNear, DeadlineMissed, Cancelled),
)
