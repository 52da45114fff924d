"""The rounds and the cross-table of a Swiss."""

from collections.abc import Sequence
from fractions import Fraction

from tiltyard.core.crosstable import NOBODY, Turn
from tiltyard.core.outcomes import Colour, Outcome
from tiltyard.core.results import Score
from tiltyard.core.standings.ranking import Standing
from tiltyard.files.exports.card import Ranking
from tiltyard.files.exports.layouts import Layout
from tiltyard.files.exports.sheet import Cell, CellKind, Column, PlayerName, Sheet
from tiltyard.files.exports.standings import crosstable_sheet, names_sheet, standings_sheet, with_unrated_note
from tiltyard.files.exports.turns import MARKS, bye_text, mark_of
from tiltyard.formats.swiss.rules.boards import find_round
from tiltyard.formats.swiss.rules.tournament import Swiss
from tiltyard.formats.swiss.trf.exporting import export_report
from tiltyard.formats.swiss.words import settings as swiss_words
from tiltyard.words import figures, sports
from tiltyard.words.translation import _


def standings_title(state: Swiss, after: int | None = None) -> str:
    number = len(state.rounds) if after is None else after
    if not number:
        return _("Start order")
    if state.finished and number == len(state.rounds):
        return _("Final standings")
    if None in state.rounds[number - 1].results:
        return _("Standings during round {round} of {rounds}", round=number, rounds=state.planned_rounds)
    return _("Standings after round {round} of {rounds}", round=number, rounds=state.planned_rounds)


def ranked_sheet(state: Swiss, standings: Sequence[Standing], after: int | None = None) -> Sheet:
    table = standings_sheet(standings_title(state, after), standings, state.roster, state.sport)
    return with_unrated_note(table, standings, state.basis)


def ranking(state: Swiss) -> Ranking:
    sides = sports.sides_to_tell(state.sport, colours=True) if state.settings.colours else ("", "")
    rounds = range(1, len(state.rounds) + 1)
    return Ranking(state.basis(), state.settings.tiebreaks, state.standings(), state.roster, sides, rounds)


def round_title(state: Swiss, number: int) -> str:
    return _("Round {round} of {rounds}", round=number, rounds=state.planned_rounds)


def round_sheet(state: Swiss, number: int | None) -> Sheet:
    """A round's boards and byes, with the points that each player had before it."""
    round_ = find_round(state, number)
    before = state.crosstable().after(round_.number - 1).points()
    sides = _sides(state)
    columns = [
        Column("board", sports.venue_heading(state.sport), CellKind.NUMBER),
        Column("first", sides[0]),
        Column("first_points", _("Pts"), CellKind.POINTS),
        Column("result", _("Result"), CellKind.RESULT),
        Column("second", sides[1]),
        Column("second_points", _("Pts"), CellKind.POINTS),
    ]

    def side(player: int) -> list[Cell]:
        return [
            PlayerName.of(state.roster, player),
            Fraction(before[player], 10) if round_.number > 1 else None,
        ]

    rows: list[list[Cell]] = [
        [board, *side(first), figures.result(round_.results[position - 1], state.sport), *side(second)]
        for board, position in round_.in_number_order()
        for first, second in [round_.boards[position - 1]]
    ]
    worth = state.settings.scoring.worth(None)
    byes = state.byes_in(round_)
    rows += [[None, *side(player), bye_text(how, worth[how]), None, None] for player, how in byes.items()]
    title = round_title(state, round_.number)
    table = Sheet(_("Round {round}", round=round_.number), title, columns, rows)
    return table.without_empty("first_points", "second_points")


def fixtures_sheet(state: Swiss) -> Sheet:
    fixtures, sides = state.fixtures(), _sides(state)
    columns = [
        Column("round", _("Round"), CellKind.NUMBER),
        Column("board", sports.venue_heading(state.sport), CellKind.NUMBER),
        Column("first", sides[0]),
        Column("second", sides[1]),
        Column("result", _("Result"), CellKind.RESULT),
    ]
    rows: list[list[Cell]] = [
        [
            f.round,
            f.board,
            *(state.roster[player].name for player in f.players),
            figures.result(round_.results[round_.seats[f.players[0]] - 1], state.sport),
        ]
        for f in fixtures
        for round_ in [state.rounds[f.round - 1]]
    ]
    return Sheet(_("Fixtures"), _("Still to be played"), columns, rows).without_empty("result")


def _sides(state: Swiss) -> tuple[str, str]:
    if state.settings.colours:
        return sports.side_names(state.sport, colours=True)
    return sports.entrant_heading(state.sport), _("Opponent")


def by_name_sheet(state: Swiss, number: int | None) -> Sheet:
    """A round in the order of the names, for players to find their board."""
    round_ = find_round(state, number)
    sides = sports.sides_to_tell(state.sport, colours=True) if state.settings.colours else ("", "")
    rows: list[list[Cell]] = [
        [PlayerName.of(state.roster, p), None, "", _("absent") if how is Outcome.ABSENT else _("bye")]
        for p, how in state.byes_in(round_).items()
    ]
    for board, pair in zip(round_.numbers, round_.boards, strict=True):
        for side, (player, other) in zip(sides, (pair, pair[::-1]), strict=True):
            rows.append(
                [PlayerName.of(state.roster, player), board, side, PlayerName.of(state.roster, other)]
            )
    return names_sheet(
        round_.number, rows, _("Side") if state.sport.has_numbers else _("Colour"), state.sport
    )


def crosstable(state: Swiss, after: int | None = None) -> Sheet:
    standings = state.standings(after=after)
    table, sport = state.crosstable().after(after or len(state.rounds)), state.sport
    numbers = {row.player: row.number for row in standings}
    colours = state.settings.colours and not sport.has_numbers

    def cell(turn: Turn, score: Score | None) -> str:
        if turn.opponent == NOBODY:
            return bye_text(turn.outcome, turn.points)
        number = numbers[turn.opponent]
        mark = MARKS[turn.outcome] if score is None else mark_of(sport, score, turn.colour is Colour.BLACK)
        return f"{number}{turn.colour}{mark}" if colours else f"{number} ({mark})"

    rounds = [
        Column(f"round_{r.number}", _("R{round}", round=r.number), CellKind.RESULT)
        for r in state.rounds[:after]
    ]
    cells = [
        [
            cell(turn, table.scores.get((row.player, index)))
            for index, turn in enumerate(table.turns[row.player])
        ]
        for row in standings
    ]
    if sport.has_numbers:
        key = _("3 (2–1) is a win by 2–1 against No. 3; * marks a walkover or a retirement.")
    elif colours:
        key = _("3w1 is a win with White against No. 3; + and − are forfeits.")
    else:
        key = _("3 (1) is a win against No. 3; + and − are forfeits.")
    return crosstable_sheet(standings, state.roster, sport, rounds, cells, key)


def every_sheet(state: Swiss) -> list[Sheet]:
    standings = state.standings()
    return [
        standings_sheet(standings_title(state), standings, state.roster, state.sport),
        *(round_sheet(state, round_.number) for round_ in state.rounds),
        crosstable(state),
    ]


LAYOUT = Layout(
    ranked_sheet,
    round_sheet,
    by_name_sheet,
    crosstable,
    fixtures_sheet,
    every_sheet,
    lambda state, player: [("", ranking(state))] if state.started else [],
    swiss_words.summary,
    swiss_words.swiss_settings,
    export_report,
    latest_round=lambda state: len(state.rounds),
)
