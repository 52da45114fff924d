"""The games of a tournament of stages: a round, and those that are still to be played."""

from collections.abc import Callable

from tiltyard.files.exports.layouts import LAYOUTS
from tiltyard.files.exports.sheet import Cell, CellKind, Column, Phrase, PlayerName, Sheet
from tiltyard.files.exports.standings import by_first_cell
from tiltyard.formats.stages.exports.stacking import stacked
from tiltyard.formats.stages.rules.rounds import find_round, parts_in
from tiltyard.formats.stages.rules.stage import Part, Stage
from tiltyard.formats.stages.rules.tournament import Stages
from tiltyard.formats.stages.words.stages import part_title, stage_title
from tiltyard.words.sports import side_names
from tiltyard.words.translation import _


def round_title(stage: Stage, part: Part, own_title: str) -> str:
    """A round's title, given the one that it has in the first part that plays in it."""
    if part.consolation:
        return f"{part_title(part)} · {own_title}"
    plain = stage.number == 1 or stage.rules.format.eliminates
    return own_title if plain else f"{stage_title(stage.name)} · {own_title}"


def _heading(part: Part) -> str:
    return part_title(part) if part.label else ""


def _in_the_whole(state: Stages, stage: Stage, part: Part, sheet: Sheet) -> Sheet:
    """A part's sheet, with the ids and board numbers that its games have in the whole tournament."""

    def cell(key: str, own: Cell) -> Cell:
        if key == "board" and isinstance(own, int):
            return stage.boards_before[part.label] + own
        if key == "id" and isinstance(own, Phrase):
            return Phrase.of_id(state.id_of(part, own), own.words)
        return own

    return sheet._replace(rows=[[cell(*each) for each in row.items()] for row in sheet.by_key()])


def _of_round(state: Stages, number: int | None, make: Callable[[Part, int], Sheet]) -> Sheet:
    stage, own = find_round(state, number)
    sheets = {part: _in_the_whole(state, stage, part, make(part, own)) for part in parts_in(stage, own)}
    first = next(iter(sheets))
    title = round_title(stage, first, sheets[first].title)
    whole = stacked(title, ((_heading(part), sheet) for part, sheet in sheets.items()))
    return whole._replace(name=_("Round {round}", round=stage.rounds_before + own))


def round_sheet(state: Stages, number: int | None) -> Sheet:
    return _of_round(state, number, lambda part, own: LAYOUTS[part.kind].round(part.state, own))


def by_name_sheet(state: Stages, number: int | None) -> Sheet:
    """A round in the order of the names, with each player's group at the end of the row."""
    sheet = _of_round(state, number, lambda part, own: LAYOUTS[part.kind].by_name(part.state, own))
    turn = int(sheet.columns[0].key == "group")
    return sheet._replace(
        columns=[*sheet.columns[turn:], *sheet.columns[:turn]],
        rows=by_first_cell([[*row[turn:], *row[:turn]] for row in sheet.rows]),
        section=lambda row: "",
    )


def fixtures_sheet(state: Stages) -> Sheet:
    own = state.plan_of(state.current).rules.settings if state.started else None
    first, second = side_names(state.sport, getattr(own, "colours", False))
    columns = [
        Column("id", _("Game")),
        Column("stage", _("Stage")),
        Column("group", _("Group")),
        Column("round", _("Round"), CellKind.NUMBER),
        Column("first", first),
        Column("second", second),
    ]
    rows: list[list[Cell]] = [
        [
            fixture.id,
            Phrase.of_id(fixture.stage or "", stage_title(fixture.stage or "")),
            fixture.group,
            fixture.round,
            *(PlayerName.of(state.roster, player) for player in fixture.players),
        ]
        for fixture in state.fixtures()
    ]
    sheet = Sheet(_("Fixtures"), _("Still to be played"), columns, rows, section=lambda row: "")
    return sheet.without_empty("group")
