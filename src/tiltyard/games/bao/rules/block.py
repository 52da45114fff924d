"""The blocking rule, kutakatia.

A kutakata (a move without a capture) in mtaji that threatens just one hole keeps the opponent from emptying
that hole.
"""

from collections.abc import Sequence

from tiltyard.games.bao.rules.position import FRONT, HOUSE
from tiltyard.games.bao.rules.starts import mtaji_captures


def blocked_hole(own: Sequence[int], other: Sequence[int], other_house: bool) -> int | None:
    """The opponent's hole that is blocked on the board that a kutakata in mtaji has left, if any."""
    threatened = {taken for _, _, taken in mtaji_captures(own, other)}
    if len(threatened) != 1 or mtaji_captures(other, own):
        return None
    (target,) = threatened
    filled = [hole for hole in FRONT if other[hole]]
    playable = [hole for hole in filled if other[hole] > 1]
    spared = (other_house and target == HOUSE) or [target] in (filled, playable)
    return None if spared else target
