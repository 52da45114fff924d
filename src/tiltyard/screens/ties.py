"""The form that orders a tie."""

from typing import Any

from tiltyard.core.record import Record
from tiltyard.core.refusal import Refusal
from tiltyard.core.ties import OrderTie
from tiltyard.screens.action_forms import form_for
from tiltyard.screens.fields import Fields, whole_number


def _in_order(record: Record[Any], fields: Fields) -> tuple[int, ...]:
    """The tied players, sorted by the places that were typed beside their names, if there are any."""
    players = tuple(map(whole_number, fields["players"].split(",")))
    if "by_lot" in fields or f"place_{players[0]}" not in fields:
        return players
    places = {fields.needed(f"place_{player}"): player for player in players}
    if len(places) < len(players):
        raise Refusal("tie.same_place")
    return tuple(places[place] for place in sorted(places))


ORDER_TIE = form_for(OrderTie, players=_in_order)
