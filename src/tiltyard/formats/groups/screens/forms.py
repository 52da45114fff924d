"""The forms of a round robin or a cup that differ from what its actions declare."""

from tiltyard.core.format import RecordResult
from tiltyard.core.record import Record
from tiltyard.formats.groups.rules.actions import ChangeSettings, Start
from tiltyard.formats.groups.rules.boards import find_board
from tiltyard.formats.groups.rules.tournament import InGroups
from tiltyard.formats.groups.screens.setup import SettingsForm
from tiltyard.screens.action_forms import ActionForm, form_for
from tiltyard.screens.fields import Fields
from tiltyard.screens.forms import result_in
from tiltyard.screens.page import Request

BEGIN = Request(Start(), ("round", {"round": 1}), quiet=True)


def _result(record: Record[InGroups], fields: Fields) -> Request:
    action = result_in(record.state.sport, fields)
    if (number := fields.number("back_to")) is not None:
        return Request(action, ("round", {"round": number}))
    stage, board = find_board(record.state, action.fixture)
    is_last = [other for other in stage.boards[board.round] if other not in stage.results] == [board]
    # A screen that follows along would put the next round under the finger that ended this one.
    stays = ("round", {"round": board.round}) if is_last and "follows" in fields else None
    return Request(action, stays, quiet=True)


def forms_for(choices: SettingsForm) -> dict[str, ActionForm]:
    return {
        "result": ActionForm(RecordResult, _result),
        "begin": form_for(Start, BEGIN.then, quiet=True),
        "settings": form_for(
            ChangeSettings, settings=lambda record, f: choices.read(f, record.state.settings)
        ),
    }
