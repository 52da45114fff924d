"""Changes groups that have not begun to play: moves, swaps, latecomers and removals."""

from collections.abc import Mapping, Sequence

from tiltyard.core import entries
from tiltyard.core.format import Decision, Moment
from tiltyard.core.players import Roster
from tiltyard.core.refusal import Refusal
from tiltyard.core.stage import Lineup
from tiltyard.formats.stages.rules.beginning import opening
from tiltyard.formats.stages.rules.consequences import with_consequences
from tiltyard.formats.stages.rules.facts import EnteredGroups, PartDrawn, Regrouped, RemovedFromGroup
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


def remove(state: StagesState, player: int, moment: Moment) -> Decision:
    home = part_with(state, player)
    if len(home.lineup.players) < 3:
        raise Refusal("stages.small_group", group=home.label)
    others = {home: [other for other in home.lineup.players if other != player]}
    return Decision([RemovedFromGroup(1, (player,), _drawn(state, others, state.roster, moment))])


def unplayed_groups(state: StagesState) -> list[Part]:
    return [part for part in state.current.parts if part.group and not part.played()]


def admit(state: StagesState, newcomers: Roster, moment: Moment) -> Decision:
    """Put each latecomer in the group that their details name, or else the smallest that has no result."""
    groups = {part: list(part.lineup.players) for part in unplayed_groups(state)}
    if not groups:
        raise Refusal("stages.all_begun")
    for player, details in newcomers.items():
        home = state.current.by_label.get(details.group.upper()) or min(groups, key=lambda p: len(groups[p]))
        groups.setdefault(home, []).append(player)
    grown = {part: players for part, players in groups.items() if players != list(part.lineup.players)}
    drawn = _drawn(state, grown, {**state.roster, **newcomers}, moment)
    return Decision([EnteredGroups(1, tuple(newcomers), drawn)] if newcomers else [])


def _regrouped(
    state: StagesState, moved: tuple[int, ...], groups: Mapping[Part, Sequence[int]], moment: Moment
) -> Decision:
    fact = Regrouped(state.current.number, moved, _drawn(state, groups, state.roster, moment))
    return with_consequences(state, fact.stage, Decision([fact]), moment)


def _drawn(
    state: StagesState, groups: Mapping[Part, Sequence[int]], roster: Roster, moment: Moment
) -> tuple[PartDrawn, ...]:
    stage, drawn = state.current, []
    for part, players in groups.items():
        if part.played():
            raise Refusal("stages.group_begun", group=part.label)
        lineup = Lineup(tuple(players))
        opened = opening(state.plan_of(stage).rules, lineup, roster, moment, gone=stage.gone)
        drawn.append(PartDrawn(part.label, lineup, opened))
    return tuple(drawn)
