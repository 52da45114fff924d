"""What the organiser chooses for a timetable."""

from datetime import UTC, date, datetime, tzinfo
from typing import NamedTuple

from tiltyard.core.players import check_text, folded
from tiltyard.core.refusal import Refusal

MINUTES_IN_DAY = 24 * 60
MAX_COURTS = 5000
MAX_COURT_NAME = 40
MAX_BREAKS = 100
MAX_OVERNIGHT_BREAK = 12 * 60
"""A longer one is a slip, such as 12:30-1:15. The end of the day makes room for a night."""
MAX_GAMES = 20_000
YEARS = range(1970, 3000)


class Break(NamedTuple):
    """A time without games, in minutes after midnight. One that ends before it begins runs overnight."""

    begin: int
    end: int
    day: date | None = None
    """Without a day, it comes every day."""
    last_day: date | None = None
    """The day on which it ends, if that is a later one."""


class TimetableSettings(NamedTuple):
    courts: tuple[str, ...]
    start: datetime | None = None
    """Without one, games have no times, and are called from a queue."""
    minutes: int = 20
    """The length of a game, with the time to change over."""
    rest: int = 0
    """The fewest minutes between two games of one player."""
    breaks: tuple[Break, ...] = ()
    day_ends: int | None = None
    """When each day's last game must be over. The next day begins at the same time as the first."""
    zone: tzinfo = UTC

    @property
    def queue(self) -> bool:
        return self.start is None

    def court(self, text: str) -> str:
        """The court with this name, in any case."""
        for court in self.courts:
            if folded(court) == folded(text):
                return court
        raise Refusal("timetable.no_court", text=text, courts=list(self.courts))

    def check(self) -> None:
        check_court_count(len(self.courts))
        seen = set()
        for court in self.courts:
            check_text(court, MAX_COURT_NAME)
            if not (name := folded(court)) or name in seen or "," in court:
                raise Refusal("timetable.court_name", text=court)
            seen.add(name)
        if not 1 <= self.minutes <= MINUTES_IN_DAY:
            raise Refusal("timetable.minutes", limit=MINUTES_IN_DAY)
        if not 0 <= self.rest <= MINUTES_IN_DAY:
            raise Refusal("timetable.rest", limit=MINUTES_IN_DAY)
        if len(self.breaks) > MAX_BREAKS:
            raise Refusal("timetable.many_breaks", limit=MAX_BREAKS)
        if not (all(map(_is_sound, self.breaks)) and 0 <= (self.day_ends or 0) < MINUTES_IN_DAY):
            raise Refusal("timetable.break_order")
        check_time(self.start)


def check_court_count(count: int) -> None:
    if not 1 <= count <= MAX_COURTS:
        raise Refusal("timetable.courts", limit=MAX_COURTS)


def check_time(moment: datetime | None) -> None:
    if moment and (moment.tzinfo is None or moment.year not in YEARS):
        raise Refusal("timetable.time", text=moment.isoformat())


def _is_sound(pause: Break) -> bool:
    begin, end, day, last_day = pause
    if not (0 <= begin < MINUTES_IN_DAY and 0 <= end < MINUTES_IN_DAY):
        return False
    if any(one and one.year not in YEARS for one in (day, last_day)):
        return False
    if last_day is not None:
        return day is not None and day < last_day
    return begin < end or MINUTES_IN_DAY - begin + end <= MAX_OVERNIGHT_BREAK
