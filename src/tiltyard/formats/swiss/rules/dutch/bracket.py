"""Pairs one bracket: finds its best candidates under C4 to C21, in as small a part of the field as will do.

A smaller scope drops constraints, so its best candidate is at least as good as the true one. If that
candidate turns out to meet what was dropped, it is the true one. The last scope drops nothing.
"""

from collections import defaultdict
from collections.abc import Hashable

from tiltyard.core.matching.masks import Graph, Mates, lowest, mask_of, members, span
from tiltyard.core.matching.optimum import Optimum
from tiltyard.core.matching.unweighted import Matching
from tiltyard.core.matching.weighted import Solution, cheapest
from tiltyard.formats.swiss.rules.dutch.criteria import Criteria, likeness
from tiltyard.formats.swiss.rules.dutch.field import DutchField
from tiltyard.formats.swiss.rules.dutch.order import earliest


class PairingBracket:
    """One pairing bracket: a score group's residents, and the players who moved down to it.

    The sets are masks of the field's vertices. A *stand-in* is an extra vertex that takes a player whom the
    scope cannot pair.
    """

    def __init__(self, field: DutchField, moved_down: int, group: int) -> None:
        self.field = field
        self.moved_down = moved_down
        self.residents = field.groups[group]
        self.own = moved_down | self.residents
        self.following = sum(field.groups[group + 1 : group + 2])
        self.below = span(self.residents.bit_length(), field.size)

    def pair(self) -> Mates:
        """Pair the bracket, and return each paired player's opponent."""
        field = self.field
        bye = self._bye_in(self.own)
        alone = self._graph(self.own | bye, self.moved_down)
        if not any(alone[vertex] & self.own for vertex in members(self.residents)):
            return {}
        # If one bracket needed the whole field the next usually does too, so trying smaller scopes is wasted.
        if field.needed_whole_field and self.below.bit_count() <= 3 * self.own.bit_count():
            return self._pair_in_whole_field()
        unpaired = Matching(alone, self.own | bye).fewest_singles()
        mates = self._choose(alone, bye, unpaired)
        floaters = self._left_over(mates)
        near = floaters | self.following | self._bye_in(self.following)
        next_bracket = self._graph(near, floaters)
        if not self.below or self._suits_next_bracket(next_bracket, near, floaters, bye):
            return self._pairs(mates)

        unpaired = Matching(next_bracket, near).fewest_singles()
        scope = self.following | self._bye_in(self.own | self.following)
        mates = self._choose(self._graph(self.own | scope, self.moved_down), scope, unpaired, spare=True)
        if field.can_pair(self._left_over(mates) | (self.below | field.bye) ^ scope):
            return self._pairs(mates)

        field.needed_whole_field = True
        return self._pair_in_whole_field()

    def _pair_in_whole_field(self) -> Mates:
        scope = self.below | self.field.bye
        return self._pairs(self._choose(self._graph(self.own | scope, self.moved_down), scope, 0))

    def _bye_in(self, players: int) -> int:
        """The bye's vertex as a mask if one of these players will get it, and otherwise 0."""
        field = self.field
        return field.bye if field.bye and field.graph[field.size] & players else 0

    def _graph(self, vertices: int, moved_down: int) -> Graph:
        whole = self.field.graph
        graph = {vertex: whole[vertex] & vertices for vertex in members(vertices)}
        for vertex in members(moved_down):
            graph[vertex] &= ~moved_down
        return graph

    def _pairs(self, mates: Mates) -> Mates:
        stop = self.residents.bit_length()
        return {a: b for a, b in mates.items() if a < stop and b < stop}

    def _left_over(self, mates: Mates) -> int:
        size = self.field.size
        return mask_of([a for a, b in mates.items() if a < size < b])

    def _suits_next_bracket(self, graph: Graph, near: int, floaters: int, bye: int) -> bool:
        """Whether these floaters allow the best C8 conceivable, and a completion after it."""
        rest = (self.below | self.field.bye) ^ bye
        if not floaters:
            return self.field.can_pair(rest)
        matching = Matching(graph, near)
        singles = matching.fewest_singles()
        if singles != 1:
            return not singles and self.field.can_pair(rest & ~near)
        spare = matching.singles & self.following or matching.maximise()[0].outer & self.following
        return spare != 0 and self.field.can_pair(rest & ~near | 1 << lowest(spare))

    def _choose(self, graph: Graph, others: int, stand_ins: int, *, spare: bool = False) -> Mates:
        """The earliest best candidate, as part of a matching of the whole scope."""
        first = self.field.size + 1
        extra = span(first, first + stand_ins)
        players = (self.own | others) & ~self.field.bye
        if extra:
            for vertex in members(players):
                graph[vertex] |= extra
            for vertex in members(extra):
                graph[vertex] = players | (extra ^ 1 << vertex if spare else 0)
        solution = self.best(graph, others | extra)
        return earliest(Optimum(solution), self.moved_down, self.residents)

    def best(self, graph: Graph, others: int) -> Solution:
        """All the best candidates.

        C9 applies only if the bye is the one downfloater, which a solution shows.
        """
        if self._bye_in(self.own):
            solution = self._solve(graph, others, bye_counts=True)
            if len(self._pairs(solution.mates)) == self.own.bit_count() - 1:
                return solution
        return self._solve(graph, others, bye_counts=False)

    def _solve(self, graph: Graph, others: int, *, bye_counts: bool) -> Solution:
        solution = cheapest(graph, *self.costs(others, bye_counts=bye_counts))
        assert solution is not None, "C4 held for the bracket before"
        return solution

    def costs(self, others: int, *, bye_counts: bool) -> tuple[list[int], list[list[int]]]:
        """The classes of the bracket's players, the next group, all others and the bye, and their costs."""
        contenders = self.field.contenders
        own = members(self.own)
        key_of = likeness(meets_moved_down=self.moved_down != 0, may_float=others != 0, bye=bye_counts)
        alike: defaultdict[Hashable, list[int]] = defaultdict(list)
        for vertex in own:
            alike[key_of(contenders[vertex])].append(vertex)
        samples = [contenders[vertices[0]] for vertices in alike.values()]
        criteria = Criteria([contenders[vertex] for vertex in own], self.field.size)
        to_next = [criteria.floater(a) for a in samples]
        further = [cost + criteria.floats_on(a) for cost, a in zip(to_next, samples, strict=True)]
        to_bye = [cost + bye_counts * criteria.bye(a) for cost, a in zip(further, samples, strict=True)]
        table = [
            [*(criteria.pair(a, b) for b in samples), to_next[row], further[row], to_bye[row]]
            for row, a in enumerate(samples)
        ]
        table.append([*to_next, 0, criteria.next_floater, criteria.next_floater])
        table.append([*further, criteria.next_floater, 0, 0])
        table.append([*to_bye, criteria.next_floater, 0, 0])
        following, bye = others & self.following, others & self.field.bye
        return [*map(mask_of, alike.values()), following, others ^ following ^ bye, bye], table
