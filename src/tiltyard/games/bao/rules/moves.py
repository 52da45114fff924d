"""The legal moves of a position."""

from collections.abc import Iterable, Iterator

from tiltyard.games.bao.rules.position import Position
from tiltyard.games.bao.rules.sowing import Ending, sow
from tiltyard.games.bao.rules.starts import Start, starts

Sown = tuple[Start, bool, Position, Ending]
"""A sown move: its start, whether it goes on safari, the position after it, and why it ended."""


def sowings(position: Position, chosen: Iterable[Start]) -> Iterator[Sown]:
    """The legal moves from these starts.

    Stopping and going on safari are two moves; an endless one is illegal.
    """
    for start in chosen:
        after, ending = sow(position, start)
        if ending != "endless":
            yield start, False, after, ending
        if ending == "choice":
            after, ending = sow(position, start, safari=True)
            if ending != "endless":
                yield start, True, after, ending


def is_lost(position: Position) -> bool:
    """Whether the player to move has no legal move, and so has lost. An empty front row leaves none."""
    return not any(sowings(position, starts(position)))


def perft(position: Position, depth: int) -> int:
    """The number of ways to play `depth` more moves."""
    if depth == 0:
        return 1
    moves = list(sowings(position, starts(position)))
    return len(moves) if depth == 1 else sum([perft(after, depth - 1) for _, _, after, _ in moves])
