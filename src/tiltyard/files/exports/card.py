"""One player's rounds, and what each adds to each tie-break."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tiltyard.core.crosstable import NOBODY
from tiltyard.core.outcomes import Colour
from tiltyard.core.players import Roster
from tiltyard.core.standings.basis import Basis, Term
from tiltyard.core.standings.codes import Tiebreak, parse_tiebreak, parse_tiebreaks
from tiltyard.core.standings.ranking import Standing, terms
from tiltyard.core.ties import BY_HAND, BY_LOT
from tiltyard.files.exports.sheet import Cell, CellKind, Column, PlayerName, Sheet, readable
from tiltyard.files.exports.standing_fields import for_programs
from tiltyard.files.exports.standings import tiebreak_cell
from tiltyard.files.exports.turns import outcome_text
from tiltyard.words.figures import names, score
from tiltyard.words.tiebreaks import tiebreak_meaning, tiebreak_name
from tiltyard.words.translation import _


class Ranking(NamedTuple):
    """Standings, with all that they were worked out from."""

    basis: Basis
    tiebreaks: Sequence[str]
    standings: list[Standing]
    roster: Roster
    sides: tuple[str, str]
    rounds: Sequence[int]
    """The round of each of the basis's turns."""
    rests: bool = False
    """A turn with no opponent is a rest, and not a bye."""
    name_of: Callable[[Tiebreak], str] = tiebreak_name


def _workings(ranking: Ranking, player: int, *, mutual: bool = True) -> list[tuple[Tiebreak, list[Term]]]:
    """Each tie-break with its terms. Without `mutual`, those among level players are left out."""
    tiebreaks, basis = parse_tiebreaks(ranking.tiebreaks), ranking.basis
    # A sport's rule may name a step twice, as badminton's does with the match between two.
    once = (
        [tiebreaks.index(t) for t in dict.fromkeys(tiebreaks)] if basis.table.sport else range(len(tiebreaks))
    )
    return [
        (tiebreaks[place], terms(basis, tiebreaks, place, player))
        for place in once
        if mutual or not tiebreaks[place].among_level
    ]


def tiebreak_terms(ranking: Ranking, player: int) -> list[dict[str, object]]:
    own = next(row for row in ranking.standings if row.player == player)
    return [
        {
            "code": tiebreak.code,
            "value": for_programs(own.tiebreaks[tiebreak.code]),
            "terms": [
                {key: value for key, value in term._asdict().items() if value is not None}
                | {
                    "round": ranking.rounds[term.round - 1],
                    "opponent": ranking.roster[term.opponent].name if term.opponent else None,
                }
                for term in parts
            ],
        }
        for tiebreak, parts in _workings(ranking, player)
    ]


def card_sheet(ranking: Ranking, player: int) -> Sheet:
    own = next(row for row in ranking.standings if row.player == player)
    # A sport's card has the mutual steps in its annexes, each with the table that it read.
    found = _workings(ranking, player, mutual=not ranking.basis.table.sport)
    workings = [(t, {term.round: term for term in parts}) for t, parts in found if parts]
    name = ranking.roster[player].name
    title = _("{player}: rank {rank} of {count}", player=name, rank=own.rank, count=len(ranking.standings))
    dropped = any(not term.counted for _tiebreak, parts in workings for term in parts.values())
    brackets = [_("A figure in brackets does not count.")] if dropped else []
    if ranking.basis.table.sport:
        from tiltyard.files.exports.sport_card import sport_card  # chess never needs it

        basis, _codes, standings, roster, _sides, rounds, rests, _name_of = ranking
        table = sport_card(basis.table, rounds, rests, standings, roster, own, workings)
        return table._replace(name=name, title=title, notes=[*table.notes, *brackets])
    columns = [
        Column("round", _("Round"), CellKind.NUMBER),
        Column("opponent", _("Opponent")),
        Column("colour", _("Side") if ranking.rests else _("Colour")),
        Column("result", _("Result"), CellKind.RESULT),
        *(Column(tiebreak.code, tiebreak.code, CellKind.RESULT) for tiebreak, _parts in workings),
    ]
    rows: list[list[Cell]] = [
        [
            ranking.rounds[number - 1],
            "" if turn.opponent == NOBODY else PlayerName.of(ranking.roster, turn.opponent),
            ranking.sides[turn.colour is Colour.BLACK] if turn.colour else "",
            _("rests") if ranking.rests and turn.opponent == NOBODY else outcome_text(turn),
            *(_amount(parts.get(number)) for _tiebreak, parts in workings),
        ]
        for number, turn in enumerate(ranking.basis.table.turns[player], 1)
        if turn.opponent != NOBODY or ranking.rounds[number - 1] not in ranking.rounds[: number - 1]
    ]
    rows.append(
        [None, _("In all"), "", score(own.points), *(tiebreak_cell(own, t.code) for t, _parts in workings)]
    )
    notes = [_place(own, ranking)] if ranking.tiebreaks else []
    notes += [f"{t.code}: {tiebreak_name(t)}; {tiebreak_meaning(t)}." for t, _parts in workings]
    return Sheet(name, title, columns, rows, notes + brackets).without_empty("colour")


def _amount(term: Term | None) -> Cell:
    return None if term is None else term.amount if term.counted else f"({readable(term.amount)})"


def _place(own: Standing, ranking: Ranking) -> str:
    others = [row for row in ranking.standings if row.player != own.player]
    if sharing := [row.player for row in others if row.rank == own.rank]:
        return _("No tie-break separates them from {players}.", players=names(sharing, ranking.roster))
    if own.decided_by == BY_LOT:
        return _("No tie-break decided this place, so lots were drawn.")
    if own.decided_by == BY_HAND:
        return _("No tie-break decided this place, so it was set by hand.")
    level = [row.player for row in others if row.points == own.points]
    if not level or not own.decided_by:
        return _("No tie-break was needed for this place.")
    return _(
        "Level on points with {players}. The deciding tie-break: {tiebreak}.",
        players=names(level, ranking.roster),
        tiebreak=ranking.name_of(parse_tiebreak(own.decided_by)),
    )
