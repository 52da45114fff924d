"""The output of -p and -c. Other programs parse it, so it is never translated."""

from itertools import zip_longest

from tiltyard.core.crosstable import NOBODY
from tiltyard.formats.swiss.rules.position import Pairing, Position, in_board_order


def _boards(position: Position, pairing: Pairing) -> list[tuple[int, int]]:
    """The boards in order of real points, as bbpPairings lists them even under acceleration, then the bye."""
    boards = pairing.boards
    if position.virtual:
        real = position._replace(virtual={}).pairing_scores(position.round)
        boards = in_board_order(boards, real, position.table.turns)
    return boards if pairing.bye is None else [*boards, (pairing.bye, NOBODY)]


def pairing_lines(position: Position, pairing: Pairing) -> str:
    boards = _boards(position, pairing)
    return "".join([f"{len(boards)}\n", *(f"{white} {black}\n" for white, black in boards)])


def differences(position: Position, checker: Pairing, tournament: Pairing, colourless: set[int]) -> str:
    """The text that shows where two pairings differ, or "" if they agree.

    `colourless` are the players of forfeited games for which the report gives no colours.
    """
    ours, theirs = _boards(position, checker), _boards(position, tournament)
    same = set(ours) & {*theirs, *((b, a) for a, b in theirs if a in colourless)}
    same |= {(b, a) for a, b in same}
    columns = [[f"{a:3} - {b:3}" for a, b in boards if (a, b) not in same] for boards in (ours, theirs)]
    if not any(columns):
        return ""
    lines = [f"    {left:25}{right}".rstrip() for left, right in zip_longest(*columns, fillvalue="")]
    return "\n".join(["  Checker pairings        Tournament pairings ", *lines, "", ""])
