"""Each form of a pyramid as the action it asks for."""

from collections.abc import Callable
from typing import Any

from tiltyard.core.format import Action, Enter, Leave, RecordResult
from tiltyard.core.record import Record
from tiltyard.core.refusal import Refusal
from tiltyard.files.details import whole_day
from tiltyard.formats.pyramid.rules import actions
from tiltyard.formats.pyramid.rules.challenge import Terms
from tiltyard.formats.pyramid.rules.tournament import Pyramid
from tiltyard.formats.pyramid.screens.setup import settings_in
from tiltyard.screens.fields import Fields
from tiltyard.screens.forms import IN_EVERY_FORMAT, result_in
from tiltyard.screens.kit import Offer
from tiltyard.screens.lists import listed_in
from tiltyard.screens.page import Request

HOME: tuple[str, dict[str, object]] = ("pyramid", {})


def _challenge(record: Record[Pyramid], fields: Fields) -> Request:
    days = fields.number("days")
    terms = Terms("rated" in fields, Terms().days if days is None else days, "elsewhere" in fields)
    players = fields.needed("player"), fields.needed("defender")
    action = actions.Issue(*players, terms, whole_day(fields["on"]), "accepted" in fields)
    return Request(action, HOME if "own" in fields else ("challenges", {}))


def _result(record: Record[Pyramid], fields: Fields) -> Request:
    typed, day = result_in(fields), whole_day(fields["on"])
    given = typed.fixture, typed.result, fields["link"].strip()
    return Request(actions.RecordEarlier(*given, day) if day else RecordResult(*given), _back(fields))


def _back(fields: Fields) -> tuple[str, dict[str, object]] | None:
    """From the preview of a correction."""
    return ("set", {"number": fields.needed("back_to")}) if "back_to" in fields else None


def _enter(record: Record[Pyramid], fields: Fields) -> Request:
    listed = listed_in(fields)
    kind = actions.Introduce if fields["way"] == "newcomer" else Enter
    return Request(kind(tuple(listed.players)), notes=listed.notes)


def _redate(fields: Fields) -> actions.Redate:
    if (day := whole_day(fields["on"])) is None:
        raise Refusal("date.unreadable", text=fields["on"])
    return actions.Redate(fields.needed("number"), day)


def _plain(kind: type[Action], read: Callable[[Fields], Any]) -> Offer:
    return Offer(kind, lambda record, fields: Request(read(fields), _back(fields)))


def _of(kind: Any, *names: str) -> Offer:
    """For an action that is made of whole numbers alone."""
    return _plain(kind, lambda fields: kind(*map(fields.needed, names)))


def ruling_in(fields: Fields) -> actions.Rule:
    return actions.Rule(fields.needed("number"), fields.number("loser"))


FORMS = {
    **IN_EVERY_FORMAT,
    "challenge": Offer(actions.Issue, _challenge),
    "accept": _plain(
        actions.Accept, lambda f: actions.Accept(f.needed("number"), "rating" in f, "pace" in f, "place" in f)
    ),
    "decline": _of(actions.Decline, "number"),
    "withdraw_challenge": _of(actions.Withdraw, "number"),
    "give_up": _of(actions.GiveUp, "player", "number"),
    "result": Offer(RecordResult, _result),
    "rule_on_set": _plain(actions.Rule, ruling_in),
    "redate": _plain(actions.Redate, _redate),
    "enter": Offer(Enter, _enter),
    "last_rank": _of(actions.TakeLastRank, "player"),
    "rank": _of(actions.Place, "player", "rank"),
    "holiday": _of(actions.GoAway, "player", "days"),
    "come_back": _of(actions.ComeBack, "player"),
    "leave_later": _plain(
        actions.LeaveLater, lambda f: actions.LeaveLater(f.needed("player"), "stay" not in f)
    ),
    "withdraw": Offer(Leave, lambda record, fields: Request(Leave(fields.needed("player")), HOME)),
    "settings": Offer.of(
        actions.ChangeSettings,
        lambda record, fields: actions.ChangeSettings(settings_in(fields, record.state.settings)),
    ),
}
