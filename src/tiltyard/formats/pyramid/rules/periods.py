"""The periods of a ladder. They are calendar days in its time zone."""

from collections.abc import Collection
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import lru_cache

DAY = timedelta(days=1)
TO_ACCEPT = 30
REMINDER = 3
"""The days between the reminder and the end of the time to accept."""
OFFER_STANDS = 7
TO_DISPUTE = 7
BETWEEN_ENTRIES = 180
WARNING = 14
HOLIDAY = 30
"""The days of holiday that a player has in each calendar year."""
AFTER_UNDO = 7


def day_of(moment: datetime, zone: tzinfo) -> date:
    return moment.astimezone(zone).date()


@lru_cache(1024)
def midnight(day: date, zone: tzinfo) -> datetime:
    """The midnight that begins the day.

    It is in UTC, so that a change of the clocks cannot upset a comparison.
    """
    return datetime.combine(day, time(), zone).astimezone(UTC)


def day_after(day: date, days: int, stopped: Collection[date] = ()) -> date:
    """The first day after `days` whole days have followed `day`. Days in `stopped` do not count."""
    after = day + (days + 1) * DAY
    for pause in sorted(stopped):
        after += DAY * (day < pause < after)
    return after


def rematch_from(ended: date) -> date:
    years, month = divmod(ended.month + 1, 12)
    return date(ended.year + years, month + 1, 1)
