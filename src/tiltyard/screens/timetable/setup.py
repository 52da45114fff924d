"""The form that sets a timetable up, and its preview of when the day will end."""

from datetime import datetime
from functools import partial
from typing import Any, NamedTuple

from tiltyard.core.record import Record
from tiltyard.core.refusal import TiltyardError
from tiltyard.core.timetable.overview import Overview
from tiltyard.files.details import whole_day
from tiltyard.files.timetable_settings import as_typed
from tiltyard.screens.fields import Fields
from tiltyard.screens.messages import in_words
from tiltyard.screens.page import Page
from tiltyard.screens.timetable.forms import setting_up
from tiltyard.words import figures
from tiltyard.words.courts import court_words
from tiltyard.words.refusals import sentence
from tiltyard.words.timetable import clock
from tiltyard.words.translation import _, ngettext

_USUAL = {"mode": "times", "courts": "4", "minutes": "20"}


class Preview(NamedTuple):
    """What the form's values come to, or what is wrong with them."""

    lines: list[str]
    is_refused: bool = False


def setup(record: Record[Any], params: Fields) -> Page:
    values = Fields(_USUAL)
    if day := record.overview():
        values |= {name: text for name, text in as_typed(day.settings).items() if text}
        values |= {"mode": "queue" if day.settings.queue else "times"}
        values["start"] = values["start"].replace(" ", "T")
    context = {"values": values, "first_day": whole_day(record.event.start_date), "is_set": bool(day)}
    return Page("timetable/setup.html", court_words(record.state.sport).title, context)


def preview(record: Record[Any], params: Fields) -> Page:
    """The preview alone, which the form's script asks for. Planning is work, so it waits to be called."""
    return Page("timetable/preview.html", "", {"preview": partial(_planned, record, params)})


def _planned(record: Record[Any], fields: Fields, now: datetime) -> Preview:
    try:
        change = record.decide(setting_up(record, fields), now, "")
    except TiltyardError as error:
        return Preview([in_words(error, record)], True)
    day = record.overview_after(change)
    assert day
    return Preview([_outcome(day), *(sentence(notice, record.roster) for notice in change.notices)])


def _outcome(day: Overview) -> str:
    if not (count := sum(not slot.done for slot in day.games)):
        return _("There is no game to plan yet.")
    if day.settings.start is None or day.ends is None:
        return ngettext("{count} game will be called.", "{count} games will be called in turn.", count)
    is_one_day = day.ends.date() == day.settings.start.date()
    return ngettext(
        "{count} game. Play ends at {time}.",
        "{count} games. Play ends at {time}.",
        count,
        time=clock(day.ends) if is_one_day else figures.day_and_time(day.ends),
    )
