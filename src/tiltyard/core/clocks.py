"""Clocks for games that take days. All times are instants, and the caller's `now` decides."""

from datetime import datetime, timedelta
from enum import StrEnum
from typing import NamedTuple

from tiltyard.core.refusal import Refusal

MAX_DAYS = 365
DAY = timedelta(days=1)


class ClockKind(StrEnum):
    FISCHER = "fischer"
    PER_MOVE = "per_move"


class Control(NamedTuple):
    """A time control, in days. `added` and `most` apply only to a Fischer clock."""

    kind: ClockKind = ClockKind.FISCHER
    days: int = 3
    added: int = 1
    most: int = 7

    @classmethod
    def per_move(cls, days: int = 7) -> "Control":
        return cls(ClockKind.PER_MOVE, days, 0, days)


def check_control(control: Control) -> None:
    if not (1 <= control.days <= MAX_DAYS and 0 <= control.added <= MAX_DAYS and control.most <= MAX_DAYS):
        raise Refusal("clock.days", limit=MAX_DAYS)
    if control.most < control.days:
        raise Refusal("clock.most")


class Clocks(NamedTuple):
    """The two clocks of a game, of which one is running."""

    left: tuple[timedelta, timedelta]
    """The time that each side had left at `since`."""
    running: int
    since: datetime

    @classmethod
    def start(cls, control: Control, now: datetime) -> "Clocks":
        """The clocks at the start.

        The first mover gets the increment at once, having had no move to earn it.
        """
        return cls((min(control.days + control.added, control.most) * DAY, control.days * DAY), 0, now)

    @property
    def deadline(self) -> datetime:
        return self.since + self.left[self.running]

    def has_fallen(self, now: datetime) -> bool:
        return now >= self.deadline

    def warning(self, now: datetime) -> datetime | None:
        """When to warn that one day is left, or None if no more than a day is left already."""
        return self.deadline - DAY if self.deadline - DAY > now else None

    def at(self, now: datetime) -> "Clocks":
        """The same clocks, read later."""
        return self._with(self.running, max(self.deadline - now, timedelta()))._replace(since=now)

    def after_move(self, control: Control, now: datetime) -> "Clocks":
        left = self.deadline - now
        if control.kind is ClockKind.PER_MOVE:
            left = control.days * DAY
        else:  # only an arbiter's gift can be above the most, and it is not taken away
            left = max(left, min(left + control.added * DAY, control.most * DAY))
        return Clocks(self._with(self.running, left).left, 1 - self.running, now)

    def with_more(self, sides: tuple[int, ...], days: int) -> "Clocks":
        clocks = self
        for side in sides:
            if not 1 <= days <= MAX_DAYS or (more := self.left[side] + days * DAY) > 2 * MAX_DAYS * DAY:
                raise Refusal("clock.days", limit=MAX_DAYS)
            clocks = clocks._with(side, more)
        return clocks

    def resumed(self, now: datetime) -> "Clocks":
        """The clocks after a pause.

        The side to move gets at least a day, since it may not know that play has resumed.
        """
        return self._with(self.running, max(self.left[self.running], DAY))._replace(since=now)

    def _with(self, side: int, left: timedelta) -> "Clocks":
        return self._replace(left=(self.left[0], left) if side else (left, self.left[1]))
