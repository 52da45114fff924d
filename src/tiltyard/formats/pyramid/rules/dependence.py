"""What each fact depends on, for undo.

An undo must not leave a challenge waiting for nothing, or make the log disagree with the order.
"""

from collections.abc import Hashable

from tiltyard.core.format import Fact, Footprint
from tiltyard.formats.pyramid.rules import facts
from tiltyard.formats.pyramid.rules.challenge import DECISIVE

_ORDER = "the order"
_SETTINGS = "the settings"


def footprint(fact: Fact) -> Footprint:
    own: list[Hashable]
    match fact:
        case facts.Reminded() | facts.Seen() | facts.Unlinked():
            return Footprint([], [])
        case facts.Issued() | facts.BecameReady() | facts.Ended():
            own = [("set", fact.number), ("out", fact.challenger), ("in", fact.defender)]
            own += [_ORDER] if isinstance(fact, facts.Ended) and fact.how in DECISIVE else []
            return Footprint([*own, ("member", fact.challenger), ("member", fact.defender)], own)
        case facts.OfChallenge():
            own = [("set", fact.number), *([_ORDER] if isinstance(fact, facts.Corrected) else [])]
        case facts.Joined(players, ranked=ranked):
            own = [*(("member", player) for player in players), *([_ORDER] if ranked else [])]
        case facts.Leaving(player):
            return Footprint([("member", player), ("out", player), ("in", player)], [("member", player)])
        case facts.Moved() | facts.Placed() | facts.TookLastRank() | facts.Gone():
            own = [("member", fact.player), _ORDER]
        case facts.OfPlayer(player):
            own = [("member", player)]
        case facts.PyramidChanged():
            own = [_SETTINGS]
        case _:
            own = []
    return Footprint(own, own)
