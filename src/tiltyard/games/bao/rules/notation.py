"""KIBA's notation for one move: row, hole, sign and marks, as in `A6<*`."""

import re
from typing import NamedTuple

from tiltyard.core.refusal import Refusal
from tiltyard.games.bao.rules.moves import Sown, is_lost, sowings
from tiltyard.games.bao.rules.position import Position, hole_name, hole_named
from tiltyard.games.bao.rules.sowing import MOST_LAPS, Ending, Lap, sow
from tiltyard.games.bao.rules.starts import Start, sign, starts, starts_from

_MOVE = re.compile(r"([ABab]?)([1-8])([<>]?)(\+?)(\*{0,2})(#?)")


class Move(NamedTuple):
    """A legal move, with the positions before and after it."""

    before: Position
    start: Start
    safari: bool
    after: Position
    ending: Ending
    wins: bool

    @property
    def hole(self) -> str:
        return hole_name(self.before.mover, self.start[0])

    @property
    def sign(self) -> str:
        return sign(self.before, self.start)

    @property
    def capturing(self) -> bool:
        return self.start[2]

    @property
    def stars(self) -> str:
        return "" if self.capturing else "*" if self.after.blocked is None else "**"

    @property
    def unmarked(self) -> str:
        """The move's notation with only what the player decides: the hole, the sign, and + for safari."""
        return self.hole + self.sign + "+" * self.safari

    @property
    def written(self) -> str:
        return self.unmarked + self.stars + "#" * self.wins

    def laps(self) -> list[Lap]:
        laps: list[Lap] = []
        sow(self.before, self.start, self.safari, laps)
        return laps


def _move(position: Position, sown: Sown) -> Move:
    return Move(position, *sown, wins=is_lost(sown[2]))


def legal_moves(position: Position) -> list[Move]:
    moves = [_move(position, sown) for sown in sowings(position, starts(position))]
    return sorted(moves, key=lambda move: move.unmarked)


def read_move(position: Position, text: str) -> Move:
    """The one legal move that a text means. Otherwise it raises a refusal that names the rule in the way."""
    typed = "".join(text.split())
    if not typed:
        raise Refusal("bao.no_move")
    if not (parts := _MOVE.fullmatch(typed)):
        raise Refusal("bao.unreadable", text=text.strip())
    row, number, wanted, safari, stars, wins = parts.groups()
    chosen = starts_from(position, _hole(position, row, number), wanted)
    finite = list(sowings(position, chosen))
    moves = [_move(position, sown) for sown in finite if sown[1] == bool(safari)]
    if not moves:
        if finite and all(ending != "choice" for _, _, _, ending in finite):
            raise Refusal("bao.no_safari", move=typed)
        raise Refusal("bao.endless", move=typed, limit=MOST_LAPS)
    if stars and moves[0].capturing:
        raise Refusal("bao.not_kutakata", move=typed)
    if not (moves := [move for move in moves if move.stars.startswith(stars)]):
        raise Refusal("bao.no_block", move=typed)
    if not (moves := [move for move in moves if move.wins or not wins]):
        raise Refusal("bao.no_win", move=typed)
    if len(moves) > 1:
        left, right = sorted(move.unmarked for move in moves)
        raise Refusal("bao.ambiguous", move=typed, left=left, right=right)
    return moves[0]


def _hole(position: Position, row: str, number: str) -> int:
    front, back = hole_name(position.mover, 0)[0], hole_name(position.mover, 8)[0]
    if not row and not position.namua:
        raise Refusal("bao.row_missing", front=front + number, back=back + number)
    hole = hole_named(position.mover, (row or front) + number)
    if hole is None:
        raise Refusal("bao.opponents_hole", hole=row + number, front=front, back=back)
    return hole
