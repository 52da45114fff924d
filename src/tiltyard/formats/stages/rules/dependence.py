"""What each fact depends on, for undo.

An undo adds no facts, so it must never change who went on to a stage that stays. It may leave a stage due,
which the organiser can then start.
"""

from collections.abc import Hashable
from contextlib import suppress

from tiltyard.core import entries, ties
from tiltyard.core.format import Fact, Footprint
from tiltyard.formats.stages.rules import facts
from tiltyard.formats.stages.rules.state import StagesState

_SETTINGS = "the settings"


def footprint(state: StagesState, fact: Fact) -> Footprint:
    own: list[Hashable]
    match fact:
        case facts.InStage(number, label, held):
            inner = Footprint((), ())
            # The part that the fact was about may since have been taken back, or drawn in another shape.
            with suppress(LookupError):
                inner = part.state.footprint(held.fact) if (part := state.part_at(number, label)) else inner
            builds_on, changes = ([(number, label, name) for name in names] for names in inner)
            return _in_stage(
                state, number, [*builds_on, ("seats", number, label)], [*changes, ("play", number, label)]
            )
        case facts.Regrouped(number, _moved, parts):
            own = [("seats", number, part.label) for part in parts]
            played = [("play", number, part.label) for part in parts]
            return _in_stage(state, number, [*own, *played, _SETTINGS], [*own, entries.FIELD])
        case facts.Left(number):
            return _in_stage(state, number, [], [])
        case facts.ComparisonOrdered(number, order):
            own = [(number, name) for name in ties.footprint(order).changes]
            return _in_stage(state, number, own, own)
        case facts.StageBegun(number) | facts.StageTakenBack(number):
            own = [("drawn", number), ("outcome", number - 1)]
            return Footprint([*own, ("play", number - 1), ("play", number), _SETTINGS, entries.FIELD], own)
        case facts.StagesChanged():
            own = [_SETTINGS, *(("outcome", stage.number) for stage in state.stages[:-1])]
            return Footprint(own, own)
        case facts.Entered() | facts.Removed():
            return entries.footprint(fact)
        case facts.TieOrdered():
            return ties.footprint(fact)
    return Footprint([], [])


def _in_stage(
    state: StagesState, number: int, builds_on: list[Hashable], changes: list[Hashable]
) -> Footprint:
    """Once the next stage has begun, each change in this one builds on all those before it."""
    outcome = [("outcome", number)]
    return Footprint(
        [*builds_on, ("drawn", number), *outcome],
        [*changes, ("play", number), *(outcome if number < len(state.stages) else ())],
    )
