"""The rounds and the cross-table of a Swiss."""

from collections.abc import Sequence
from fractions import Fraction

from tiltyard.files.exports.standings import standings_table
from tiltyard.files.exports.table import Cell, Column, Kind, Table
from tiltyard.rules.crosstable import NOBODY, Turn
from tiltyard.rules.outcomes import DRAWS, FORFEITS, LOSSES, WINS, Colour, Outcome
from tiltyard.rules.players import alphabetical
from tiltyard.rules.standings.ranking import Standing
from tiltyard.rules.swiss.round import Round
from tiltyard.rules.swiss.tournament import Swiss
from tiltyard.words import figures
from tiltyard.words.translation import _

_MARKS = {
    **dict.fromkeys(WINS, "1"),
    **dict.fromkeys(DRAWS, "½"),
    **dict.fromkeys(LOSSES, "0"),
    Outcome.FORFEIT_WIN: "+",
    Outcome.FORFEIT_LOSS: "−",
    Outcome.ADJOURNED: "…",
    Outcome.PENDING: "…",
}


def standings_title(state: Swiss, after: int | None = None) -> str:
    number = len(state.rounds) if after is None else after
    if not number:
        return _("Start order")
    if state.finished and number == len(state.rounds):
        return _("Final standings")
    if None in state.rounds[number - 1].results:
        return _("Standings during round {round} of {rounds}", round=number, rounds=state.planned_rounds)
    return _("Standings after round {round} of {rounds}", round=number, rounds=state.planned_rounds)


def round_title(state: Swiss, number: int) -> str:
    return _("Round {round} of {rounds}", round=number, rounds=state.planned_rounds)


def round_table(state: Swiss, round_: Round) -> Table:
    """With its byes. Points are those before the round."""
    before = state.crosstable().after(round_.number - 1).points()
    sides = _sides(state)
    columns = [
        Column("board", _("Board"), Kind.NUMBER),
        Column("first", sides[0]),
        Column("first_points", _("Pts"), Kind.POINTS),
        Column("result", _("Result"), Kind.RESULT),
        Column("second", sides[1]),
        Column("second_points", _("Pts"), Kind.POINTS),
    ]

    def side(player: int) -> list[Cell]:
        return [state.roster[player].name, Fraction(before[player], 10) if round_.number > 1 else None]

    rows: list[list[Cell]] = [
        [board, *side(first), figures.result(result), *side(second)]
        for board, ((first, second), result) in enumerate(zip(round_.boards, round_.results, strict=True), 1)
    ]
    worth = state.settings.scoring.worth(None)
    byes = state.byes_in(round_)
    rows += [[None, *side(player), bye_text(how, worth[how]), None, None] for player, how in byes.items()]
    title = round_title(state, round_.number)
    table = Table(_("Round {round}", round=round_.number), title, columns, rows)
    return table.without_empty("first_points", "second_points")


def fixtures_table(state: Swiss) -> Table:
    fixtures, sides = state.fixtures(), _sides(state)
    columns = [
        Column("round", _("Round"), Kind.NUMBER),
        Column("board", _("Board"), Kind.NUMBER),
        Column("first", sides[0]),
        Column("second", sides[1]),
        Column("result", _("Result"), Kind.RESULT),
    ]
    rows: list[list[Cell]] = [
        [
            f.round,
            f.board,
            *(state.roster[player].name for player in f.players),
            figures.result(state.rounds[f.round - 1].results[f.board - 1]),
        ]
        for f in fixtures
    ]
    return Table(_("Fixtures"), _("Still to be played"), columns, rows).without_empty("result")


def _sides(state: Swiss) -> tuple[str, str]:
    return (_("White"), _("Black")) if state.settings.colours else (_("Player"), _("Opponent"))


def outcome_text(turn: Turn) -> str:
    """For one player: 1, ½, 0 forfeit, bye 1."""
    if turn.opponent == NOBODY:
        return bye_text(turn.outcome, turn.points)
    if turn.outcome in FORFEITS:
        return _("{result} forfeit", result=figures.points(turn.points))
    return "…" if _MARKS[turn.outcome] == "…" else figures.points(turn.points)


def bye_text(outcome: Outcome, points: int) -> str:
    if outcome is Outcome.ABSENT and not points:
        return _("absent")
    return _("bye {points}", points=figures.points(points))


def by_name_table(state: Swiss, round_: Round) -> Table:
    """For players to find their board."""
    colours = state.settings.colours
    rows: list[list[Cell]] = [
        [state.roster[p].name, None, "", _("absent") if how is Outcome.ABSENT else _("bye")]
        for p, how in state.byes_in(round_).items()
    ]
    for board, pair in enumerate(round_.boards, 1):
        for colour, (player, other) in zip(Colour, (pair, pair[::-1]), strict=True):
            side = figures.colour_name(colour) if colours else ""
            rows.append([state.roster[player].name, board, side, state.roster[other].name])
    rows.sort(key=lambda row: alphabetical(str(row[0])))
    columns = [
        Column("name", _("Name")),
        Column("board", _("Board"), Kind.NUMBER),
        Column("colour", _("Colour")),
        Column("opponent", _("Opponent")),
    ]
    title = _("Round {round} by name", round=round_.number)
    return Table(title, title, columns, rows).without_empty("colour")


def crosstable(state: Swiss, standings: Sequence[Standing], after: int | None = None) -> Table:
    table = standings_table(_("Cross-table"), standings, state.roster)
    turns = state.crosstable().after(after or len(state.rounds)).turns
    numbers = {row.player: row.number for row in standings}
    colours = state.settings.colours

    def cell(turn: Turn) -> str:
        if turn.opponent == NOBODY:
            return bye_text(turn.outcome, turn.points)
        mark, number = _MARKS[turn.outcome], numbers[turn.opponent]
        return f"{number}{turn.colour}{mark}" if colours else f"{number} ({mark})"

    split = [column.key for column in table.columns].index("points")
    rounds = [
        Column(f"round_{r.number}", _("R{round}", round=r.number), Kind.RESULT) for r in state.rounds[:after]
    ]
    rows = [
        [*cells[:split], *map(cell, turns[row.player]), *cells[split:]]
        for row, cells in zip(standings, table.rows, strict=True)
    ]
    if colours:
        key = _("3w1 is a win with White against No. 3; + and − are forfeits.")
    else:
        key = _("3 (1) is a win against No. 3; + and − are forfeits.")
    columns = [*table.columns[:split], *rounds, *table.columns[split:]]
    return Table(_("Cross-table"), table.title, columns, rows, [key, *table.notes])


def every_table(state: Swiss) -> list[Table]:
    standings = state.standings()
    return [
        standings_table(standings_title(state), standings, state.roster),
        *(round_table(state, round_) for round_ in state.rounds),
        crosstable(state, standings),
    ]
