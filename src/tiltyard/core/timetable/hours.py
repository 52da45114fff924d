"""The hours of play. Planning counts in minutes since 1970, so summer time changes no game's length."""

from datetime import UTC, date, datetime, time, timedelta

from tiltyard.core.refusal import Refusal
from tiltyard.core.timetable.settings import MINUTES_IN_DAY, Break, TimetableSettings

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MINUTE, _DAY = timedelta(minutes=1), timedelta(days=1)
_MOST_JUMPS = 1000


def minute_of(moment: datetime) -> int:
    return (moment - _EPOCH) // _MINUTE


def moment_at(minute: int) -> datetime:
    return _EPOCH + minute * _MINUTE


class Hours:
    """When games may be played. Breaks and the end of the day follow the clock on the wall."""

    def __init__(self, settings: TimetableSettings, *, nights: bool = True) -> None:
        """Without `nights`, a day may run past its end."""
        self._settings = settings
        self._daily = [pause for pause in settings.breaks if pause.day is None]
        if nights and settings.start and settings.day_ends is not None:
            start = settings.start.astimezone(settings.zone)
            self._daily.append(Break(settings.day_ends, 60 * start.hour + start.minute))
        self._dated = [self._span(pause, pause.day) for pause in settings.breaks if pause.day]
        self._by_day: dict[date, list[tuple[int, int]]] = {}

    def check(self) -> None:
        """Refuse hours that leave no room for a game."""
        if start := self._settings.start:
            self.first_from(max([minute_of(start), *(end for _begin, end in self._dated)]) + MINUTES_IN_DAY)

    def first_from(self, minute: int) -> int:
        """The first minute, from this one on, at which a whole game fits."""
        if not (self._daily or self._dated):
            return minute
        for _jump in range(_MOST_JUMPS):
            over = minute + self._settings.minutes
            ends = [end for begin, end in self._breaks_near(minute) if begin < over and minute < end]
            if not ends:
                return minute
            minute = max(ends)
        raise Refusal("timetable.no_room")

    def _breaks_near(self, minute: int) -> list[tuple[int, int]]:
        day = moment_at(minute).astimezone(self._settings.zone).date()
        if day not in self._by_day:
            days = (day - _DAY, day, day + _DAY)
            self._by_day[day] = self._dated + [
                self._span(pause, one) for one in days for pause in self._daily
            ]
        return self._by_day[day]

    def _span(self, pause: Break, day: date) -> tuple[int, int]:
        last_day = pause.last_day or (day + _DAY if pause.end <= pause.begin else day)
        return self._on_the_wall(day, pause.begin), self._on_the_wall(last_day, pause.end)

    def _on_the_wall(self, day: date, minutes: int) -> int:
        return minute_of(datetime.combine(day, time(*divmod(minutes, 60)), self._settings.zone))
