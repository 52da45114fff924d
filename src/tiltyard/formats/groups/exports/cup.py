"""The groups and the overall ranking of a cup."""

from collections.abc import Sequence
from typing import NamedTuple

from tiltyard.core.refusal import Refusal
from tiltyard.core.sports.sport import Counting
from tiltyard.core.standings.ranking import Standing
from tiltyard.files.exports.card import Ranking
from tiltyard.files.exports.layouts import PUBLIC, Layout
from tiltyard.files.exports.sheet import Cell, CellKind, Column, Sheet
from tiltyard.files.exports.standings import standings_sheet
from tiltyard.formats.groups.exports import group_rounds
from tiltyard.formats.groups.exports.group_rounds import every_round
from tiltyard.formats.groups.exports.meetings import against, legend, meetings
from tiltyard.formats.groups.rules.cup import Cup
from tiltyard.formats.groups.rules.facts import StageName
from tiltyard.formats.groups.rules.ranking import basis_of, group_standings
from tiltyard.formats.groups.rules.stage import Stage
from tiltyard.formats.groups.words import settings as group_words
from tiltyard.formats.groups.words.stages import cup_tiebreak_name, group_name, stage_name, ties_decided
from tiltyard.words.sports import sides_to_tell
from tiltyard.words.translation import _


class GroupSheet(NamedTuple):
    name: str
    standings: list[Standing]
    square: list[list[str]]
    going_on: list[int]
    """Who goes on. It is nobody until the group's games are over, and nobody from a level final."""
    fates: dict[int, str]
    ties: list[str]


def group_sheet(state: Cup, stage: Stage, group: int) -> GroupSheet:
    standings, over = group_standings(state, stage, group), stage.group_complete(group)
    if stage.name in (StageName.FINAL, StageName.DECIDER):
        going_on, fate = state.winners() if stage is state.stages[-1] else [], _("champion")
    else:
        going_on, fate = state.going_on(stage, group) if over else [], _("goes on")
    told_in_brief = over and state.sport.counting is Counting.CHESS
    return GroupSheet(
        group_name(stage.name, group),
        standings,
        meetings(state.sport, stage, [row.player for row in standings]),
        going_on,
        dict.fromkeys(state.gone_after(stage), _("withdrawn")) | dict.fromkeys(going_on, fate),
        ties_decided(standings, state.tiebreaks_in(stage), state.roster) if told_in_brief else [],
    )


def group_sheets(state: Cup) -> list[GroupSheet]:
    return [group_sheet(state, stage, group) for stage in state.stages for group in range(len(stage.groups))]


def _sheet(state: Cup, title: str, sheets: Sequence[GroupSheet]) -> Sheet:
    widest = max((len(sheet.standings) for sheet in sheets), default=0)
    columns = [
        Column("group", _("Group")),
        Column("rank", _("Rank"), CellKind.NUMBER),
        Column("name", _("Name")),
        *against(range(1, widest + 1)),
        Column("points", _("Points"), CellKind.POINTS),
        Column("status", _("Status")),
    ]
    rows: list[list[Cell]] = [
        [
            sheet.name,
            row.rank,
            state.roster[row.player].name,
            *cells,
            *[None] * (widest - len(cells)),
            row.points,
            sheet.fates.get(row.player),
        ]
        for sheet in sheets
        for row, cells in zip(sheet.standings, sheet.square, strict=True)
    ]
    ties = [_("{place}: {cause}", place=sheet.name, cause=tie) for sheet in sheets for tie in sheet.ties]
    table = Sheet(title, title, columns, rows, [legend(state.sport), *ties])
    if state.sport.counting is Counting.CHESS:
        return table
    from tiltyard.files.exports.sport_standings import with_totals  # chess never needs it

    return with_totals(table, [sheet.standings for sheet in sheets], state.roster, state.sport)


def crosstable(state: Cup, after: int | None = None) -> Sheet:
    """Every group, one below the other."""
    if after is not None:
        raise Refusal("standings.by_stage")
    return _sheet(state, _("Groups"), group_sheets(state))


def standings_title(state: Cup, after: int | None = None) -> str:
    if not state.started:
        return _("Seeding list")
    return _("Final standings") if state.finished else _("Standings so far")


def reached(state: Cup) -> dict[int, str]:
    return {
        player: stage_name(stage.name)
        for stage in state.stages
        if stage.name is not StageName.DECIDER
        for player in stage.boards_of
    }


def ranked_sheet(state: Cup, standings: Sequence[Standing], after: int | None = None) -> Sheet:
    table, stages = standings_sheet(standings_title(state), standings, state.roster), reached(state)
    if not state.started:
        return table
    note = _("Players are ranked by the stage they reached, and then by their place in its group.")
    cells = [[stages[row.player]] for row in standings]
    return table.with_columns("points", [Column("stage", _("Stage"))], cells)._replace(notes=[note])


def rankings(state: Cup, player: int) -> list[tuple[str, Ranking]]:
    sides, found = sides_to_tell(state.sport, state.settings.colours), []
    for stage in state.stages:
        for group in (place for place, players in enumerate(stage.groups) if player in players):
            (basis, rounds), rows = basis_of(state, stage, group), group_standings(state, stage, group)
            codes = state.tiebreaks_in(stage)
            ranking = Ranking(basis, codes, rows, state.roster, sides, rounds, True, cup_tiebreak_name)
            found.append((group_name(stage.name, group), ranking))
    return found


def every_sheet(state: Cup) -> list[Sheet]:
    return [ranked_sheet(state, state.standings()), crosstable(state), *every_round(state)]


LAYOUT = Layout(
    ranked_sheet,
    group_rounds.round_sheet,
    group_rounds.by_name_sheet,
    crosstable,
    group_rounds.fixtures_sheet,
    every_sheet,
    rankings,
    group_words.cup_summary,
    group_words.cup_settings,
    public=(*PUBLIC, "games"),
)
