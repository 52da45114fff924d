"""Tie-breaks from a player's own record (C.07 article 7)."""

from collections.abc import Callable
from itertools import accumulate

from tiltyard.core.crosstable import NOBODY, Turn
from tiltyard.core.outcomes import FORFEITS, PLAYED, WINS, Colour, Outcome
from tiltyard.core.standings.basis import VOLUNTARY, Basis, Convention, Working, total
from tiltyard.core.standings.codes import Tiebreak


def _each_round(basis: Basis, player: int, amount: Callable[[Turn], int]) -> Working:
    rests = basis.convention is Convention.ROUND_ROBIN
    return total(
        [
            (number, turn.opponent, int(amount(turn)))
            for number, turn in enumerate(basis.table.turns[player], 1)
            if not (rests and turn.opponent == NOBODY)
        ]
    )


def _won(turn: Turn, tiebreak: Tiebreak) -> bool:
    return turn.outcome in WINS or (tiebreak.forfeits_played and turn.outcome is Outcome.FORFEIT_WIN)


def points(basis: Basis, tiebreak: Tiebreak, player: int) -> Working:
    return _each_round(basis, player, lambda turn: turn.points)._replace(value=basis.points[player])


def wins(basis: Basis, tiebreak: Tiebreak, player: int) -> Working:
    win = basis.table.scoring.win
    return _each_round(basis, player, lambda turn: turn.points >= win or turn.outcome in WINS)


def games_won(basis: Basis, tiebreak: Tiebreak, player: int) -> Working:
    return _each_round(basis, player, lambda turn: _won(turn, tiebreak))


def games_with_black(basis: Basis, tiebreak: Tiebreak, player: int) -> Working:
    games = PLAYED | FORFEITS if tiebreak.forfeits_played else PLAYED
    return _each_round(basis, player, lambda turn: turn.colour is Colour.BLACK and turn.outcome in games)


def games_won_with_black(basis: Basis, tiebreak: Tiebreak, player: int) -> Working:
    return _each_round(basis, player, lambda turn: turn.colour is Colour.BLACK and _won(turn, tiebreak))


def progressive(basis: Basis, tiebreak: Tiebreak, player: int) -> Working:
    turns = basis.table.turns[player]
    running = zip(turns, accumulate(turn.points for turn in turns), strict=True)
    terms = [(number, turn.opponent, score) for number, (turn, score) in enumerate(running, 1)]
    return total(terms, range(1, tiebreak.cut_low + 1))


def rounds_elected(basis: Basis, tiebreak: Tiebreak, player: int) -> Working:
    return _each_round(basis, player, lambda turn: turn.outcome not in VOLUNTARY)


def standard_points(basis: Basis, tiebreak: Tiebreak, player: int) -> Working:
    draw = basis.table.scoring.draw
    return _each_round(
        basis, player, lambda t: 0 if t.outcome is Outcome.PENDING else (t.points > draw) + (t.points >= draw)
    )


def start_number(basis: Basis, tiebreak: Tiebreak, player: int) -> Working:
    return Working(basis.numbers[player])
