"""The state of one round, after any swaps, added boards and results."""

from tiltyard.core.results import Score
from tiltyard.formats.swiss.rules import facts

BYE_BOARD = 0


class Round:
    def __init__(self, paired: facts.RoundPaired) -> None:
        self.number = paired.round
        self.boards = list(paired.boards)
        self.results: list[Score | None] = [None] * len(self.boards)
        self.bye = paired.bye
        self.method = paired.method
        self.seats = {player: number for number, board in enumerate(self.boards, 1) for player in board}
        """Each player's board number."""
        if self.bye is not None:
            self.seats[self.bye] = BYE_BOARD
        self.swapped: set[int] = set()
        """The boards that were changed by hand."""
        self.added: set[int] = set()
        """The boards that were added for latecomers."""
        self.entered_later: set[int] = set()
        self.known: set[object] = set()
        """The bans and penalties as they stood when the round was paired."""

    def add_board(self, players: tuple[int, int]) -> None:
        self.boards.append(players)
        self.results.append(None)
        self.added.add(len(self.boards))
        self.seats.update(dict.fromkeys(players, len(self.boards)))
        if self.bye in players:
            self.bye = None

    def swap(self, a: int, b: int) -> None:
        other = {a: b, b: a}
        for number in {self.seats[a], self.seats[b]}:
            self.swapped.add(number)
            if number == BYE_BOARD:
                self.bye = a if self.bye == b else b
            else:
                first, second = self.boards[number - 1]
                self.boards[number - 1] = other.get(first, first), other.get(second, second)
        self.seats[a], self.seats[b] = self.seats[b], self.seats[a]
