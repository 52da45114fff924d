"""Each form of a knockout as the action it asks for."""

from collections.abc import Iterable
from datetime import UTC
from typing import Any

from tiltyard.core.format import RecordResult
from tiltyard.core.record import Record
from tiltyard.core.refusal import Refusal
from tiltyard.core.scored import DetachGame, EditGame, Score, parse_score
from tiltyard.files.choices import tenths
from tiltyard.formats.brackets.options import read_deadline
from tiltyard.formats.brackets.rules import actions
from tiltyard.formats.brackets.rules.knockout import Knockout
from tiltyard.formats.brackets.rules.plan import MAX_TABLE, read_plan
from tiltyard.formats.brackets.rules.tables import Tables
from tiltyard.formats.brackets.screens.setup import (
    KNOCKOUT_CHOICES,
    TABLES_CHOICES,
    Choices,
    deadline_in,
    minute,
    zone_in,
)
from tiltyard.screens.fields import Fields
from tiltyard.screens.forms import IN_EVERY_FORMAT, WITH_ENTRIES, result_in
from tiltyard.screens.kit import Offer
from tiltyard.screens.page import Request

BEGIN = Request(actions.Start(), ("bracket", {}), quiet=True)


def before_the_plans(record: Record[Tables]) -> None:
    if not record.state.pool:
        raise Refusal("pool.empty")
    if len(record.state.entered) < 2:
        raise Refusal("players.too_few")


def _undo_too(record: Record[Any], fields: Fields) -> bool:
    """Only what was previewed: if the tournament has moved on since, it is previewed again."""
    return fields.number("previewed") == record.version


def _scores_in(record: Record[Tables], fields: Fields, players: Iterable[int]) -> tuple[Score, ...]:
    return tuple(Score(p, parse_score(fields[f"score_{p}"], record.roster[p].name)) for p in players)


def _scores(record: Record[Tables], fields: Fields) -> Request:
    state = record.state
    scores = _scores_in(
        record, fields, state.live_bracket.sittings[state.find_table(fields["table"])].players
    )
    return Request(RecordResult(fields["table"], state.write_scores(scores)))


def _edit_game(record: Record[Tables], fields: Fields) -> Request:
    """A time left as it was keeps its seconds."""
    game = record.state.find_game(fields["game"]).game
    moved = None if fields["played"] == minute(game.at) else read_deadline(fields["played"], UTC)
    edited = game._replace(at=moved or game.at, scores=_scores_in(record, fields, game.players))
    return Request(EditGame(edited, _undo_too(record, fields)))


def _ruling(record: Record[Tables], fields: Fields) -> Request:
    places = (fields.number(f"place_{place}") for place in range(1, MAX_TABLE + 1))
    order, reason = tuple(player for player in places if player), " ".join(fields["reason"].split())
    return Request(actions.Rule(fields["table"], order, reason, _undo_too(record, fields)))


def _result(record: Record[Knockout], fields: Fields) -> Request:
    action = result_in(fields)
    if (number := fields.number("back_to")) is not None:
        return Request(action, ("round", {"round": number}))
    # A screen that follows along would put the next round under the finger that ended this one.
    number = record.state.live_bracket.bracket.tables[record.state.find_game(action.fixture)[0]].round + 1
    return Request(action, ("round", {"round": number}) if "follows" in fields else None, quiet=True)


def _correct_result(record: Record[Knockout], fields: Fields) -> Request:
    asked = result_in(fields)
    return Request(actions.CorrectResult(asked.fixture, asked.result, undo_too=_undo_too(record, fields)))


def _of_both(choices: Choices) -> dict[str, Offer]:
    return {
        **IN_EVERY_FORMAT,
        **WITH_ENTRIES,
        "settings": Offer.of(
            actions.ChangeSettings,
            lambda record, f: actions.ChangeSettings(choices.read(f, record.state.settings)),
        ),
        "swap": Offer.of_numbers(actions.Swap, "player", "other"),
        "deadline": Offer(
            actions.SetDeadline,
            lambda record, f: Request(actions.SetDeadline(deadline_in(f)), zone=zone_in(f)),
        ),
        "call_off": Offer.of_numbers(actions.Cancel),
    }


OF_KNOCKOUT = {
    **_of_both(KNOCKOUT_CHOICES),
    "begin": Offer(actions.Start, lambda record, f: BEGIN),
    "result": Offer(RecordResult, _result),
    "correct_result": Offer(actions.CorrectResult, _correct_result),
}

OF_TABLES = {
    **_of_both(TABLES_CHOICES),
    "begin": Offer(
        actions.Start,
        lambda record, f: BEGIN._replace(
            action=actions.Start(read_plan(f["plan"]) if f.text("plan") else None)
        ),
    ),
    "scores": Offer(RecordResult, _scores),
    "edit_game": Offer(EditGame, _edit_game),
    "detach_game": Offer.of(DetachGame, lambda record, f: DetachGame(f["game"], _undo_too(record, f))),
    "ruling": Offer(actions.Rule, _ruling),
    "withdraw_ruling": Offer.of(
        actions.WithdrawRuling, lambda record, f: actions.WithdrawRuling(f["table"], _undo_too(record, f))
    ),
    "minimum": Offer.of(
        actions.SetMinimum, lambda record, f: actions.SetMinimum(f["table"], tenths(f.text("minimum") or 0))
    ),
    "title": Offer.of(actions.SetTitle, lambda record, f: actions.SetTitle(f["table"], f["title"])),
}
