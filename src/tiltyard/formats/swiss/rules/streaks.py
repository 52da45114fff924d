"""Finds players with one colour for the third time running, which the club system allows for equal points."""

from collections.abc import Sequence

from tiltyard.core.outcomes import PLAYED
from tiltyard.core.refusal import Notice, notice
from tiltyard.core.results import outcomes_of
from tiltyard.formats.swiss.rules.state import SwissState

TOO_LONG = 3


def length(state: SwissState, number: int, player: int, side: int) -> int:
    """How many games running the player has on this side (0 is White), with the one in round `number`.

    Byes and forfeits are passed over, as they are when colours are given. Without colours it is 0.
    """
    if not state.settings.white_and_black:
        return 0
    count = 1
    for round_ in reversed(state.rounds[: number - 1]):
        if (board := round_.seats.get(player)) and outcomes_of(round_.results[board - 1])[0] in PLAYED:
            if round_.boards[board - 1][side] != player:
                break
            count += 1
    return count


def notices(state: SwissState, number: int, boards: Sequence[tuple[int, int]]) -> list[Notice]:
    """The notices of colour streaks on these boards of round `number`, each given with White first."""
    whites, blacks = (
        {board[side]: length(state, number, board[side], side) for board in boards} for side in (0, 1)
    )
    found = [
        notice("colour.third_white", players=[p for p, count in whites.items() if count == TOO_LONG]),
        notice("colour.third_black", players=[p for p, count in blacks.items() if count == TOO_LONG]),
        notice("colour.white_again", players=[p for p, count in whites.items() if count > TOO_LONG]),
        notice("colour.black_again", players=[p for p, count in blacks.items() if count > TOO_LONG]),
    ]
    return [one for one in found if one.params["players"]]
