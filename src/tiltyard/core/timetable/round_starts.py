"""The event's round dates, as the earliest times of their rounds' games."""

from collections.abc import Sequence
from datetime import datetime

from tiltyard.core.info import TournamentInfo
from tiltyard.core.planned_games import PlannedGame
from tiltyard.core.round_times import RoundStart, round_start
from tiltyard.core.timetable.settings import YEARS, TimetableSettings


def with_round_starts(
    games: Sequence[PlannedGame], event: TournamentInfo, settings: TimetableSettings
) -> Sequence[PlannedGame]:
    if settings.start is None or not event.round_dates:
        return games
    first = settings.start.astimezone(settings.zone)
    starts = {n: _moment(round_start(event, n), first) for n in range(1, len(event.round_dates) + 1)}
    return [game._replace(not_before=starts.get(game.fixture.round)) for game in games]


def _moment(start: RoundStart, first: datetime) -> datetime | None:
    """A round's start. The day or the time that it lacks is that of the timetable's own start."""
    try:
        moment = datetime.fromisoformat(f"{start.day or first.date()}T{start.time or f'{first:%H:%M}'}")
    except ValueError:  # an imported date that could mean two days
        return None
    return moment.replace(tzinfo=first.tzinfo) if any(start) and moment.year in YEARS else None
