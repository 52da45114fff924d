"""The forms of a knockout that differ from what its actions declare."""

from collections.abc import Iterable
from datetime import UTC
from typing import Any

from tiltyard.core.format import RecordResult
from tiltyard.core.record import Record
from tiltyard.core.refusal import Refusal
from tiltyard.core.scored import DetachGame, EditGame, PlayerScore, parse_score
from tiltyard.files.choices import tenths
from tiltyard.formats.brackets.options import read_deadline
from tiltyard.formats.brackets.rules import actions
from tiltyard.formats.brackets.rules.knockout import Knockout
from tiltyard.formats.brackets.rules.plan import MAX_TABLE
from tiltyard.formats.brackets.rules.rounds import find_round
from tiltyard.formats.brackets.rules.tables import Tables
from tiltyard.formats.brackets.screens.setup import (
    KNOCKOUT_SETTINGS,
    TABLES_SETTINGS,
    SettingsForm,
    deadline_in,
    minute,
    zone_in,
)
from tiltyard.screens.action_forms import ActionForm, form_for
from tiltyard.screens.fields import Fields
from tiltyard.screens.forms import result_in
from tiltyard.screens.page import Request

BEGIN = Request(actions.Start(), ("bracket", {}), quiet=True)


def before_the_plans(record: Record[Tables]) -> None:
    if not record.state.pool:
        raise Refusal("pool.empty")
    if len(record.state.entered) < 2:
        raise Refusal("players.too_few")


def _undo_too(record: Record[Any], fields: Fields) -> bool:
    """Whether later tables may be undone too. Only if the tournament is still as it was in the preview."""
    return fields.number("previewed") == record.version


def _scores_in(record: Record[Tables], fields: Fields, players: Iterable[int]) -> tuple[PlayerScore, ...]:
    return tuple(PlayerScore(p, parse_score(fields[f"score_{p}"], record.roster[p].name)) for p in players)


def _scores(record: Record[Tables], fields: Fields) -> Request:
    state = record.state
    scores = _scores_in(
        record, fields, state.live_bracket.sittings[state.find_table(fields["table"])].players
    )
    return Request(RecordResult(fields["table"], state.write_scores(scores)))


def _edit_game(record: Record[Tables], fields: Fields) -> Request:
    """The correction of a game. A time that was left as it was keeps its seconds."""
    game = record.state.find_game(fields["game"]).game
    moved = None if fields["played"] == minute(game.at) else read_deadline(fields["played"], UTC)
    edited = game._replace(at=moved or game.at, scores=_scores_in(record, fields, game.players))
    return Request(EditGame(edited, _undo_too(record, fields)))


def _result(record: Record[Knockout], fields: Fields) -> Request:
    action = result_in(record.state.sport, fields)
    if (number := fields.number("back_to")) is not None:
        return Request(action, ("round", {"round": number}))
    # A screen that follows along would put the next round under the finger that ended this one.
    # Other matches' boxes may hold typing, so with those the screen is left alone until the last match.
    state, index = record.state, record.state.find_game(action.fixture)[0]
    number, indexes = find_round(state, state.live_bracket.bracket.tables[index].round + 1)
    is_last = all(state.live_bracket.sittings[other].outcome for other in indexes if other != index)
    stays = "follows" in fields and (is_last or "fixture" not in fields)
    return Request(action, ("round", {"round": number}) if stays else None, quiet=True)


def _correct_result(record: Record[Knockout], fields: Fields) -> Request:
    asked = result_in(record.state.sport, fields)
    return Request(actions.CorrectResult(asked.fixture, asked.result, undo_too=_undo_too(record, fields)))


def _order(record: Record[Tables], fields: Fields) -> tuple[int, ...]:
    places = (fields.number(f"place_{place}") for place in range(1, MAX_TABLE + 1))
    return tuple(player for player in places if player)


def _of_both(choices: SettingsForm) -> dict[str, ActionForm]:
    return {
        "begin": form_for(actions.Start, BEGIN.then, quiet=True),
        "settings": form_for(
            actions.ChangeSettings, settings=lambda record, f: choices.read(f, record.state.settings)
        ),
        "deadline": ActionForm(
            actions.SetDeadline, lambda _, f: Request(actions.SetDeadline(deadline_in(f)), zone=zone_in(f))
        ),
    }


OF_KNOCKOUT = {
    **_of_both(KNOCKOUT_SETTINGS),
    "result": ActionForm(RecordResult, _result),
    "correct_result": ActionForm(actions.CorrectResult, _correct_result),
}

OF_TABLES = {
    **_of_both(TABLES_SETTINGS),
    "scores": ActionForm(RecordResult, _scores),
    "edit_game": ActionForm(EditGame, _edit_game),
    "detach_game": form_for(DetachGame, undo_too=_undo_too),
    "ruling": form_for(
        actions.Rule, order=_order, reason=lambda _, f: " ".join(f["reason"].split()), undo_too=_undo_too
    ),
    "withdraw_ruling": form_for(actions.WithdrawRuling, undo_too=_undo_too),
    "minimum": form_for(actions.SetMinimum, points=lambda _, f: tenths(f.text("minimum") or 0)),
}
