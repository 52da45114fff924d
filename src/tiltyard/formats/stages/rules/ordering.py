"""The ties that the organiser can order: within a part, across groups, and in the final ranking."""

from collections.abc import Collection

from tiltyard.core.format import Decision, Moment
from tiltyard.core.ties import TieOrdered
from tiltyard.formats.stages.rules.consequences import with_consequences
from tiltyard.formats.stages.rules.facts import ComparisonOrdered
from tiltyard.formats.stages.rules.onward import qualification
from tiltyard.formats.stages.rules.stage import Part
from tiltyard.formats.stages.rules.state import StagesState


def ties_in_stage(state: StagesState) -> list[tuple[int, ...]]:
    """The ties of a current stage that is not the last. Those that hold up the next one come first."""
    found = qualification(state, state.current)
    within = (tie for part in state.current.parts if part.finished for tie in part.state.ties())
    return list(dict.fromkeys([*(tie.players for tie in found.ties), *found.across, *within]))


def _part_with_all(state: StagesState, players: Collection[int]) -> Part | None:
    parts = state.current.parts_of(players)
    return parts[0] if len(parts) == 1 else None


def order_of(state: StagesState, tie: Collection[int]) -> tuple[int, ...] | None:
    if state.in_last_stage or not state.started:
        return state.tie_orders.order_of(tie)
    part = _part_with_all(state, tie)
    order: tuple[int, ...] | None = (part.state if part else state.current.tie_orders).order_of(tie)
    return order


def ordered(state: StagesState, decision: Decision, moment: Moment) -> Decision:
    """The decision of `OrderTie`, with its fact handed to the table in which the players are level."""
    if state.in_last_stage or not decision.facts:
        return decision
    order, number = decision.facts[0], state.current.number
    assert isinstance(order, TieOrdered)
    part = _part_with_all(state, order.players)
    made = part.wrapped([order]) if part else [ComparisonOrdered(number, order)]
    return with_consequences(state, number, Decision(made), moment)
