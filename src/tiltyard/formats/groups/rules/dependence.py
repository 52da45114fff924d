"""What each fact depends on, for undo.

An undo adds no facts, so it must never leave a round or a stage overdue.
"""

from collections.abc import Hashable

from tiltyard.core import entries, ties
from tiltyard.core.format import Fact, Footprint
from tiltyard.core.results import OPEN
from tiltyard.formats.groups.rules import facts
from tiltyard.formats.groups.rules.state import GroupsState

_RESULTS = "the results that a draw reads"
_DRAW = "the stages as drawn"
_QUALIFIERS = "who goes on"
_HELD_UP = "a game that was opened again, or rounds that began early"


def footprint(state: GroupsState, fact: Fact) -> Footprint:
    own: list[Hashable]
    match fact:
        case facts.ResultRecorded(number, board, players, result, was):
            stage = state.stage_of(number)
            boards = stage.boards[number][board - 1 : board] if stage else []
            staged = not stage or stage.name is not facts.StageName.ROUND_ROBIN
            own = [("board", number, board), *([_QUALIFIERS] if was and staged else [])]
            reopens = [_HELD_UP] if was and result in OPEN else []
            return Footprint(
                [*own, *(("round", number, found.group) for found in boards), _DRAW, _HELD_UP],
                [*own, *reopens, _RESULTS, *(("games", player) for player in players)],
            )
        case facts.RoundBegun(number, group=group):
            return Footprint([("round", number - 1, group), _DRAW], [("round", number, group)])
        case facts.StageDrawn() | facts.StageTakenBack():
            return Footprint([_RESULTS, _QUALIFIERS], [_DRAW, _QUALIFIERS])
        case facts.Withdrew(player):
            return Footprint([("games", player), _QUALIFIERS, _HELD_UP], [_QUALIFIERS])
        case facts.RoundRobinChanged(fields=fields) | facts.CupChanged(fields=fields):
            if "together" in fields:
                return Footprint([_QUALIFIERS, _RESULTS], [_QUALIFIERS, _HELD_UP])
            return Footprint([_QUALIFIERS], [_QUALIFIERS])
        case facts.Entered() | facts.Removed():
            return entries.footprint(fact)
        case ties.TieOrdered():
            return ties.footprint(fact)
        case facts.StartDelayed():
            return Footprint([_QUALIFIERS], [entries.FIELD])
        case facts.Seeded():
            return Footprint([entries.FIELD, _QUALIFIERS], [_QUALIFIERS])
    return Footprint([], [])
