"""What each fact depends on, so that undo can name the later steps in its way."""

from collections.abc import Hashable

from tiltyard.core.format import Fact, Footprint
from tiltyard.formats.swiss.rules import facts
from tiltyard.formats.swiss.rules.round import BYE_BOARD

_PAIRING = "whatever the next pairing reads"


def footprint(fact: Fact) -> Footprint:
    entries: list[Hashable] = [("entry", player) for player in facts.players_in(fact)]
    own: list[Hashable]
    match fact:
        case facts.ResultRecorded(number, board):
            own = [("board", number, board)]
            return Footprint([*own, ("round", number)], [*own, ("boards", number), _PAIRING])
        case facts.Swapped(number, _, boards):
            own = [("board", number, board) for board in boards]
            return Footprint([*own, ("round", number)], [*own, ("boards", number), _PAIRING])
        case facts.BoardAdded(number, board, players, had_bye):
            own = [("board", number, board), *(("bye", number, player) for player in players)]
            own += [("board", number, BYE_BOARD)] if had_bye else []
            # Boards are numbered without a gap, so each added one builds on the one added before it.
            own.append(("added boards", number))
            present = [("presence", player) for player in players]
            return Footprint(
                [*own, *entries, *present, ("round", number)], [*own, ("boards", number), _PAIRING]
            )
        case facts.RoundPaired(number):
            byes = [("byes", earlier) for earlier in range(1, number + 1)]
            return Footprint([_PAIRING, *byes], [("round", number), _PAIRING])
        case facts.Renumbered(number):
            # Later facts name the boards by their new numbers.
            return Footprint([("round", number), ("boards", number)], [("round", number), ("boards", number)])
        case facts.ClockStarted(number) | facts.ClockStopped(number):
            return Footprint([("round", number)], [])
        case facts.BoardFixed(player):
            own = [("fixed board", player)]
            return Footprint([*own, *entries], own)
        case facts.RoundTakenBack(number):
            return Footprint([("round", number), ("boards", number)], [("round", number), _PAIRING])
        case facts.ByeGranted(number, players):
            own = [("bye", number, player) for player in players]
            return Footprint([*own, *entries, ("round", number)], [*own, ("byes", number)])
        case facts.Entered():
            return Footprint([], [*entries, _PAIRING])
        case facts.Withdrew(player) | facts.Returned(player):
            own = [("presence", player)]
        case facts.KeptApart(players, number) | facts.BanLifted(players, number):
            own = [("ban", frozenset(players))]
            entries.append(("round", number - 1))
        case facts.PointsAdjusted(round=number):
            own = []
            entries.append(("round", number))
        case facts.RoundsPlanned() | facts.SettingsChanged():
            own = [type(fact).__name__]
        case facts.Removed() | facts.Numbered() | facts.Accelerated():
            own = []
        case _:
            return Footprint([], [])
    return Footprint([*own, *entries], [*own, _PAIRING])
