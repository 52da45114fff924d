"""The one ranking of a tournament of stages."""

from collections.abc import Collection, Mapping
from typing import Any

from tiltyard.core.scored import places
from tiltyard.core.standings.ranking import Standing
from tiltyard.formats.stages.rules.final_ranking import by_record, final_ranking
from tiltyard.formats.stages.rules.onward import finished_games, scoring_of
from tiltyard.formats.stages.rules.stage import Stage
from tiltyard.formats.stages.rules.state import StagesState


def ranked(state: StagesState, playing: Collection[int]) -> list[Standing]:
    """Everybody by the stage that they reached, and their rank in it. Ties are not yet put in order.

    A row has the points and tie-breaks of the player's latest table. `playing` are those who are still in.
    """
    on_record = state.settings.by_record and len(state.stages) > 1
    parts: list[Mapping[int, int]] = []
    for stage in state.stages[::-1]:
        if stage.number == len(state.settings.stages) or not stage.rules.in_groups:
            parts += ({row.player: row.rank for row in part.standings} for part in stage.parts)
        elif on_record and stage is not state.current:  # the groups count as one round
            parts.append(dict.fromkeys(stage.labels, 1))
        else:
            parts.append(_group_places(stage))
    merit = {p: value for p, value in _merit(state).items() if p not in playing} if on_record else None
    rows: dict[int, Standing] = {}
    for stage in state.stages:
        if not rows or not stage.rules.format.eliminates:
            rows |= {row.player: row for part in stage.parts for row in part.standings}
    numbers = {player: number for number, player in enumerate(state.entrants(), 1)}
    knocked = {player for stage in state.stages if stage.rules.format.eliminates for player in stage.labels}
    return [
        row._replace(
            rank=rank, number=numbers[player], decided_by=None if player in knocked else row.decided_by
        )
        for rank, player in final_ranking(parts, merit)
        for row in [rows[player]]
    ]


def _group_places(stage: Stage) -> dict[int, int]:
    """Each player's place in their group, in which those who withdrew come last."""
    gone, found = stage.gone, dict[int, int]()
    for part in stage.parts:
        ranks = places([(row.player not in gone, -row.rank) for row in part.standings])
        found.update(zip((row.player for row in part.standings), ranks, strict=True))
    return found


def _merit(state: StagesState) -> Mapping[int, Any]:
    """What parts those who went out in the same round: all their games, or their rank before the top cut."""
    before = state.stages[-2]
    if not before.rules.in_groups:
        return {row.player: -row.rank for row in before.main.standings}
    plan = state.plan_of(before)
    games = finished_games([part for stage in state.stages for part in stage.parts])
    return by_record(games, plan.sport, scoring_of(plan.rules.settings))
