"""The forms of a timetable, which every format that has rounds offers."""

from datetime import datetime
from typing import Any

from tiltyard.core.format import RecordResult
from tiltyard.core.record import Record
from tiltyard.core.timetable import actions
from tiltyard.files.timetable_settings import read_time, settings_from
from tiltyard.screens.action_forms import ActionForm, form_for
from tiltyard.screens.fields import Fields, whole_number
from tiltyard.screens.forms import result_in
from tiltyard.screens.page import Request
from tiltyard.screens.timetable.places import Places, entry_of

_TO_THE_TIMETABLE = "timetable", dict[str, object]()


def setting_up(record: Record[Any], fields: Fields) -> actions.SetTimetable:
    """The action that the form for setting up asks for. A queue passes over the fields that it hides."""
    day, is_queue = record.overview(), fields["mode"] == "queue"
    times = {name: None if is_queue else fields[name] for name in ("start", "minutes", "breaks", "day_ends")}
    settings = settings_from(
        day.settings if day else None,
        courts=fields["courts"],
        rest=fields.text("rest") or "0",
        zone=fields.text("zone") or "UTC",
        queue=is_queue,
        now=None,
        **times,
    )
    return actions.SetTimetable(settings)


def _time(record: Record[Any], text: str | None, near: datetime | None) -> datetime | None:
    return read_time(text, Places(record).day.settings.zone, near) if text and near else None


def _new_time(record: Record[Any], fields: Fields) -> datetime | None:
    places = Places(record)
    return _time(record, fields.text("at"), places.named(fields["game"]).slot.at or places.day.settings.start)


def _since(record: Record[Any], fields: Fields) -> datetime | None:
    """A time without a day is on that of the next game."""
    day = Places(record).day
    near = next((slot.at for slot in day.games if not slot.done), None)
    return _time(record, fields.text("since"), near or day.settings.start)


def _minutes(record: Record[Any], fields: Fields) -> int:
    text = fields["minutes"].strip()
    return -whole_number(text[1:]) if text.startswith(("-", "−")) else whole_number(text.removeprefix("+"))


def _result(record: Record[Any], fields: Fields) -> Request:
    """A result that is told in a message, since the next game takes its place on the screen at once."""
    key = fields["entry"].partition(" ")[0] or fields["fixture"]
    action = result_in(entry_of(record, key).sport, fields)
    return Request(action, _TO_THE_TIMETABLE if "back" in fields else None)


def _going_back(form: ActionForm) -> ActionForm:
    """The same form, which leads to the timetable if it has the field `back`."""

    def read(record: Record[Any], fields: Fields) -> Request:
        return form.read(record, fields)._replace(then=_TO_THE_TIMETABLE if "back" in fields else None)

    return ActionForm(form.action, read)


FORMS = {
    **{action.name: _going_back(form_for(action)) for action in actions.ACTIONS},
    "set_timetable": ActionForm(
        actions.SetTimetable, lambda record, fields: Request(setting_up(record, fields), _TO_THE_TIMETABLE)
    ),
    "clear_timetable": form_for(actions.ClearTimetable, ("", {})),
    "move_game": form_for(actions.MoveGame, _TO_THE_TIMETABLE, at=_new_time),
    "shift_games": form_for(actions.ShiftGames, minutes=_minutes, since=_since),
    "result_on_court": ActionForm(RecordResult, _result),
}
