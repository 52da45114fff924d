"""What happens on a ladder. Each `on` is a day in its time zone."""

from datetime import date, datetime
from enum import StrEnum
from typing import NamedTuple

from tiltyard.core.format import Fact
from tiltyard.core.results import Result
from tiltyard.formats.pyramid.rules.challenge import Ending, Terms
from tiltyard.formats.pyramid.rules.settings import PyramidSettings


class Joined(Fact):
    players: tuple[int, ...]
    on: date
    ranked: bool = True
    """At the bottom, in this order. Otherwise they are newcomers."""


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
    result: Result | None
    was: Result | None = None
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
    """By the ending before it. A newcomer had no rank."""

    rank: int
    was: int | None = None


class Placed(OfPlayer):
    """By the warden."""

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
    """`on` was the holiday's last day."""


class Seen(OfPlayer):
    """They have an account, and were on the site."""


class Unlinked(OfPlayer):
    pass


class Warned(OfPlayer):
    pass


class Shift(NamedTuple):
    player: int
    was: int
    rank: int


class Reordered(Fact):
    """By a correction."""

    shifts: tuple[Shift, ...]
    on: date


class Postponed(Fact):
    until: datetime
    challenges: tuple[int, ...] = ()
    players: tuple[int, ...] = ()
    """Who would have been removed."""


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
