"""The forms of a pyramid that differ from what its actions declare."""

from tiltyard.core.format import Action, Enter, Leave, RecordResult
from tiltyard.core.record import Record
from tiltyard.files.details import whole_day
from tiltyard.formats.pyramid import options
from tiltyard.formats.pyramid.rules import actions
from tiltyard.formats.pyramid.rules.challenge import Terms
from tiltyard.formats.pyramid.rules.sets import find_game, game_of
from tiltyard.formats.pyramid.rules.tournament import Pyramid
from tiltyard.screens.action_forms import ActionForm, form_for, request_from
from tiltyard.screens.fields import Fields
from tiltyard.screens.forms import result_in
from tiltyard.screens.options import settings_in
from tiltyard.screens.page import Request

HOME: tuple[str, dict[str, object]] = ("pyramid", {})


def _challenge(record: Record[Pyramid], fields: Fields) -> Request:
    days = fields.number("days")
    terms = Terms("rated" in fields, Terms().days if days is None else days, "elsewhere" in fields)
    then = HOME if "own" in fields else ("challenges", {})
    return request_from(actions.Issue, fields, terms=terms)._replace(then=then)


def _result(record: Record[Pyramid], fields: Fields) -> Request:
    typed, day = result_in(record.state.sport, fields), whole_day(fields["on"])
    if "preview" in fields and typed.result:
        return _preview(record.state, typed.fixture, typed.result)
    given = typed.fixture, typed.result, fields["link"].strip()
    return Request(actions.RecordEarlier(*given, day) if day else RecordResult(*given), _back(fields))


def _preview(state: Pyramid, fixture: str, typed: str) -> Request:
    """The way from a finished set's score boxes to the preview of the correction. It changes nothing yet."""
    challenge, game = find_game(state, fixture)
    asked = {"number": challenge.number, "entry": f"{fixture} {state.read_score(typed)}"}
    return Request(RecordResult(fixture, game_of(challenge, game).result), ("correction", asked), quiet=True)


def _back(fields: Fields) -> tuple[str, dict[str, object]] | None:
    """The set's screen, if the form came from the preview of a correction."""
    return ("set", {"number": fields.needed("back_to")}) if "back_to" in fields else None


def _enter(record: Record[Pyramid], fields: Fields) -> Request:
    return request_from(actions.Introduce if fields["way"] == "newcomer" else Enter, fields)


def ruling_in(fields: Fields) -> Action:
    return request_from(actions.Rule, fields).action


FORMS = {
    "challenge": ActionForm(actions.Issue, _challenge),
    "result": ActionForm(RecordResult, _result),
    "rule_on_set": ActionForm(actions.Rule, lambda _, f: Request(ruling_in(f), _back(f))),
    "enter": ActionForm(Enter, _enter),
    "leave_later": form_for(actions.LeaveLater, wanted=lambda _, f: "stay" not in f),
    "withdraw": form_for(Leave, HOME),
    "settings": form_for(
        actions.ChangeSettings,
        settings=lambda record, f: settings_in(options.PYRAMID, f, record.state.settings),
    ),
}
