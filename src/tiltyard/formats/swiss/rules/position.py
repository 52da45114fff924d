"""The input and the output of both pairing systems."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from tiltyard.core.crosstable import Crosstable
from tiltyard.core.matching.masks import Graph, mask_of, span
from tiltyard.core.outcomes import PLAYED, Colour, Outcome

_MEETINGS = PLAYED | {Outcome.PENDING}


class Position(NamedTuple):
    table: Crosstable
    planned_rounds: int
    first_colour: Colour
    absent: Collection[int] = frozenset()
    virtual: Mapping[int, Mapping[int, int]] = {}
    """Virtual points by round and player. Past rounds matter too, for floats."""
    apart: Sequence[Collection[int]] = ()
    """Groups in which no two may meet this round."""

    @property
    def round(self) -> int:
        return self.table.rounds + 1

    def present(self) -> list[int]:
        return [player for player in self.table.turns if player not in self.absent]

    def pairing_scores(self, number: int) -> dict[int, int]:
        """Everybody's score as round `number` is paired."""
        return next(self.pairing_scores_back_from(number))

    def pairing_scores_back_from(self, number: int) -> Iterator[dict[int, int]]:
        """The `pairing_scores` of round `number`, and then of each earlier round."""
        turns = self.table.turns
        from_games = (self.table.after(number - 1) if number < self.round else self.table).game_points()
        for paired in range(number, 0, -1):
            if paired < number:
                from_games = {
                    player: from_games[player] - own[paired - 1].points for player, own in turns.items()
                }
            scores = dict(from_games)
            for player, since, points in self.table.adjustments:
                if 0 < since < paired:
                    scores[player] += points
            for player, points in self.virtual.get(paired, {}).items():
                scores[player] += points
            yield scores

    def allowed_opponents(self, players: Sequence[int]) -> Graph:
        """The graph of the players who may meet, rematches included. A vertex is an index into `players`."""
        index = {player: vertex for vertex, player in enumerate(players)}
        everybody = span(0, len(players))
        graph = {vertex: everybody ^ 1 << vertex for vertex in range(len(players))}
        for group in self.apart:
            vertices = [index[player] for player in group if player in index]
            others = everybody ^ mask_of(vertices)
            for vertex in vertices:
                graph[vertex] &= others
        return graph

    def new_opponents(self, players: Sequence[int]) -> Graph:
        """The graph of the players who may meet and have not yet.

        A forfeited game does not count as a meeting.
        """
        graph, turns = self.allowed_opponents(players), self.table.turns
        bits = {player: 1 << vertex for vertex, player in enumerate(players)}
        for vertex, player in enumerate(players):
            met = 0
            for turn in turns[player]:
                if turn.outcome in _MEETINGS:
                    met |= bits.get(turn.opponent, 0)
            graph[vertex] = (graph[vertex] | met) ^ met
        return graph


class Pairing(NamedTuple):
    boards: list[tuple[int, int]]
    """Each board's players, with White, or the first side, in front."""
    bye: int | None


def in_board_order(
    boards: Iterable[tuple[int, int]], scores: Mapping[int, int], start_order: Iterable[int]
) -> list[tuple[int, int]]:
    """Sort boards by the higher player's score, the other's score, and the higher player's start number."""
    number = {player: index for index, player in enumerate(start_order)}

    def place(board: tuple[int, int]) -> tuple[int, int, int]:
        a, b = board
        higher, lower = (-scores[a], number[a]), (-scores[b], number[b])
        if lower < higher:
            higher, lower = lower, higher
        return higher[0], lower[0], higher[1]

    return sorted(boards, key=place)
