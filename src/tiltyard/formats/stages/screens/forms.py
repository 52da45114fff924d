"""The forms of a tournament of stages that differ from what its actions declare.

A form on a part's own screen has the field `part`, and names games and rounds as that part does.
"""

from dataclasses import replace
from functools import partial

from tiltyard.core.format import Enter, RecordResult
from tiltyard.core.record import EditPlayer, Record
from tiltyard.core.refusal import Refusal
from tiltyard.formats.stages.rules import actions
from tiltyard.formats.stages.rules.kinds import KINDS
from tiltyard.formats.stages.rules.outline import preview
from tiltyard.formats.stages.rules.rounds import drawn_in
from tiltyard.formats.stages.rules.routing import stage_taking
from tiltyard.formats.stages.rules.stage import Part
from tiltyard.formats.stages.rules.tournament import Stages
from tiltyard.formats.stages.screens import settings
from tiltyard.formats.stages.screens.held import address_in, as_record, part_named
from tiltyard.formats.stages.screens.tables import screen_of
from tiltyard.screens.action_forms import ActionForm, request_from
from tiltyard.screens.fields import Fields
from tiltyard.screens.forms import result_in
from tiltyard.screens.kit import KITS, forms_of
from tiltyard.screens.page import Request


def begin(record: Record[Stages]) -> Request:
    """The start of the next stage. It leads to the stage's draw, or to its pairing if it has none."""
    state = record.state
    screen = screen_of(state.settings.stages[min(len(state.stages), len(state.settings.stages) - 1)])
    return Request(actions.Start(), ("round" if screen == "table" else screen, {}), quiet=True)


def first_pairing(record: Record[Stages]) -> Request | None:
    """What a first stage that is paired on request asks for as a tournament of its own."""
    if drawn_in(stage := record.state.current):
        return None
    kit, own = KITS[stage.kind], as_record(record, stage.main)
    request = kit.begin(own)
    return request and request._replace(notes=kit.start_notes(own))


def _begin(record: Record[Stages], fields: Fields) -> Request:
    if fields.number("stage") not in (None, len(record.state.stages) + 1):
        raise Refusal("start.already")
    return begin(record)


def _result_in(state: Stages, fields: Fields) -> tuple[Part, RecordResult]:
    """The result in a form, with the key that its game has in the whole tournament."""
    named = fields["entry"].partition(" ")[0] or fields["fixture"]
    key = part_named(state, fields["part"]).key(named) if fields["part"] else named
    part = state.locate(key)[0]
    return part, replace(result_in(part.state.sport, fields), fixture=key)


def _result(record: Record[Stages], fields: Fields) -> Request:
    state = record.state
    part, action = _result_in(state, fields)
    stage = state.stages[part.stage - 1]
    if (number := fields.number("back_to")) is not None:
        return Request(action, ("round", {"round": stage.rounds_before + number}))
    own = part.waiting_round
    # A screen that follows along would put the next round under the finger that ended this one.
    if "follows" in fields and not any(
        0 < one.waiting_round <= own for one in stage.parts if one is not part
    ):
        waiting = [part.key(fixture.key) for fixture in part.state.fixtures() if fixture.round == own]
        if waiting == [action.fixture]:
            return Request(action, ("round", {"round": stage.rounds_before + own}), quiet=True)
    return Request(action, quiet=True)


def _correct_result(record: Record[Stages], fields: Fields) -> Request:
    """A result that undoes the games in its way, but only while all is as it was in the preview."""
    action = _result_in(record.state, fields)[1]
    is_previewed = fields.number("previewed") == record.version
    return Request(actions.CorrectResult(action.fixture, action.result) if is_previewed else action)


def _move(record: Record[Stages], fields: Fields) -> Request:
    """A move to another group. Before the start it sets the player's group, as a list's column would."""
    if record.state.started:
        return request_from(actions.Move, fields)
    if (player := fields.needed("player")) not in record.state.entered:
        raise Refusal("player.unknown")
    known = [part.label for part in preview(record.state, 1, str)]
    if (group := fields["group"]) not in known:
        raise Refusal("stages.no_group", text=group, first=known[0], last=known[-1])
    return Request(EditPlayer(player, record.roster[player]._replace(group=group)))


def _swap(record: Record[Stages], fields: Fields) -> Request:
    request = request_from(actions.Swap, fields)
    if (number := fields.number("round")) is None:
        return request
    if part_named(record.state, fields["part"]).stage != len(record.state.stages) or number != drawn_in(
        record.state.current
    ):
        raise Refusal("board.stale")
    return request._replace(then=("round", {}))


def _enter(record: Record[Stages], fields: Fields) -> Request:
    """An entry. A late one is read by the first stage's format, which may ask more about it."""
    state = record.state
    if len(state.stages) != 1:
        return request_from(Enter, fields)
    return forms_of(state.current.rules.format)["enter"].read(as_record(record, state.current.main), fields)


def _of_a_stage(form: ActionForm, record: Record[Stages], fields: Fields) -> Request:
    """Read a form of a stage's own format, for the latest stage that has it."""
    state = record.state
    if (stage := stage_taking(state, form.action)) is None:
        raise Refusal("stages.not_yet")
    if fields["part"] and part_named(state, fields["part"]).stage != stage.number:
        raise Refusal("board.stale")
    request = form.read(as_record(record, stage.main), fields)
    return request._replace(then=request.then and address_in(state, stage.main, *request.then))


FORMS = {
    **{
        name: ActionForm(form.action, partial(_of_a_stage, form))
        for rules in KINDS.values()
        for name, form in forms_of(rules.format).items()
        if form.action in actions.OF_STAGES
    },
    "begin": ActionForm(actions.Start, _begin),
    "enter": ActionForm(Enter, _enter),
    "result": ActionForm(RecordResult, _result),
    "correct_result": ActionForm(actions.CorrectResult, _correct_result),
    "move": ActionForm(actions.Move, _move),
    "swap": ActionForm(actions.Swap, _swap),
    "settings": ActionForm(actions.ChangeSettings, settings.changed),
}
