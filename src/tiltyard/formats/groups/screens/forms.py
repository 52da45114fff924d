"""Each form of a round robin or a cup as the action it asks for."""

from tiltyard.core.format import RecordResult
from tiltyard.core.record import Record
from tiltyard.formats.groups.rules.actions import ChangeSettings, Start
from tiltyard.formats.groups.rules.boards import find_board
from tiltyard.formats.groups.rules.tournament import InGroups
from tiltyard.formats.groups.screens.setup import Choices
from tiltyard.screens.fields import Fields
from tiltyard.screens.forms import IN_EVERY_FORMAT, WITH_ENTRIES, result_in
from tiltyard.screens.kit import Offer
from tiltyard.screens.page import Request

BEGIN = Request(Start(), ("round", {"round": 1}), quiet=True)


def _result(record: Record[InGroups], fields: Fields) -> Request:
    action = result_in(fields)
    if (number := fields.number("back_to")) is not None:
        return Request(action, ("round", {"round": number}))
    stage, board = find_board(record.state, action.fixture)
    is_last = [other for other in stage.boards[board.round] if other not in stage.results] == [board]
    # A screen that follows along would put the next round under the finger that ended this one.
    stays = ("round", {"round": board.round}) if is_last and "follows" in fields else None
    return Request(action, stays, quiet=True)


def forms_for(choices: Choices) -> dict[str, Offer]:
    return {
        **IN_EVERY_FORMAT,
        **WITH_ENTRIES,
        "result": Offer(RecordResult, _result),
        "begin": Offer(Start, lambda record, fields: BEGIN),
        "settings": Offer.of(
            ChangeSettings, lambda record, fields: ChangeSettings(choices.read(fields, record.state.settings))
        ),
    }
