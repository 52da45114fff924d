"""The tables of a tournament of stages: those of each stage, those across groups, and the final ranking."""

from collections.abc import Collection, Sequence
from fractions import Fraction

from tiltyard.core.refusal import Refusal
from tiltyard.core.standings.ranking import Standing
from tiltyard.files.exports.layouts import LAYOUTS
from tiltyard.files.exports.sheet import Cell, CellKind, Column, PlayerName, Row, Sheet
from tiltyard.files.exports.standings import standings_sheet
from tiltyard.formats.stages.exports.stacking import stacked
from tiltyard.formats.stages.rules.comparing import Compared
from tiltyard.formats.stages.rules.onward import Qualification, qualification
from tiltyard.formats.stages.rules.stage import Part, Stage
from tiltyard.formats.stages.rules.tournament import Stages
from tiltyard.formats.stages.words.going_on import compared_note, compared_title
from tiltyard.formats.stages.words.stages import part_title, stage_title
from tiltyard.words.sport_tables import scored_heading
from tiltyard.words.translation import _, pgettext


def fates(state: Stages, stage: Stage) -> dict[int, str]:
    """What became of those who went on from a stage or withdrew in it."""
    following = state.stages[stage.number : stage.number + 1]
    return {
        player: _("consolation") if part.consolation else _("goes on")
        for later in following
        for part in later.parts
        for player in part.lineup.players
    } | dict.fromkeys(stage.gone, _("withdrawn"))


def _table(part: Part, rows: Sequence[Standing], told: dict[int, str]) -> Sheet:
    sheet = LAYOUTS[part.kind].standings(part.state, rows, None)
    cells = [[*cells, told.get(row.player)] for cells, row in zip(sheet.rows, rows, strict=True)]
    return sheet._replace(columns=[*sheet.columns, Column("status", _("Status"))], rows=cells)


def stage_sheet(state: Stages, stage: Stage, only: Collection[int] | None = None) -> Sheet:
    """The tables of a stage, one below the other, with everybody or `only` these players."""
    told = fates(state, stage)
    sheets = [
        (part_title(part) if part.label else "", _table(part, rows, told))
        for part in stage.parts
        if (rows := [row for row in part.standings if only is None or row.player in only])
    ]
    sheet = stacked(stage_title(stage.name), sheets).without_empty("status")
    return sheet.without("number") if stage.rules.in_groups else sheet


def groups_sheet(state: Stages) -> Sheet:
    """The tables of the latest stage that has groups."""
    in_groups = (stage for stage in state.stages[::-1] if stage.rules.in_groups)
    return stage_sheet(state, next(in_groups, state.current))


def compared_sheet(state: Stages, stage: Stage, place: int, rows: Sequence[Compared]) -> Sheet:
    """The holders of one place, compared across a stage's groups."""
    sport, parts = state.plan_of(stage).sport, stage.parts
    unit = scored_heading(sport) if sport.has_numbers else ""
    columns = [
        Column("rank", _("Rank"), CellKind.NUMBER),
        Column("name", _("Name")),
        Column("from", _("Group"), CellKind.RESULT),
        Column("won", pgettext("matches", "Won"), CellKind.NUMBER),
        Column("sets", _("Sets"), CellKind.RESULT),
        Column("scored", unit, CellKind.RESULT),
        Column("points", _("Pts"), CellKind.POINTS),
    ]
    cells: list[list[Cell]] = [
        [
            *(rank, PlayerName.of(state.roster, player), parts[group].label, own.won),
            f"{own.sets_won}:{own.sets_lost}" if sport.has_sets else None,
            f"{own.scored}:{own.conceded}" if unit and not own.sets_alone else None,
            Fraction(own.points, 10),
        ]
        for rank, player, group, own in rows
    ]
    sizes = {len(parts[row.group].lineup.players) for row in rows}
    title, note = compared_title(place), compared_note(sport, unequal=len(sizes) > 1)
    return Sheet(title, title, columns, cells, [note]).without_empty("sets", "scored")


def compared_sheets(state: Stages, stage: Stage, found: Qualification | None = None) -> list[Sheet]:
    if stage.number == len(state.settings.stages):
        return []
    compared = (found or qualification(state, stage)).compared
    return [compared_sheet(state, stage, place, rows) for place, rows in compared.items()]


def whole_stage(state: Stages, stage: Stage) -> Sheet:
    """All the results of a stage: its cross-tables, or its brackets."""
    sheets = [
        (part_title(part) if part.label else "", LAYOUTS[part.kind].crosstable(part.state, None))
        for part in stage.parts
    ]
    return stacked(f"{sheets[0][1].title}: {stage_title(stage.name)}", sheets)


def crosstable(state: Stages, after: int | None = None) -> Sheet:
    """The results of the latest stage that has tables."""
    if after is not None:
        raise Refusal("stages.standings")
    with_tables = (stage for stage in state.stages[::-1] if not stage.rules.format.eliminates)
    return whole_stage(state, next(with_tables, state.current))


def reached(state: Stages) -> dict[int, str]:
    """How far each player came."""
    found: dict[int, str] = {}
    for stage in state.stages:
        for part in stage.parts:
            title = part_title(part)
            if stage.rules.format.eliminates:
                lower = _("Consolation") + " · " if part.consolation else ""
                sheet = LAYOUTS[part.kind].standings(part.state, part.standings, None)
                for row, cells in zip(part.standings, sheet.by_key(), strict=True):
                    found[row.player] = f"{lower}{cells['stage']}"
            else:
                found |= {
                    row.player: _("{table}, place {rank}", table=title, rank=row.rank)
                    for row in part.standings
                }
    return found


def ranked_sheet(state: Stages, standings: Sequence[Standing], after: int | None = None) -> Sheet:
    """The current stage's tables; or, in the last stage, the one ranking of everybody."""
    if state.started and (after is not None or not (state.in_last_stage or state.stages[1:])):
        first = state.stages[0]
        if not first.rules.in_groups:
            return LAYOUTS[first.kind].standings(first.main.state, standings, after)
    if state.started and not state.in_last_stage:
        return stage_sheet(state, state.current, {row.player for row in standings})
    title = (
        _("Final standings") if state.finished else _("Standings so far") if state.started else _("Entries")
    )
    bare = [row._replace(tiebreaks={}, totals=None) for row in standings]
    sheet = standings_sheet(title, bare, state.roster)
    if not state.started:
        return sheet.without("points")
    came = reached(state)
    cells = [[came[row.player]] for row in standings]
    sheet = sheet.with_columns("points", [Column("stage", _("Reached"))], cells).without("points")
    if state.settings.by_record:
        note = _("Players are ranked by how far they came, and then by their earlier results.")
    else:
        note = _("Players are ranked by how far they came, and then by their place there.")
    return sheet._replace(notes=[note], line=_standing_line)


def _standing_line(table: Sheet, row: Row) -> str:
    return f"{row['rank']}. {row['name']} ({row['stage']})"
