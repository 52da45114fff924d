"""Moves players between groups that have not begun to play."""

from collections.abc import Mapping, Sequence

from tiltyard.core import entries
from tiltyard.core.format import Decision, Moment
from tiltyard.core.refusal import Refusal
from tiltyard.core.stage import Lineup
from tiltyard.formats.stages.rules.beginning import opening
from tiltyard.formats.stages.rules.consequences import with_consequences
from tiltyard.formats.stages.rules.facts import PartDrawn, Regrouped
from tiltyard.formats.stages.rules.stage import Part
from tiltyard.formats.stages.rules.state import StagesState


def part_with(state: StagesState, player: int) -> Part:
    """A player's part of the current stage."""
    entries.check_entered(state, player)
    if (part := state.current.part_of(player)) is None:
        raise Refusal("player.done", player=player)
    return part


def move(state: StagesState, player: int, group: str, moment: Moment) -> Decision:
    stage, home = state.current, part_with(state, player)
    if not home.group:
        raise Refusal("stages.no_groups", number=stage.number)
    if (target := stage.by_label.get(group.strip().upper())) is None:
        known = [part.group for part in stage.parts if part.group]
        raise Refusal("stages.no_group", text=group, first=known[0], last=known[-1])
    if target is home:
        return Decision()
    if len(home.lineup.players) < 3:
        raise Refusal("stages.small_group", group=home.label)
    groups = {
        home: [other for other in home.lineup.players if other != player],
        target: sorted([*target.lineup.players, player], key=stage.seeds.index),
    }
    return _regrouped(state, (player,), groups, moment)


def swap(state: StagesState, one: int, other: int, moment: Moment) -> Decision:
    if one == other:
        raise Refusal("swap.same")
    parts, swapped = [part_with(state, one), part_with(state, other)], {one: other, other: one}
    groups = {part: [swapped.get(player, player) for player in part.lineup.players] for part in parts}
    return _regrouped(state, (one, other), groups, moment)


def _regrouped(
    state: StagesState, moved: tuple[int, ...], groups: Mapping[Part, Sequence[int]], moment: Moment
) -> Decision:
    stage, drawn = state.current, []
    for part, players in groups.items():
        if part.played():
            raise Refusal("stages.group_begun", group=part.label)
        lineup = Lineup(tuple(players))
        opened = opening(state.plan_of(stage).rules, lineup, state.roster, moment, gone=stage.gone)
        drawn.append(PartDrawn(part.label, lineup, opened))
    return with_consequences(
        state, stage.number, Decision([Regrouped(stage.number, moved, tuple(drawn))]), moment
    )
