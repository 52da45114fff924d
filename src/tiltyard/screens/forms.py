"""The forms that every format has, and the actions that they ask for."""

from typing import Any, cast

from tiltyard.core.format import Enter, Leave, RecordResult
from tiltyard.core.record import EditEvent, EditPlayer, Record, Undo
from tiltyard.core.refusal import Refusal
from tiltyard.core.sports.sport import Sport
from tiltyard.files.details import EventDetails, PlayerDetails, event_with, with_details
from tiltyard.screens.action_forms import ActionForm, form_for
from tiltyard.screens.fields import Fields
from tiltyard.screens.page import Request
from tiltyard.screens.score_forms import has_boxes, score_in

_TEXT_DETAILS = ("name", "club", "category", "group", "title", "federation", "fide_id", "birth_date", "sex")


def result_in(sport: Sport, fields: Fields) -> RecordResult:
    """The result that a button sent, or else the score in the form's boxes.

    A button carries the fixture too, so that a whole round of buttons is one form.
    """
    if "entry" not in fields and has_boxes(fields):
        return RecordResult(fields["fixture"], score_in(sport, fields))
    fixture, _space, result = fields["entry"].partition(" ")
    return RecordResult(fixture, result or None)


def _edit_player(record: Record[Any], fields: Fields) -> Request:
    if (player := fields.needed("player")) not in record.state.entrants():
        raise Refusal("player.unknown")
    # A row of the players' table sends only some of the details. The others stay as they are.
    details = cast(PlayerDetails, {key: fields[key] for key in _TEXT_DETAILS if key in fields})
    if "person-1" in fields:
        people = [name for name in (fields["person-1"], fields["person-2"]) if name.strip()]
        details["people"] = people if len(people) > 1 else []
        if len(people) == 1 and details.get("name") == record.roster[player].name:
            details["name"] = people[0]
    elif fields["partner"].strip():
        details["partner"] = fields["partner"]
    # The form sends a site's rating back with the other details, which does not make it the organiser's.
    changed = "rating" in fields and fields.number("rating") != record.roster[player].rating
    if changed or "official" in fields:
        details["rating"] = fields.number("rating")
    if "games" in fields:
        details["games"] = fields.number("games")
    return Request(EditPlayer(player, with_details(record.roster[player], details)))


def _edit_event(record: Record[Any], fields: Fields) -> Request:
    details = EventDetails(
        name=fields["name"],
        place=fields["place"],
        federation=fields["federation"],
        start_date=fields["start_date"],
        end_date=fields["end_date"],
        round_dates=fields["round_dates"].rstrip().splitlines(),
        chief_arbiter=fields["chief_arbiter"],
        deputy_arbiters=fields.lines("deputy_arbiters"),
        time_control=fields["time_control"],
    )
    return Request(EditEvent(event_with(record.event, details)))


def _remove(record: Record[Any], fields: Fields) -> Request:
    if record.state.started:  # from a stale page, which promised no forfeits
        raise Refusal("start.already")
    return Request(Leave(fields.needed("player")), ("players", {}))


def _result(record: Record[Any], fields: Fields) -> Request:
    return Request(result_in(record.state.sport, fields), quiet=True)


IN_EVERY_FORMAT = {
    "undo": form_for(Undo, step=lambda record, fields: fields.needed("step")),
    "edit_player": ActionForm(EditPlayer, _edit_player),
    "edit_event": ActionForm(EditEvent, _edit_event),
    "enter": form_for(Enter),
    "withdraw": form_for(Leave),
    "result": ActionForm(RecordResult, _result),
}

BEFORE_THE_START = {"remove": ActionForm(Leave, _remove)}
"""The forms of a format that has a start."""
