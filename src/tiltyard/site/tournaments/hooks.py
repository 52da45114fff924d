"""The points at which the write path calls the rest of the site, without importing it.

Each is a list of functions that are called in order. `site.subscribers` fills the lists when Django starts.
A subscriber may raise a `Refusal`, and then nothing of the write is stored.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from django.db.models import QuerySet

from tiltyard.core import format as rules
from tiltyard.core.record import Step
from tiltyard.site.models import Account, Game, Ticket
from tiltyard.site.tournaments.impartiality import OwnGame
from tiltyard.site.tournaments.live import Live
from tiltyard.site.tournaments.visit import Decision, Visit


@dataclass
class Update:
    """What one write did to a tournament's games and places. A subscriber may add to it for later ones."""

    live: Live
    now: datetime
    staff: Account | None
    """Who made the change, if they are of the staff."""
    ticket: Ticket | None = None
    """The ticket by which the change was made."""
    games: list[tuple[Game, rules.Game | None]] = field(default_factory=list)
    """The row of each game that may have changed, with the record's game, or None if that is gone."""
    paired: list[rules.Game] = field(default_factory=list)
    """The games that are to be played, and were not paired until now."""
    corrected: list[rules.Game] = field(default_factory=list)
    """The games with a result other than the one that stood, or that a player reported or disputed."""
    new_results: list[rules.Game] = field(default_factory=list)
    """The games whose result was entered, changed or taken away."""
    phase_before: str = ""
    called_off: list[Game] = field(default_factory=list)
    """The rows of the games that were still to be played, and are gone."""
    own_games: list[OwnGame] = field(default_factory=list)
    """The games that were changed by a member of the staff who played in them."""
    placed: dict[int, int] = field(default_factory=dict)
    """The players whose final place is new, with that place."""
    stale_ratings: dict[int, datetime] = field(default_factory=dict)
    """The titles whose ratings are out of date, each with the date of the earliest game that changed."""
    letters: list[Callable[[Visit], None]] = field(default_factory=list)
    """The subscribers' own mail. Each function is called with whoever made the change, and posts some."""
    explained: set[str] = field(default_factory=set)
    """The keys of the games that those letters are about, whose players need no other mail."""


class Deletion(NamedTuple):
    """A tournament that is about to be deleted."""

    visit: Visit
    games: QuerySet[Game]
    """The games that will be deleted with it."""
    now: datetime


before_deciding: list[Callable[[Visit, rules.Action], None]] = []
"""Called before the rules get one of their actions, outside any transaction."""

after_deciding: list[Callable[[Visit, rules.Action, Decision], Decision]] = []
"""Called with what a member's action comes to, outside any transaction. Each returns the decision to use."""

changed: list[Callable[[Update], None]] = []
"""Called in the transaction that creates or changes a tournament. Calling one again must change nothing."""

accepted: list[Callable[[Visit, Step | None, Update], None]] = []
"""Called last in the transaction of a change, once nothing can refuse it. Creating a tournament skips it."""

deleting: list[Callable[[Deletion], None]] = []
"""Called in the transaction that deletes a tournament, while its rows are still there."""
