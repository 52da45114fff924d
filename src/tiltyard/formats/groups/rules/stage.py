"""The state of one stage: its groups, their games, and how far each group has come."""

from collections.abc import Callable, Collection, Iterator
from copy import copy
from string import ascii_uppercase
from typing import NamedTuple

from tiltyard.core.format import Fixture
from tiltyard.core.results import OPEN, Result, Score
from tiltyard.formats.groups.rules.facts import StageDrawn, StageName
from tiltyard.formats.groups.rules.schedule import ScheduledRound


class ScheduledGame(NamedTuple):
    round: int
    number: int
    group: int
    players: tuple[int, int]


def group_label(stage: StageName, group: int) -> str | None:
    return {StageName.QUALIFICATION: ascii_uppercase[group], StageName.SEMIFINAL: str(group + 1)}.get(stage)


class Stage:
    def __init__(
        self,
        drawn: StageDrawn,
        after: int,
        rounds_for: Callable[[int], list[ScheduledRound]],
        gone: Collection[int],
    ) -> None:
        self.name, self.groups = drawn.stage, drawn.groups
        self.by_table = not drawn.schedule
        self.gone = frozenset(gone)
        """The players who had withdrawn when the stage was drawn."""
        self.boards: dict[int, list[ScheduledGame]] = {}
        """The games of each round."""
        self.resting: dict[tuple[int, int], int] = {}
        """The player who rests, by round and group."""
        self.boards_of: dict[int, list[ScheduledGame]] = {
            player: [] for group in self.groups for player in group
        }
        self.rounds: list[range] = []
        """The numbers of each group's rounds."""
        self.begun = [after] * len(self.groups)
        """The latest round that has begun in each group."""
        self.results: dict[ScheduledGame, Score] = {}
        self.awarded: set[ScheduledGame] = set()
        """The games whose result comes from a withdrawal."""
        for group, players in enumerate(self.groups):
            rounds = rounds_for(len(players))
            self.rounds.append(range(after + 1, after + 1 + len(rounds)))
            for number, round_ in enumerate(rounds, after + 1):
                self._seat(number, group, round_)
        self.last_round = after + len(self.boards)
        self.game_count = sum(map(len, self.boards.values()))

    def _seat(self, number: int, group: int, round_: ScheduledRound) -> None:
        players, boards = self.groups[group], self.boards.setdefault(number, [])
        for first, second in round_.games:
            boards.append(
                ScheduledGame(number, len(boards) + 1, group, (players[first - 1], players[second - 1]))
            )
            for player in boards[-1].players:
                self.boards_of[player].append(boards[-1])
        if round_.resting:
            self.resting[number, group] = players[round_.resting - 1]

    def copy(self) -> "Stage":
        made = copy(self)
        made.begun, made.results, made.awarded = self.begun.copy(), self.results.copy(), self.awarded.copy()
        return made

    @property
    def complete(self) -> bool:
        return len(self.results) == self.game_count and Result.ADJOURNED not in self.results.values()

    @property
    def needs_winner(self) -> bool:
        """Whether its game is played like one of a knockout. In chess, it can be drawn all the same."""
        return self.name is StageName.DECIDER

    @property
    def shoot_out_winner(self) -> int | None:
        """The player who won a deciding game that ended level."""
        for board, score in self.results.items() if self.needs_winner else ():
            if score.result is Result.DRAW and score.winner is not None:
                return board.players[score.winner]
        return None

    def all_boards(self) -> Iterator[ScheduledGame]:
        return (board for boards in self.boards.values() for board in boards)

    def has_begun(self, board: ScheduledGame) -> bool:
        return board.round <= self.begun[board.group]

    def takes_result(self, board: ScheduledGame) -> bool:
        """Whether a result can be entered. A plain round robin's games may be played ahead of their round."""
        return self.has_begun(board) or self.name is StageName.ROUND_ROBIN or board in self.results

    def is_open(self, board: ScheduledGame) -> bool:
        return self.results.get(board) in OPEN

    def group_complete(self, group: int) -> bool:
        return not any(self.is_open(b) for player in self.groups[group] for b in self.boards_of[player])

    def round_over(self, group: int) -> bool:
        """Whether the group's latest round is over.

        An adjourned game holds up the end of the stage, but not the next round.
        """
        return all(b in self.results for b in self.boards.get(self.begun[group], ()) if b.group == group)

    def entered(self) -> list[ScheduledGame]:
        """The games with a result that somebody entered, as opposed to one from a withdrawal."""
        return sorted(self.results.keys() - self.awarded)

    def forfeit(self, player: int) -> None:
        """Forfeit a player's open games.

        A game that was awarded to them, and whose round has not begun, is now lost by both.
        """
        for board in self.boards_of[player]:
            if board in self.awarded and not self.has_begun(board):
                self.results[board] = Result.BOTH_FORFEIT
            elif self.is_open(board):
                first = player == board.players[0]
                self.results[board] = Result.FIRST_FORFEITS if first else Result.SECOND_FORFEITS
                self.awarded.add(board)

    def fixture(self, board: ScheduledGame) -> Fixture:
        """The game as a fixture.

        A redrawn stage may begin in the same round, so the key names the players and the group too.
        """
        (first, second), id_ = board.players, f"{board.round}.{board.number}"
        label = group_label(self.name, board.group)
        stage = {StageName.ROUND_ROBIN: None, StageName.DECIDER: "final"}.get(self.name, self.name.value)
        key = f"{id_}/{first}-{second}" + (f"/{self.name[0]}{label or ''}" if stage else "")
        return Fixture(id_, key, board.round, board.number, board.players, stage, label)
