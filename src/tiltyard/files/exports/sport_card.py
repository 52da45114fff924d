"""One player's matches in a sport other than chess, and what each adds to each tie-break."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from tiltyard.core.crosstable import NOBODY, Crosstable, Turn
from tiltyard.core.players import Roster
from tiltyard.core.sports.sport import CHESS
from tiltyard.core.standings.basis import Term
from tiltyard.core.standings.codes import Tiebreak
from tiltyard.core.standings.matches import side_of
from tiltyard.core.standings.ranking import Standing
from tiltyard.files.exports.sheet import Cell, CellKind, Column, PlayerName, Sheet, readable
from tiltyard.files.exports.sport_columns import figure_cell
from tiltyard.files.exports.sport_scores import full_score
from tiltyard.files.exports.sport_standings import sport_notes, ties_told
from tiltyard.files.exports.standings import tiebreak_cell
from tiltyard.files.exports.turns import outcome_text
from tiltyard.words.figures import names
from tiltyard.words.sport_tables import short_name
from tiltyard.words.tiebreaks import step_name, tiebreak_meaning
from tiltyard.words.translation import _

Workings = Sequence[tuple[Tiebreak, Mapping[int, Term]]]
"""Each tie-break with its terms, by the number of the turn."""


def sport_card(
    table: Crosstable,
    rounds: Sequence[int],
    rests: bool,
    standings: Sequence[Standing],
    roster: Roster,
    own: Standing,
    workings: Workings,
) -> Sheet:
    """The card without its title. With `rests`, a turn without an opponent is a rest and not a bye."""
    sport = table.sport or CHESS
    workings = [(t, parts) for t, parts in workings if t.name != "PTS"]
    columns = [
        Column("round", _("Round"), CellKind.NUMBER),
        Column("opponent", _("Opponent")),
        Column("score", _("Result")),
        Column("points", _("Pts"), CellKind.POINTS),
        *(Column(t.code, short_name(t), CellKind.RESULT) for t, _parts in workings),
    ]

    def result(index: int, turn: Turn) -> str:
        if (score := table.scores.get((own.player, index))) is None:
            return _("rests") if rests and turn.opponent == NOBODY else outcome_text(turn)
        return full_score(sport, score, side_of(turn))

    def points(index: int, turn: Turn) -> Cell:
        dropped = own.annulled or turn.opponent in table.annulled
        counts = turn.points or ((own.player, index) in table.scores and not dropped)
        return Fraction(turn.points, 10) if counts else None

    rows: list[list[Cell]] = [
        [
            rounds[index],
            "" if turn.opponent == NOBODY else PlayerName.of(roster, turn.opponent),
            result(index, turn),
            points(index, turn),
            *(_amount(t, parts.get(index + 1)) for t, parts in workings),
        ]
        for index, turn in enumerate(table.turns[own.player])
        if turn.opponent != NOBODY or rounds[index] not in rounds[:index]
    ]
    rows.append([None, _("In all"), "", own.points, *(tiebreak_cell(own, t.code) for t, _parts in workings)])
    ties = ties_told(standings, roster, sport, only=own.player)
    notes = [] if ties else [_without_tiebreak(own, standings, roster)]
    for tiebreak, _parts in workings:
        short, full = short_name(tiebreak), step_name(tiebreak, sport)
        meaning = tiebreak_meaning(tiebreak)
        notes.append(f"{short}: {meaning}." if short == full else f"{short}: {full}; {meaning}.")
    concerned = [row for row in standings if row.annulled or row.player == own.player]
    return Sheet("", "", columns, rows, notes + sport_notes(concerned, roster), annexes=ties)


def _amount(tiebreak: Tiebreak, term: Term | None) -> Cell:
    if term is None:
        return None
    if term.lost is not None:
        return f"{term.amount}–{term.lost}"
    amount = figure_cell(tiebreak, term.amount)
    return amount if term.counted else f"({readable(amount)})"


def _without_tiebreak(own: Standing, standings: Sequence[Standing], roster: Roster) -> str:
    if sharing := [row.player for row in standings if row.rank == own.rank and row.player != own.player]:
        return _("No tie-break separates them from {players}.", players=names(sharing, roster))
    return _("No tie-break was needed for this place.")
