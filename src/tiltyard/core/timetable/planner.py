"""The planner, which gives games their courts and times around those that have one already.

It makes many attempts at each phase and keeps the best. Its effort is counted and not timed, so that every
computer finds the same plan.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle, groupby, islice
from random import Random

from tiltyard.core.planned_games import PlannedGame
from tiltyard.core.timetable.attempt import Attempt, Ground, Running
from tiltyard.core.timetable.hours import Hours
from tiltyard.core.timetable.occupancy import Occupancy, Place
from tiltyard.core.timetable.state import Timetable
from tiltyard.core.timetable.workload import Workload

_EFFORT = 60_000
"""How many times games are weighed in all, before no further attempt is begun."""
_MOST_ATTEMPTS, _FEW_ATTEMPTS = 400, 12


def plan(
    games: Sequence[PlannedGame], timetable: Timetable, fixed: Mapping[str, Place], begin: int
) -> dict[str, Place]:
    """A place, at `begin` or later, for each game that has no result and is not `fixed`."""
    settings, hours = timetable.settings, Hours(timetable.settings)
    places, taken = dict(fixed), Occupancy(settings)
    for game in games:
        if game.name in fixed:
            taken.add(fixed[game.name], game.occupants)
    waits = {0, settings.rest, settings.minutes}
    freed = sorted({place.minute + settings.minutes + wait for place in fixed.values() for wait in waits})
    to_plan = sum(not game.done and game.name not in fixed for game in games)
    for _phase, those in groupby(games, key=lambda game: game.phase):
        phase = list(those)
        if (work := Workload(phase, fixed, settings)).games:
            ground = Ground(timetable.open_courts, hours, begin, taken, [at for at in freed if at > begin])
            places |= _best(work, ground, _EFFORT * len(work.games) // to_plan).places
        starts = [places[game.name].minute for game in phase if game.name in places]
        begin = max([begin, *(minute + settings.minutes + settings.rest for minute in starts)])
    return {name: place for name, place in places.items() if name not in fixed}


def _best(work: Workload, ground: Ground, effort: int) -> Attempt:
    """The shortest plan, or one up to a tenth above the least time if nobody plays twice running in it."""
    least = work.least_minutes(len(ground.courts), work.rest)
    least_rested = work.least_minutes(len(ground.courts), max(work.rest, work.length))
    allowed = least + least // 10

    def merit(attempt: Attempt) -> tuple[bool, int, int, int]:
        return bool(attempt.twice or attempt.minutes > allowed), attempt.end, attempt.twice, attempt.hurried

    best = Attempt(work, ground, Running.LAST_RESORT, None)
    effort -= best.effort
    for count, (running, rng) in enumerate(_ways(least_rested <= allowed)):
        shortest = best.minutes <= (least if best.twice else max(least, least_rested))
        if shortest and not (best.twice or best.hurried):
            break
        hopeless = not best.twice or least_rested > allowed
        if count >= _FEW_ATTEMPTS and ((shortest and hopeless) or max(work.loads.values(), default=0) < 2):
            break
        if count and effort < 0:
            break
        attempt = Attempt(work, ground, running, rng)
        best, effort = min(best, attempt, key=merit), effort - attempt.effort
    return best


def _ways(rested_may_fit: bool) -> Iterator[tuple[Running, Random | None]]:
    ways = [Running.ALLOWED, Running.LAST_RESORT, *[Running.NEVER] * rested_may_fit]
    yield from ((running, None) for running in ways if running is not Running.LAST_RESORT)
    rng = Random(0)
    yield from ((running, rng) for running in islice(cycle(reversed(ways)), _MOST_ATTEMPTS))
