"""The forms of a Swiss that differ from what its actions declare."""

from tiltyard.core.format import RecordResult
from tiltyard.core.record import Record
from tiltyard.formats.swiss.options import SWISS, requested_bye
from tiltyard.formats.swiss.rules import actions, draft_actions
from tiltyard.formats.swiss.rules.settings import Settings
from tiltyard.formats.swiss.rules.tournament import Swiss
from tiltyard.formats.swiss.screens.setup import listed_in, settings_from
from tiltyard.screens.action_forms import ActionForm, form_for
from tiltyard.screens.fields import Fields, whole_number
from tiltyard.screens.forms import result_in
from tiltyard.screens.page import Request

_LATEST_ROUND: tuple[str, dict[str, object]] = ("round", {})
_DRAFT: tuple[str, dict[str, object]] = ("draft", {})


def _result(record: Record[Swiss], fields: Fields) -> Request:
    action = result_in(record.state.sport, fields)
    if (number := fields.number("back_to")) is None:
        return Request(action, quiet=True)
    return Request(
        action, _LATEST_ROUND if number == len(record.state.rounds) else ("round", {"round": number})
    )


def _enter(record: Record[Swiss], fields: Fields) -> Request:
    listed = listed_in(Fields(fields | {"system": record.state.settings.system}, fields.attached))
    action = actions.EnterLate(tuple(listed.players), requested_bye(fields["missed"] or 0))
    return Request(action, notes=listed.notes)


def _kept_apart(record: Record[Swiss], fields: Fields) -> tuple[int, ...]:
    return fields.needed("player"), *map(whole_number, fields["others"].split(","))


def _round(record: Record[Swiss], fields: Fields) -> int:
    """The round that a form is about. It is required, so that a form from a stale page is refused."""
    return fields.needed("round")


def _draft_board(record: Record[Swiss], fields: Fields) -> Request:
    players = fields.needed("player"), fields.needed("other")
    first, second = players[::-1] if fields["side"] == "second" else players
    return Request(draft_actions.SetDraftBoard(first, second, _round(record, fields)), _DRAFT, quiet=True)


def _with_hall(record: Record[Swiss], fields: Fields) -> Settings:
    """The settings with another round length and first board. An empty field means the default."""
    given = {name: fields.number(name) for name in ("round_minutes", "first_board")}
    usual = {name: SWISS[name].value_in(SWISS.defaults) for name, value in given.items() if value is None}
    return SWISS.apply(given | usual, record.state.settings)


def _rematches(record: Record[Swiss], fields: Fields) -> bool:
    return "rematches" in fields


FORMS = {
    "result": ActionForm(RecordResult, _result),
    "pair": form_for(actions.Pair, _LATEST_ROUND, quiet=True, round=_round, allow_rematches=_rematches),
    "draft": form_for(draft_actions.MakeDraft, _DRAFT, quiet=True, round=_round, allow_rematches=_rematches),
    "draft_clear": form_for(draft_actions.ClearDraft, _DRAFT, quiet=True, round=_round),
    "draft_board": ActionForm(draft_actions.SetDraftBoard, _draft_board),
    "draft_swap": form_for(draft_actions.SwapInDraft, _DRAFT, quiet=True, round=_round),
    "draft_bye": form_for(draft_actions.GiveDraftBye, _DRAFT, quiet=True, round=_round),
    "draft_unpair": form_for(draft_actions.UnpairInDraft, _DRAFT, quiet=True, round=_round),
    "draft_discard": form_for(draft_actions.DiscardDraft, _LATEST_ROUND, quiet=True, round=_round),
    "publish": form_for(draft_actions.Publish, _LATEST_ROUND, quiet=True, round=_round),
    "take_back": form_for(actions.TakeBack, _LATEST_ROUND, round=_round, with_results=lambda _, f: True),
    "swap": form_for(actions.Swap, _LATEST_ROUND, round=_round),
    "pair_late": form_for(actions.PairLate, _LATEST_ROUND, round=_round),
    "enter": ActionForm(actions.EnterLate, _enter),
    "remove": form_for(actions.Remove, ("players", {})),
    "bye": form_for(actions.GrantBye, round=_round),
    "apart": form_for(actions.KeepApart, players=_kept_apart),
    "finish": form_for(actions.Finish, ("standings", {})),
    "hall": form_for(actions.ChangeSettings, settings=_with_hall),
    "settings": form_for(
        actions.ChangeSettings, settings=lambda record, f: settings_from(f, record.state.settings)
    ),
}
