"""The facts of a ladder. Each `on` is a day in the ladder's time zone."""

from datetime import date, datetime
from enum import StrEnum
from typing import NamedTuple

from tiltyard.core.format import Fact
from tiltyard.core.results import Score
from tiltyard.formats.pyramid.rules.challenge import Ending, Terms
from tiltyard.formats.pyramid.rules.settings import PyramidSettings


class Joined(Fact):
    players: tuple[int, ...]
    on: date
    ranked: bool = True
    """Whether they join at the bottom, in this order. If not, they are newcomers without a rank."""


class OfChallenge(Fact):
    number: int
    challenger: int
    defender: int
    on: date


class Issued(OfChallenge):
    terms: Terms = Terms()
    ratings: tuple[int | None, int | None] = (None, None)
    offer: bool = False


class BecameReady(OfChallenge):
    pass


class Reminded(OfChallenge):
    pass


class Accepted(OfChallenge):
    terms: Terms = Terms()


class Counted(OfChallenge):
    game: int
    result: Score | None
    was: Score | None = None
    link: str = ""

    @property
    def corrects(self) -> bool:
        return self.was not in (None, self.result)


class Ended(OfChallenge):
    how: Ending
    winner: int | None = None


class Corrected(OfChallenge):
    how: Ending
    winner: int | None = None

    @property
    def corrects(self) -> bool:
        return True


class Redated(OfChallenge):
    ready: date | None = None


class OfPlayer(Fact):
    player: int
    on: date


class Moved(OfPlayer):
    """The player moved because of the challenge that ended just before. `was` is None for a newcomer."""

    rank: int
    was: int | None = None


class Placed(OfPlayer):
    """The warden put the player at this rank."""

    rank: int
    was: int | None = None


class TookLastRank(OfPlayer):
    pass


class Departure(StrEnum):
    LEFT = "left"
    SILENT = "silent"
    INACTIVE = "inactive"


class Gone(OfPlayer):
    why: Departure


class Leaving(OfPlayer):
    wanted: bool = True


class WentAway(OfPlayer):
    days: int


class CameBack(OfPlayer):
    """The player's holiday ended. `on` was its last day."""


class Seen(OfPlayer):
    """The player has an account, and visited the site."""


class Unlinked(OfPlayer):
    pass


class Warned(OfPlayer):
    pass


class Shift(NamedTuple):
    player: int
    was: int
    rank: int


class Reordered(Fact):
    """A correction changed these players' ranks."""

    shifts: tuple[Shift, ...]
    on: date


class Postponed(Fact):
    until: datetime
    challenges: tuple[int, ...] = ()
    players: tuple[int, ...] = ()
    """The players who would have been removed."""


class PyramidChanged(Fact):
    settings: PyramidSettings
    fields: tuple[str, ...]


def players_in(fact: Fact) -> tuple[int, ...]:
    match fact:
        case OfChallenge():
            return fact.challenger, fact.defender
        case OfPlayer(player):
            return (player,)
        case Joined(players):
            return players
    return ()


FACT_TYPES: tuple[type[Fact], ...] = (
    Joined,
    *OfChallenge.__subclasses__(),
    *OfPlayer.__subclasses__(),
    Reordered,
    Postponed,
    PyramidChanged,
)
