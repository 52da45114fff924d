"""Latecomers on the screens: the round that they play from, and the offer to pair them before it."""

from typing import Any, cast

from tiltyard.core.record import Change, Record
from tiltyard.formats.swiss.rules import latecomers
from tiltyard.formats.swiss.rules.tournament import Swiss
from tiltyard.screens import messages
from tiltyard.screens.page import Button, Page, Request
from tiltyard.words.translation import _

_OFFERS = ("late.can_take_bye", "late.can_meet")


def labels(state: Swiss) -> dict[int, str]:
    """The label that stands beside each latecomer's name."""
    first_rounds = {player: latecomers.first_round(state, player) for player in latecomers.latecomers(state)}
    return {
        player: _("plays from round {round}", round=number) if number else _("not paired")
        for player, number in first_rounds.items()
    }


def after_change(record: Record[Swiss], change: Change, request: Request) -> Page | None:
    """The usual message, with a button for each game that it says could still be added."""
    page = messages.after_change(record, change, request)
    buttons = [_button(record, **notice.params) for notice in change.notices if notice.code in _OFFERS]
    if page is None or not buttons:
        return page
    return page.given(offers=[*buttons, *cast("list[Button]", page.context["offers"])])


def _button(record: Record[Swiss], **fields: Any) -> Button:
    player, other = (record.roster[fields[who]].name for who in ("player", "other"))
    return _("Pair {player} with {other}", player=player, other=other), "pair_late", fields
