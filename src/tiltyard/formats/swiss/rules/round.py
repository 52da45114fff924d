"""The state of one round, after any swaps, added boards and results.

A board's *position* counts from 1 in the order of the pairing, and never changes. Its *number* is what people
see and facts name. They differ where the first board is not 1, or a player has a fixed board.
"""

from collections.abc import Mapping
from itertools import count

from tiltyard.core.crosstable import Turn
from tiltyard.core.limits import MAX_BOARD
from tiltyard.core.outcomes import Colour, Scoring
from tiltyard.core.refusal import require
from tiltyard.core.results import Score, outcomes_of
from tiltyard.formats.swiss.rules import facts

BYE_BOARD = 0


class Round:
    def __init__(self, paired: facts.RoundPaired) -> None:
        self.number = paired.round
        self.boards = list(paired.boards)
        self.results: list[Score | None] = [None] * len(self.boards)
        self.numbers: list[int] = []
        self.renumber(paired.numbers or tuple(range(1, len(self.boards) + 1)))
        self.bye = paired.bye
        self.method = paired.method
        self.seats = {player: number for number, board in enumerate(self.boards, 1) for player in board}
        """The position of each player's board."""
        if self.bye is not None:
            self.seats[self.bye] = BYE_BOARD
        self.swapped: set[int] = set()
        """The boards that were changed by hand."""
        require(self.seats.keys() >= set(paired.by_hand))
        self.by_hand = {self.seats[player] for player in paired.by_hand}
        """The boards that were set by hand before the round was published."""
        self.clock: facts.ClockStarted | None = None
        self.added: set[int] = set()
        """The boards that were added for latecomers."""
        self.entered_later: set[int] = set()
        self.known: set[object] = set()
        """The bans and penalties as they stood when the round was paired."""
        self._turns: tuple[object, dict[int, Turn]] = None, {}

    def turns(self, scoring: Scoring) -> Mapping[int, Turn]:
        """The turn of each player who has a board. They are kept until the boards or results change."""
        if self._turns[0] != (scoring, self.boards, self.results):
            white, black, turns = Colour.WHITE, Colour.BLACK, {}
            as_white, as_black = scoring.worth(white), scoring.worth(black)
            for (first, second), result in zip(self.boards, self.results, strict=True):
                one, other = outcomes_of(result)
                turns[first] = Turn(second, white, one, as_white[one])
                turns[second] = Turn(first, black, other, as_black[other])
            self._turns = (scoring, list(self.boards), list(self.results)), turns
        return self._turns[1]

    def number_of(self, position: int) -> int:
        return BYE_BOARD if position == BYE_BOARD else self.numbers[position - 1]

    def position_of(self, number: int) -> int | None:
        return self._positions.get(number)

    def free_number(self, first: int) -> int:
        return next(number for number in count(first) if number not in self._positions)

    def in_number_order(self) -> list[tuple[int, int]]:
        """The number and the position of each board."""
        return sorted(self._positions.items())

    def renumber(self, numbers: tuple[int, ...]) -> None:
        self._positions = {number: position for position, number in enumerate(numbers, 1)}
        require(len(self._positions) == len(numbers) == len(self.boards))
        require(not numbers or 1 <= min(numbers) <= max(numbers) <= MAX_BOARD)
        self.numbers = list(numbers)

    def add_board(self, players: tuple[int, int], number: int) -> None:
        self.boards.append(players)
        self.renumber((*self.numbers, number))
        self.results.append(None)
        self.added.add(len(self.boards))
        self.seats.update(dict.fromkeys(players, len(self.boards)))
        if self.bye in players:
            self.bye = None

    def swap(self, a: int, b: int) -> None:
        other = {a: b, b: a}
        for position in {self.seats[a], self.seats[b]}:
            self.swapped.add(position)
            if position == BYE_BOARD:
                self.bye = a if self.bye == b else b
            else:
                first, second = self.boards[position - 1]
                self.boards[position - 1] = other.get(first, first), other.get(second, second)
        self.seats[a], self.seats[b] = self.seats[b], self.seats[a]
