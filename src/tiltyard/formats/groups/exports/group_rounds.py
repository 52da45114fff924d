"""The rounds of a round robin or a cup."""

from collections.abc import Iterable

from tiltyard.files.exports.sheet import Cell, CellKind, Column, PlayerName, Sheet
from tiltyard.files.exports.standings import names_sheet
from tiltyard.formats.groups.rules.boards import find_round
from tiltyard.formats.groups.rules.facts import StageName
from tiltyard.formats.groups.rules.stage import ScheduledGame, Stage, group_label
from tiltyard.formats.groups.rules.tournament import InGroups
from tiltyard.formats.groups.words.stages import group_name, stage_name
from tiltyard.words import figures, sports
from tiltyard.words.translation import _


def round_title(state: InGroups, stage: Stage, number: int) -> str:
    if stage.name is StageName.ROUND_ROBIN:
        return _("Round {round} of {rounds}", round=number, rounds=state.planned_rounds)
    return _("Round {round}: {stage}", round=number, stage=stage_name(stage.name))


def group_heading(stage: Stage, group: int) -> str:
    """A group's name, or nothing if it is the only group of its stage."""
    return group_name(stage.name, group) if group_label(stage.name, group) else ""


def resting_in(stage: Stage, number: int) -> dict[int, int]:
    """The player who rests in a round, by group."""
    return {g: stage.resting[number, g] for g in range(len(stage.groups)) if (number, g) in stage.resting}


def _columns(state: InGroups) -> list[Column]:
    first, second = sports.side_names(state.sport, state.settings.colours)
    return [
        Column("group", _("Group")),
        Column("round", _("Round"), CellKind.NUMBER),
        Column("board", sports.venue_heading(state.sport), CellKind.NUMBER),
        Column("first", first),
        Column("result", _("Result"), CellKind.RESULT),
        Column("second", second),
    ]


def _row(state: InGroups, stage: Stage, board: ScheduledGame) -> list[Cell]:
    first, second = (PlayerName.of(state.roster, player) for player in board.players)
    result = figures.result(stage.results.get(board), state.sport)
    return [group_heading(stage, board.group), board.round, board.number, first, result, second]


def round_sheet(state: InGroups, number: int | None) -> Sheet:
    stage, number = find_round(state, number)
    resting, rows = resting_in(stage, number), list[list[Cell]]()
    for group in range(len(stage.groups)):
        rows += [_row(state, stage, board) for board in stage.boards[number] if board.group == group]
        if group in resting:
            name = PlayerName.of(state.roster, resting[group])
            rows.append([group_heading(stage, group), number, None, name, _("rests"), None])
    table = Sheet(_("Round {round}", round=number), round_title(state, stage, number), _columns(state), rows)
    return table.without("round").without_empty("group")


def _games_sheet(state: InGroups, title: str, games: Iterable[tuple[Stage, ScheduledGame]]) -> Sheet:
    rows = [_row(state, stage, board) for stage, board in games]
    return Sheet(_("Fixtures"), title, _columns(state), rows).without_empty("group", "result")


def fixtures_sheet(state: InGroups) -> Sheet:
    games = [(s, s.boards[f.round][f.board - 1]) for s in state.stages[-1:] for f in state.fixtures()]
    return _games_sheet(state, _("Still to be played"), games)


def coming_sheet(state: InGroups, player: int) -> Sheet:
    """A player's games in the rounds that have not begun."""
    games = [
        (stage, board)
        for stage in state.stages[-1:]
        for board in stage.boards_of.get(player, ())
        if not stage.has_begun(board) and board not in stage.results
    ]
    return _games_sheet(state, _("Games to come"), games).without("group", "board")


def by_name_sheet(state: InGroups, number: int | None) -> Sheet:
    stage, number = find_round(state, number)
    sides, roster = sports.sides_to_tell(state.sport, state.settings.colours), state.roster
    rows: list[list[Cell]] = [
        [PlayerName.of(roster, p), None, "", _("rests")] for p in resting_in(stage, number).values()
    ]
    rows += [
        [names[side], board.number, sides[side], names[1 - side]]
        for board in stage.boards[number]
        for names in [[PlayerName.of(roster, player) for player in board.players]]
        for side in (0, 1)
    ]
    return names_sheet(number, rows, _("Side"), state.sport)


def every_round(state: InGroups) -> list[Sheet]:
    return [round_sheet(state, number) for number in range(1, state.rounds_drawn + 1)]
