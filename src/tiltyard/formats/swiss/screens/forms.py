"""Each form of a Swiss as the action it asks for. Players are named by their ids."""

from tiltyard.core.format import RecordResult
from tiltyard.core.record import Record
from tiltyard.files.choices import tenths
from tiltyard.formats.swiss.options import requested_bye
from tiltyard.formats.swiss.rules import actions
from tiltyard.formats.swiss.rules.tournament import Swiss
from tiltyard.formats.swiss.screens.setup import listed_in, settings_from
from tiltyard.screens.fields import Fields
from tiltyard.screens.forms import IN_EVERY_FORMAT, result_in
from tiltyard.screens.kit import Offer
from tiltyard.screens.page import Request

_LATEST_ROUND: tuple[str, dict[str, object]] = ("round", {})


def _result(record: Record[Swiss], fields: Fields) -> Request:
    action = result_in(fields)
    if (number := fields.number("back_to")) is None:
        return Request(action, quiet=True)
    return Request(
        action, _LATEST_ROUND if number == len(record.state.rounds) else ("round", {"round": number})
    )


def _enter(record: Record[Swiss], fields: Fields) -> Request:
    listed = listed_in(Fields(fields | {"system": record.state.settings.system}, fields.attached))
    action = actions.EnterLate(tuple(listed.players), requested_bye(fields["missed"] or 0))
    return Request(action, notes=listed.notes)


def _swap(record: Record[Swiss], fields: Fields) -> Request:
    return Request(actions.Swap(*map(fields.needed, ("player", "other", "round"))), _LATEST_ROUND)


def _pair_late(record: Record[Swiss], fields: Fields) -> Request:
    return Request(actions.PairLate(*map(fields.needed, ("player", "other", "round"))), _LATEST_ROUND)


def _settings(record: Record[Swiss], fields: Fields) -> Request:
    return Request(actions.ChangeSettings(settings_from(fields, record.state.settings)))


def _bye(record: Record[Swiss], fields: Fields) -> Request:
    worth = requested_bye(fields["worth"]) if fields["worth"] else None
    return Request(actions.GrantBye(fields.needed("player"), worth, fields.needed("round")))


def _apart(record: Record[Swiss], fields: Fields) -> Request:
    others = [Fields({"other": other}).needed("other") for other in fields["others"].split(",")]
    return Request(actions.KeepApart((fields.needed("player"), *others), apart="lift" not in fields))


ACTIONS = {
    **IN_EVERY_FORMAT,
    "result": Offer(RecordResult, _result),
    "pair": Offer(
        actions.Pair,
        lambda record, f: Request(
            actions.Pair("rematches" in f, f.needed("round")), _LATEST_ROUND, quiet=True
        ),
    ),
    "take_back": Offer(
        actions.TakeBack, lambda record, f: Request(actions.TakeBack(True, f.needed("round")), _LATEST_ROUND)
    ),
    "swap": Offer(actions.Swap, _swap),
    "pair_late": Offer(actions.PairLate, _pair_late),
    "enter": Offer(actions.EnterLate, _enter),
    "withdraw": Offer.of_numbers(actions.Withdraw, "player"),
    "return": Offer.of_numbers(actions.Return, "player"),
    "remove": Offer(
        actions.Remove, lambda record, f: Request(actions.Remove(f.needed("player")), ("players", {}))
    ),
    "bye": Offer(actions.GrantBye, _bye),
    "penalty": Offer(
        actions.Penalise, lambda record, f: Request(actions.Penalise(f.needed("player"), tenths(f["points"])))
    ),
    "apart": Offer(actions.KeepApart, _apart),
    "rounds": Offer.of_numbers(actions.PlanRounds, "rounds"),
    "finish": Offer(actions.Finish, lambda record, f: Request(actions.Finish(), ("standings", {}))),
    "settings": Offer(actions.ChangeSettings, _settings),
}
