"""One club round as a graph, and what each pair would cost."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from tiltyard.core.outcomes import PLAYED, Colour, Outcome
from tiltyard.formats.swiss.rules.club.colours import ColourRecord, allocate
from tiltyard.formats.swiss.rules.position import Position


class ClubRound(NamedTuple):
    position: Position
    standings: Sequence[int]
    clubs: Mapping[int, str]
    """Each player's club. It is empty unless club-mates should not meet."""
    colours: bool
    later_absences: Sequence[Collection[int]]
    """The players who will miss each planned round after this one."""


class ClubField:
    """The present players as the vertices of a graph, numbered by score and then in start order."""

    def __init__(self, round_: ClubRound) -> None:
        self.round = round_
        position = round_.position
        scores = position.pairing_scores(position.round)
        self.players = sorted(position.present(), key=lambda player: -scores[player])
        self.size = len(self.players)
        self.scores = [scores[player] for player in self.players]
        places = {player: place for place, player in enumerate(round_.standings)}
        self.places = [places[player] for player in self.players]
        self.clubs = [round_.clubs.get(player, "") for player in self.players]
        turns = [position.table.turns[player] for player in self.players]
        self.records = [ColourRecord.of(own if round_.colours else ()) for own in turns]
        self.dues = [record.due for record in self.records]
        self.byes = [[turn[2] for turn in own].count(Outcome.BYE) for own in turns]
        self.graph = position.new_opponents(self.players)

    def from_the_bottom(self) -> list[int]:
        """The vertices in the order in which the bye is offered: fewest byes first, then lowest place."""
        return sorted(range(self.size), key=lambda vertex: (self.byes[vertex], -self.places[vertex]))

    def colour_trouble(self, a: int, b: int) -> int:
        """How many of the two would get too much of one colour."""
        higher, lower = (self.records[v] for v in ((a, b) if self.places[a] < self.places[b] else (b, a)))
        colour, _ = allocate(higher, lower, Colour.WHITE)
        return higher.too_much_of(colour) + lower.too_much_of(colour.other)

    def meetings(self, a: int, b: int) -> int:
        turns = self.round.position.table.turns[self.players[a]]
        return sum(turn.opponent == self.players[b] and turn.outcome in PLAYED for turn in turns)

    def costs(self, vertices: Sequence[int], bye: int | None) -> list[list[int]]:
        """The cost of each pair of `vertices`, as a matrix.

        The digits of a cost are the aims of the pairing, from the most important down.
        """
        sizes: Counter[int] = Counter()
        within = {}
        for vertex, score in enumerate(self.scores):
            if vertex != bye:
                within[vertex] = sizes[score]
                sizes[score] += 1
        base = len(vertices) * max(2 * self.size, (self.scores[0] - self.scores[-1]) ** 2, 256) + 1
        table = [[0] * len(vertices) for _ in vertices]
        for row, a in enumerate(vertices):
            group = sizes[self.scores[a]]
            for column, b in enumerate(vertices[row + 1 :], row + 1):
                gap = self.scores[a] - self.scores[b]
                met = 0 if self.graph[a] >> b & 1 else self.meetings(a, b)
                cost = 0
                for aim in (
                    met > 0,
                    met,
                    gap * gap,
                    self.clubs[a] != "" and self.clubs[a] == self.clubs[b],
                    self.round.colours and self.colour_trouble(a, b),
                    self.dues[a] is not None and self.dues[a] is self.dues[b],
                    0 if gap else abs(within[b] - within[a] - group // 2),
                    # All else equal, a group's last player is the one to meet the next group's first.
                    group - 1 - within[a] + within[b] if gap else 0,
                ):
                    cost = cost * base + aim
                table[row][column] = table[column][row] = cost
        return table
