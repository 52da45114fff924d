"""The numbers of a round's boards: the first board, and the players who have a board of their own."""

from collections.abc import Mapping, Sequence
from itertools import count

from tiltyard.core.format import Decision
from tiltyard.core.refusal import Refusal, notice
from tiltyard.formats.swiss.rules import facts
from tiltyard.formats.swiss.rules.attendance import check_entered
from tiltyard.formats.swiss.rules.round import Round
from tiltyard.formats.swiss.rules.settings import check_board
from tiltyard.formats.swiss.rules.state import SwissState


def _wanted(board: tuple[int, int], fixed: Mapping[int, int]) -> int | None:
    """The fixed board of a game's players. If both have one, it is the lower."""
    return min((fixed[player] for player in board if player in fixed), default=None)


def numbers_for(boards: Sequence[tuple[int, int]], first: int, fixed: Mapping[int, int]) -> tuple[int, ...]:
    """Each board's number: a fixed board where there is one, and else the next that is free."""
    wanted = [_wanted(board, fixed) for board in boards]
    taken = set(wanted)
    free = (number for number in count(first) if number not in taken)
    return tuple(number or next(free) for number in wanted)


def number_for_added(state: SwissState, round_: Round, board: tuple[int, int]) -> int:
    if (wanted := _wanted(board, state.fixed_boards)) and wanted not in round_.numbers:
        return wanted
    return round_.free_number(state.settings.first_board)


def _renumbered(round_: Round, numbers: Sequence[int]) -> list[facts.Renumbered]:
    boards = zip(round_.boards, round_.numbers, numbers, strict=True)
    moving = tuple(player for board, old, new in boards if old != new for player in board)
    return [facts.Renumbered(round_.number, tuple(numbers), moving)] if moving else []


def after_swap(
    state: SwissState, round_: Round, swapped: Mapping[int, tuple[int, int]]
) -> list[facts.Renumbered]:
    """What keeps a swapped player at their fixed board. `swapped` has the new boards by position.

    No other game moves, so a fixed board that another game is using is not to be had.
    """
    wanted = {position: _wanted(board, state.fixed_boards) for position, board in swapped.items()}
    numbers = list(round_.numbers)
    for position, number in wanted.items():
        if number is None:
            continue
        if number not in numbers:
            numbers[position - 1] = number
        elif (holder := numbers.index(number) + 1) in swapped:
            numbers[holder - 1], numbers[position - 1] = numbers[position - 1], number
    return _renumbered(round_, numbers)


def renumbering(state: SwissState, first: int, fixed: Mapping[int, int]) -> Decision:
    """What a new first board or fixed board does to the latest round: nothing, once that is under way."""
    if not state.rounds or None not in (round_ := state.rounds[-1]).results:
        return Decision()
    found = _renumbered(round_, numbers_for(round_.boards, first, fixed))
    if found and (round_.clock or any(round_.results)):
        return Decision([], [notice("board.next_round", round=round_.number)])
    return Decision(found)


def fix_board(state: SwissState, player: int, board: int | None) -> Decision:
    check_entered(state, player)
    if board == state.fixed_boards.get(player):
        return Decision()
    fixed = {other: number for other, number in state.fixed_boards.items() if other != player}
    if board is not None:
        check_board(board)
        for other in (other for other, number in fixed.items() if number == board):
            raise Refusal("board.fixed_already", board=board, other=other)
        fixed[player] = board
    now = renumbering(state, state.settings.first_board, fixed)
    return Decision([facts.BoardFixed(player, board), *now.facts], now.notices)
