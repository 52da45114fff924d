"""No dead ends: whether the planned rounds can all be paired without a rematch or a second bye.

The bye is one more vertex, which each player may meet once. Every round then takes a perfect matching
out of the graph of pairs that have not met.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence

from tiltyard.rules.matching.cuts import has_thin_odd_cut
from tiltyard.rules.matching.masks import Graph, mask_of, members, pairs_of
from tiltyard.rules.matching.unweighted import Matching
from tiltyard.rules.outcomes import LEAVES, Outcome
from tiltyard.rules.swiss.position import Position

GUARANTEED_FIELD = 16
"""Up to this size, and while nobody misses a round, the search has no limit."""

_STEPS = 1_500_000

Pairs = list[tuple[int, int]]


class OutOfSteps(Exception):
    """The search has had its share of time."""


class Lookahead:
    def __init__(
        self, position: Position, players: Sequence[int], absences: Sequence[Collection[int]]
    ) -> None:
        """`absences` has an entry for each round to come. Vertices index `players`; the last is the bye."""
        turns = position.table.turns
        self.bye = len(players)
        self.graph = position.new_opponents(players)
        self.graph[self.bye] = 0
        self.rounds = []
        for absent in absences:
            present = mask_of(vertex for vertex, player in enumerate(players) if player not in absent)
            self.rounds.append(present | (present.bit_count() % 2) << self.bye)
        for vertex, player in enumerate(players):
            if Outcome.BYE not in [turn[2] for turn in turns[player]]:
                self.graph[vertex] |= 1 << self.bye
                self.graph[self.bye] |= 1 << vertex
        unlimited = len(players) <= GUARANTEED_FIELD and not (
            any(absences) or position.apart or any(t.outcome in LEAVES for own in turns.values() for t in own)
        )
        self._steps: int | None = None if unlimited else _STEPS
        self._dead: set[tuple[int, ...]] = set()

    def possible(self) -> bool | None:
        """None if the search gave up."""
        try:
            return self.has_room(self.graph, self.rounds) or self.schedule() is not None
        except OutOfSteps:
            return None

    def has_room(self, graph: Graph, rounds: Sequence[int]) -> bool:
        """Whatever is paired, everybody keeps half the field as opponents, which is enough (Dirac)."""
        last_time = {present: index for index, present in enumerate(rounds)}
        return all(
            2 * ((graph[vertex] & present).bit_count() - index) >= present.bit_count()
            for present, index in last_time.items()
            for vertex in members(present)
        )

    def schedule(self) -> list[Pairs] | None:
        """Pairs for every round to come, if there are any."""
        return self._search(self.graph, self.rounds)

    def survives(self, pairs: Pairs) -> bool:
        """Whether the later rounds are possible after these pairs in the first."""
        return self._search(_without(self.graph, pairs), self.rounds[1:]) is not None

    def spend(self, steps: int) -> None:
        if self._steps is not None:
            self._steps -= steps
            if self._steps < 0:
                raise OutOfSteps

    def _search(self, graph: Graph, rounds: Sequence[int]) -> list[Pairs] | None:
        if not rounds:
            return []
        key = (len(rounds), *graph.values())
        present = rounds[0]
        self.spend(2 * len(graph))
        first = Matching(graph, present)
        if key in self._dead or not first.complete():
            return None
        # Nearly always the first try leads through, so only a failure pays for a closer look.
        pairs = pairs_of(first.mates)
        if (rest := self._search(_without(graph, pairs), rounds[1:])) is not None:
            return [pairs, *rest]
        self.spend(len(graph) ** 2)
        if not has_thin_odd_cut(graph, present, rounds.count(present)):
            for pairs in self._openings(graph, rounds):
                if (rest := self._search(_without(graph, pairs), rounds[1:])) is not None:
                    return [pairs, *rest]
        self._dead.add(key)
        return None

    def _openings(self, graph: Graph, rounds: Sequence[int]) -> Iterator[Pairs]:
        present = rounds[0]
        vertex = min(members(present), key=lambda v: (graph[v] & present).bit_count())
        partners = members(graph[vertex] & present)
        if rounds.count(present) == len(rounds):
            # Like rounds can come in any order, so let this vertex meet its partners in rising order.
            partners = partners[: len(partners) - len(rounds) + 1]
        stack = [
            ([(vertex, partner)], present ^ 1 << vertex ^ 1 << partner) for partner in reversed(partners)
        ]
        while stack:
            pairs, left = stack.pop()
            self.spend(left.bit_count())
            if not left:
                yield pairs
                continue
            a = min(members(left), key=lambda v: (graph[v] & left).bit_count())
            stack += [([*pairs, (a, b)], left ^ 1 << a ^ 1 << b) for b in members(graph[a] & left)]


def _without(graph: Graph, pairs: Iterable[tuple[int, int]]) -> Graph:
    rest = dict(graph)
    for a, b in pairs:
        rest[a] ^= 1 << b
        rest[b] ^= 1 << a
    return rest
