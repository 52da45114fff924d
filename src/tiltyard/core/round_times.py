"""When a round starts, and the clock of the round that is being played."""

import re
from datetime import datetime
from typing import NamedTuple

from tiltyard.core.info import TournamentInfo

_TIMED = re.compile(r"(?:(.*) )?([01]\d|2[0-3])(:[0-5]\d)", re.ASCII)


class RoundStart(NamedTuple):
    """A round's day and time, as the clock in the hall shows them. What is not known is empty."""

    day: str = ""
    """Such as 2027-01-09."""
    time: str = ""
    """Such as 10:00."""

    @classmethod
    def of(cls, text: str) -> "RoundStart":
        """Take one of an event's `round_dates` apart."""
        found = _TIMED.fullmatch(text)
        return cls(found[1] or "", found[2] + found[3]) if found else cls(text)

    def __str__(self) -> str:
        return f"{self.day} {self.time}".strip()


class RoundClock(NamedTuple):
    """The clock of the round that is being played."""

    round: int
    minutes: int
    """How long the round lasts. It is 0 if nobody has said."""
    start: datetime | None = None
    """When the clock was started, if it runs."""


def round_start(event: TournamentInfo, number: int) -> RoundStart:
    """When a round starts. A time alone is on the day of the round before, or on the event's first day."""
    if not 1 <= number <= len(event.round_dates):
        return RoundStart()
    starts = [RoundStart.of(text) for text in reversed(event.round_dates[:number])]
    if not starts[0].time:
        return starts[0]
    return starts[0]._replace(day=next((start.day for start in starts if start.day), event.start_date))
