"""The legal moves of a position."""

from collections.abc import Iterable, Iterator

from tiltyard.games.bao.rules.position import Position
from tiltyard.games.bao.rules.sowing import Ending, sow
from tiltyard.games.bao.rules.starts import Start, starts

Sown = tuple[Start, bool, Position, Ending]
"""A start, whether it goes on safari, and what comes of it."""


def sowings(position: Position, chosen: Iterable[Start]) -> Iterator[Sown]:
    """Stop and safari are two moves, and an endless one is none."""
    for start in chosen:
        after, ending = sow(position, start)
        if ending != "endless":
            yield start, False, after, ending
        if ending == "choice":
            after, ending = sow(position, start, safari=True)
            if ending != "endless":
                yield start, True, after, ending


def is_lost(position: Position) -> bool:
    """For the mover, who has no legal move. Nobody has one with an empty front row."""
    return not any(sowings(position, starts(position)))


def perft(position: Position, depth: int) -> int:
    """How many ways there are to play so many more moves."""
    if depth == 0:
        return 1
    moves = list(sowings(position, starts(position)))
    return len(moves) if depth == 1 else sum([perft(after, depth - 1) for _, _, after, _ in moves])
