"""Looks ahead to see whether the planned rounds can all be paired without a rematch or a second bye.

The bye is one more vertex, which each player may meet once. Every round then takes a perfect matching
out of the graph of pairs that have not met.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from enum import Enum, auto

from tiltyard.core.matching.cuts import has_thin_odd_cut
from tiltyard.core.matching.factors import doubtful_edges, factor, trimmed
from tiltyard.core.matching.masks import Graph, mask_of, members, pairs_of
from tiltyard.core.matching.unweighted import Matching
from tiltyard.core.outcomes import PLAYED, Outcome
from tiltyard.formats.swiss.rules.position import Position

GUARANTEED_FIELD = 16
"""The largest field for which the search has no limit if every game is played, and otherwise a generous one.
"""

_STEPS = 1_500_000
_DOUBTFUL_ENDS = 600
"""The most ends of doubtful edges for which the pairs to leave out are chosen exactly.

With more there is room enough, and an exact choice is not worth its time.
"""

Pairs = list[tuple[int, int]]


class Outlook(Enum):
    """What a pairing means for the planned rounds after it."""

    SAFE = auto()
    SAFE_AT_A_PRICE = auto()
    """The search for the best safe pairing was cut short, so this one comes from a whole schedule."""
    UNKNOWN = auto()
    DEAD_END = auto()


class OutOfSteps(Exception):
    """The search has used up its budget of steps."""


class Lookahead:
    def __init__(
        self, position: Position, players: Sequence[int], absences: Sequence[Collection[int]]
    ) -> None:
        """Build the graph. `absences` has an entry for each round to come.

        The vertices are indexes into `players`, and one more, the last, is the bye.
        """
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
        regular = not (any(absences) or position.apart) and all(
            turn.outcome in PLAYED or turn.outcome is Outcome.BYE for own in turns.values() for turn in own
        )
        small = len(players) <= GUARANTEED_FIELD
        self._steps = None if small and regular else _STEPS * (4 if small else 1)
        self._dead: set[tuple[object, ...]] = set()

    def outlook(self) -> Outlook:
        try:
            possible = self.has_room(self.graph, self.rounds) or self.schedule() is not None
        except OutOfSteps:
            return Outlook.UNKNOWN
        return Outlook.SAFE if possible else Outlook.DEAD_END

    def has_room(self, graph: Graph, rounds: Sequence[int]) -> bool:
        """Whether everybody keeps half the field as possible opponents, whatever is paired.

        By Dirac's theorem, every round can then be paired.
        """
        last_time = {present: index for index, present in enumerate(rounds)}
        return all(
            2 * ((graph[vertex] & present).bit_count() - index) >= present.bit_count()
            for present, index in last_time.items()
            for vertex in members(present)
        )

    def schedule(self) -> list[Pairs] | None:
        """A pairing for every round to come, or None if there is no such schedule."""
        return self._in_any_order(self.graph, self.rounds)

    def usable(self) -> Graph:
        """The graph without pairs that would plainly leave somebody short of opponents later."""
        return _usable(self.graph, self.rounds)[0] or self.graph

    def survives(self, pairs: Pairs) -> bool:
        """Whether the later rounds can still be paired if the first has these pairs."""
        return self._in_any_order(_without(self.graph, pairs), self.rounds[1:]) is not None

    def spend(self, steps: int) -> None:
        if self._steps is not None:
            self._steps -= steps
            if self._steps < 0:
                raise OutOfSteps

    def _in_any_order(self, graph: Graph, rounds: Sequence[int]) -> list[Pairs] | None:
        """Search for a schedule, taking the unusual rounds first, while there is most to choose from."""
        alike = Counter(rounds)
        order = sorted(range(len(rounds)), key=lambda index: (alike[rounds[index]], rounds[index]))
        found = self._search(graph, [rounds[index] for index in order])
        return found and [pairs for _index, pairs in sorted(zip(order, found, strict=True))]

    def _search(self, whole: Graph, rounds: Sequence[int]) -> list[Pairs] | None:
        if not rounds:
            return []
        self.spend(4 * len(whole))
        graph, games = _usable(whole, rounds)
        if graph is None:
            return None
        key = (tuple(rounds), *graph.values())
        present = rounds[0]
        first = Matching(graph, present)
        if key in self._dead or not first.complete():
            return None
        # Forfeits and absences leave pairs to spare. Once those are chosen, the rest is easy.
        doubtful = doubtful_edges(graph, games)
        if doubtful and (ends := sum(map(int.bit_count, doubtful.values()))) <= _DOUBTFUL_ENDS:
            self.spend(2 * ends)
            exact = factor(graph, games)
            if exact is None:
                return None
            if found := self._search(exact, rounds):
                return found
        # The first try nearly always succeeds, so only a failure pays for a closer look.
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
            # Rounds with the same players can come in any order, so let this vertex meet its partners in
            # rising order.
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


def _usable(graph: Graph, rounds: Sequence[int]) -> tuple[Graph | None, dict[int, int]]:
    """The graph of the pairs worth trying, or None if there are too few, and each vertex's games to come."""
    games, together = dict.fromkeys(graph, 0), dict.fromkeys(graph, 0)
    for present, count in Counter(rounds).items():
        for vertex in members(present):
            games[vertex] += count
            together[vertex] |= present
    return trimmed({vertex: mask & together[vertex] for vertex, mask in graph.items()}, games), games


def _without(graph: Graph, pairs: Iterable[tuple[int, int]]) -> Graph:
    rest = dict(graph)
    for a, b in pairs:
        rest[a] ^= 1 << b
        rest[b] ^= 1 << a
    return rest
