"""One player's rounds, and what each adds to each tie-break."""

from tiltyard.files.exports.swiss import outcome_text
from tiltyard.files.exports.table import Cell, Column, Kind, Table, plain
from tiltyard.rules.crosstable import NOBODY
from tiltyard.rules.standings.codes import Tiebreak, parse_tiebreak, parse_tiebreaks
from tiltyard.rules.standings.ranking import Standing, Term, terms
from tiltyard.rules.swiss.tournament import Swiss
from tiltyard.words.figures import colour_name, names, score
from tiltyard.words.tiebreaks import tiebreak_meaning, tiebreak_name
from tiltyard.words.translation import _


def _workings(state: Swiss, player: int) -> list[tuple[Tiebreak, list[Term]]]:
    tiebreaks, basis = parse_tiebreaks(state.settings.tiebreaks), state.basis()
    return [(tiebreak, terms(basis, tiebreaks, place, player)) for place, tiebreak in enumerate(tiebreaks)]


def tiebreak_terms(state: Swiss, standings: list[Standing], player: int) -> list[dict[str, object]]:
    own = next(row for row in standings if row.player == player)
    return [
        {
            "code": tiebreak.code,
            "value": own.tiebreaks[tiebreak.code],
            "terms": [
                term._asdict() | {"opponent": state.roster[term.opponent].name if term.opponent else None}
                for term in parts
            ],
        }
        for tiebreak, parts in _workings(state, player)
    ]


def card_table(state: Swiss, standings: list[Standing], player: int) -> Table:
    own = next(row for row in standings if row.player == player)
    workings = [(t, {term.round: term for term in parts}) for t, parts in _workings(state, player) if parts]
    columns = [
        Column("round", _("Round"), Kind.NUMBER),
        Column("opponent", _("Opponent")),
        Column("colour", _("Colour")),
        Column("result", _("Result"), Kind.RESULT),
        *(Column(tiebreak.code, tiebreak.code, Kind.RESULT) for tiebreak, _parts in workings),
    ]
    rows: list[list[Cell]] = [
        [
            number,
            "" if turn.opponent == NOBODY else state.roster[turn.opponent].name,
            colour_name(turn.colour) if turn.colour and state.settings.colours else "",
            outcome_text(turn),
            *(_amount(parts.get(number)) for _tiebreak, parts in workings),
        ]
        for number, turn in enumerate(state.crosstable().turns[player], 1)
    ]
    rows.append(
        [None, _("In all"), "", score(own.points), *(own.tiebreaks[t.code] for t, _parts in workings)]
    )
    notes = [_place(own, standings, state)]
    notes += [f"{t.code}: {tiebreak_name(t)}; {tiebreak_meaning(t)}." for t, _parts in workings]
    if any(not term.counted for _tiebreak, parts in workings for term in parts.values()):
        notes.append(_("A figure in brackets does not count."))
    name = state.roster[player].name
    title = _("{player}: rank {rank} of {count}", player=name, rank=own.rank, count=len(standings))
    return Table(name, title, columns, rows, notes).without_empty("colour")


def _amount(term: Term | None) -> Cell:
    return None if term is None else term.amount if term.counted else f"({plain(term.amount)})"


def _place(own: Standing, standings: list[Standing], state: Swiss) -> str:
    others = [row for row in standings if row.player != own.player]
    if sharing := [row.player for row in others if row.rank == own.rank]:
        return _("No tie-break separates them from {players}.", players=names(sharing, state.roster))
    level = [row.player for row in others if row.points == own.points]
    if not level or not own.decided_by:
        return _("No tie-break was needed for this place.")
    return _(
        "Level on points with {players}. The deciding tie-break: {tiebreak}.",
        players=names(level, state.roster),
        tiebreak=tiebreak_name(parse_tiebreak(own.decided_by)),
    )
