"""A game of Bao, and its move list."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import ClassVar, Self

from tiltyard.core.refusal import Refusal
from tiltyard.games.bao.rules.moves import is_lost
from tiltyard.games.bao.rules.notation import Move, read_move
from tiltyard.games.bao.rules.position import NORTH, START, Position


@dataclass(frozen=True, slots=True)
class Bao:
    """An immutable game of Bao: its start position and its moves. It implements `core.play.Play`."""

    has_draws: ClassVar[bool] = False

    opening: Position = START
    played: tuple[Move, ...] = ()

    @classmethod
    def start(cls) -> Self:
        return cls()

    @property
    def position(self) -> Position:
        return self.played[-1].after if self.played else self.opening

    @property
    def moves(self) -> tuple[str, ...]:
        return tuple(move.written for move in self.played)

    @property
    def mover(self) -> int:
        return self.position.mover

    @property
    def winner(self) -> int | None:
        over = self.played[-1].wins if self.played else is_lost(self.opening)
        return 1 - self.mover if over else None

    @property
    def scores(self) -> tuple[Fraction, Fraction] | None:
        winner = self.winner
        return None if winner is None else (Fraction(1 - winner), Fraction(winner))

    def after(self, move: str) -> Self:
        if self.winner is not None:
            raise Refusal("bao.over")
        return type(self)(self.opening, (*self.played, read_move(self.position, move)))

    def until(self, count: int) -> Self:
        """The game as it stood after `count` moves."""
        return replace(self, played=self.played[:count])

    @property
    def number(self) -> int:
        """The number of the line of the move list that the next move goes on."""
        return (len(self.played) + self.opening.mover) // 2 + 1

    def pairs(self) -> list[tuple[str, ...]]:
        """The moves in pairs of South's move and North's reply, as a move list writes them."""
        moves = ["..."] * (self.opening.mover == NORTH) + list(self.moves)
        if moves and self.opening == START:
            moves[0] = moves[0].removesuffix("*")  # the first move is always a kutakata, so it needs no mark
        return [tuple(moves[n : n + 2]) for n in range(0, len(moves), 2)]

    def lines(self) -> list[str]:
        return [
            f"{number}: {' '.join(pair)}{';' * (len(pair) - 1)}"
            for number, pair in enumerate(self.pairs(), 1)
        ]
