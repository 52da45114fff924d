"""The forms of a Swiss that differ from what its actions declare."""

from tiltyard.core.format import RecordResult
from tiltyard.core.record import Record
from tiltyard.formats.swiss.options import requested_bye
from tiltyard.formats.swiss.rules import actions
from tiltyard.formats.swiss.rules.tournament import Swiss
from tiltyard.formats.swiss.screens.setup import listed_in, settings_from
from tiltyard.screens.action_forms import ActionForm, form_for
from tiltyard.screens.fields import Fields, whole_number
from tiltyard.screens.forms import result_in
from tiltyard.screens.page import Request

_LATEST_ROUND: tuple[str, dict[str, object]] = ("round", {})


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


FORMS = {
    "result": ActionForm(RecordResult, _result),
    "pair": form_for(
        actions.Pair, _LATEST_ROUND, quiet=True, round=_round, allow_rematches=lambda _, f: "rematches" in f
    ),
    "take_back": form_for(actions.TakeBack, _LATEST_ROUND, round=_round, with_results=lambda _, f: True),
    "swap": form_for(actions.Swap, _LATEST_ROUND, round=_round),
    "pair_late": form_for(actions.PairLate, _LATEST_ROUND, round=_round),
    "enter": ActionForm(actions.EnterLate, _enter),
    "remove": form_for(actions.Remove, ("players", {})),
    "bye": form_for(actions.GrantBye, round=_round),
    "apart": form_for(actions.KeepApart, players=_kept_apart),
    "finish": form_for(actions.Finish, ("standings", {})),
    "settings": form_for(
        actions.ChangeSettings, settings=lambda record, f: settings_from(f, record.state.settings)
    ),
}
