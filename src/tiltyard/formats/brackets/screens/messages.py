"""The messages after a knockout's form, including the offer to undo the games that block a correction."""

from typing import Any

from tiltyard.core.record import Change, Record, Step
from tiltyard.core.refusal import Refusal, TiltyardError
from tiltyard.formats.brackets.rules import facts
from tiltyard.formats.brackets.screens.setup import minute
from tiltyard.formats.brackets.words.table_names import naming_tables
from tiltyard.formats.brackets.words.tables import to_be_undone
from tiltyard.screens import messages
from tiltyard.screens.page import Page, Request, message
from tiltyard.words.figures import keeping_time
from tiltyard.words.history import describe_step
from tiltyard.words.translation import _


def describe(record: Record[Any], step: Step) -> str:
    with naming_tables(record.state):
        return describe_step(step, record.roster, record.state.sport)


def after_change(record: Record[Any], change: Change, request: Request) -> Page | None:
    with keeping_time(request.zone), naming_tables(record.state):
        told = messages.after_change(record, change, request)
    return told.given(offers=()) if told and record.state.cancelled else told


def after_refusal(record: Record[Any] | None, error: TiltyardError) -> Page:
    if record is None:
        return messages.after_refusal(record, error)
    with naming_tables(record.state):
        if not isinstance(error, Refusal) or error.code != "bracket.in_the_way":
            return messages.after_refusal(record, error)
        lines = [messages.in_words(error, record), *to_be_undone(record.state, error)]
    if not (again := _again(record, error.params["fact"])):
        return message("problem", lines)
    return message(
        "problem", lines, [(_("Undo these too"), again[0], {**again[1], "previewed": record.version})]
    )


def _again(record: Record[Any], fact: object) -> tuple[str, dict[str, object]] | None:
    """The name and the fields of the form that would ask for this fact again."""
    state = record.state
    match fact:
        case facts.GameEdited(game=game):
            scores = {f"score_{player}": f"{score:f}" for player, score in game.scores}
            return "edit_game", {"game": game.id, "played": minute(game.at), **scores}
        case facts.GameDetached(game=game):
            return "detach_game", {"game": game.id}
        case facts.Ruled(table=table, order=order, reason=reason):
            places = {f"place_{place}": player for place, player in enumerate(order, 1)}
            return "ruling", {"table": table, "reason": reason, **places}
        case facts.RulingWithdrawn(table=table):
            return "withdraw_ruling", {"table": table}
        case facts.ResultEntered(table=table, game=number, result=result):
            key = state.games_at(state.live_bracket.indexes[table])[number - 1].fixture.key
            return "correct_result", {"entry": f"{key} {result or ''}".strip()}
    return None
