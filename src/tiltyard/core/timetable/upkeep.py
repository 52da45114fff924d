"""What the record asks of a timetable: to decide its actions, and to follow every other step."""

from collections.abc import Sequence
from datetime import datetime

from tiltyard.core.format import Decision, Fact, Format, Moment
from tiltyard.core.info import TournamentInfo
from tiltyard.core.plannable import Plannable, TimetableAction
from tiltyard.core.refusal import Refusal
from tiltyard.core.timetable import facts, plan_changes, queue
from tiltyard.core.timetable.actions import SetTimetable
from tiltyard.core.timetable.hours import Hours
from tiltyard.core.timetable.overview import Overview
from tiltyard.core.timetable.settings import MAX_GAMES, TimetableSettings
from tiltyard.core.timetable.state import Timetable, renamed, with_facts


def decide(
    action: TimetableAction, state: Format, event: TournamentInfo, day: Overview | None, moment: Moment
) -> Decision:
    if not isinstance(state, Plannable):
        raise Refusal("timetable.no_rounds")
    if isinstance(action, SetTimetable):
        return _set(action.settings, state, event, day, moment)
    if day is None:
        raise Refusal("timetable.none")
    return action.decide(day, moment)


def following(before: Overview | None, day: Overview, now: datetime, started: bool) -> Decision:
    """What a step brings about in the timetable. `before` is None after an undo."""
    if day.settings.queue:
        return Decision(queue.following(before, day, now))
    if before and before.event.round_dates != day.event.round_dates and len(day.planned) <= MAX_GAMES:
        return plan_changes.planned_afresh(day, now)
    return plan_changes.following(before, day, now, started)


def rest_over(timetable: Timetable, now: datetime) -> Decision:
    """Decide `Settle`, where the format has nothing to settle."""
    return Decision([facts.RestOver()] if timetable.call_due and timetable.call_due <= now else [])


def rebooks(given: Sequence[Fact]) -> bool:
    """Whether these facts give games new times, and so build on the timetable as it was."""
    return any(isinstance(fact, facts.Booked) and fact.bookings for fact in given)


def _set(
    settings: TimetableSettings, state: Plannable, event: TournamentInfo, day: Overview | None, moment: Moment
) -> Decision:
    settings.check()
    Hours(settings).check()
    old, fact = day.settings if day else None, facts.TimetableSet(settings)
    freed = state.free_order(moment)
    games = state.after(freed.facts).planned_games()
    if len(games) > MAX_GAMES:
        raise Refusal("timetable.too_many", count=len(games), limit=MAX_GAMES)
    timetable = with_facts(day.timetable.copy() if day else None, [fact], {})
    assert timetable is not None
    booked = Decision()
    if not (settings.queue or (old and _only_renames(old, settings))):
        if not timetable.open_courts:
            raise Refusal("timetable.last_court")
        new_start = old is None or old.start != settings.start
        booked = plan_changes.planned_afresh(
            Overview(games, timetable, event), moment.now, from_start=new_start
        )
    if settings == old and not (freed.facts or booked.facts):
        return Decision()
    return Decision([fact, *freed.facts, *booked.facts], [*freed.notices, *booked.notices])


def _only_renames(old: TimetableSettings, new: TimetableSettings) -> bool:
    names = renamed(old.courts, new.courts)
    return bool(names) and new == old._replace(courts=tuple(names.get(court, court) for court in old.courts))
