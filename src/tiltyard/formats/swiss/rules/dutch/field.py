"""The round as a graph: who may meet (C1, C3), and who may get the bye (C2, C5)."""

from itertools import groupby

from tiltyard.core.matching.masks import mask_of, members, span
from tiltyard.core.matching.unweighted import Matching
from tiltyard.core.outcomes import Colour
from tiltyard.formats.swiss.rules.deadlock import deadlock
from tiltyard.formats.swiss.rules.dutch.contenders import Strength, contenders
from tiltyard.formats.swiss.rules.position import Position


class DutchField:
    """The round's players as a graph, in which vertex v is the player in place v of the rank order.

    In an odd field one more vertex is the bye.
    """

    def __init__(self, position: Position) -> None:
        self.contenders = contenders(position)
        self.size = len(self.contenders)
        players = [contender.player for contender in self.contenders]
        self.graph = position.new_opponents(players)
        self._keep_absolute_preferences()
        self.groups = self._score_groups()
        self.bye = 1 << self.size if self.size % 2 else 0
        self.needed_whole_field = False
        """Whether a bracket could be paired only by looking at everybody below it."""
        self._witness = Matching(self.graph, span(0, self.size) | self.bye)
        if not (self._open_bye() if self.bye else self._witness.complete()):
            eligible = mask_of(v for v, contender in enumerate(self.contenders) if contender.may_get_bye)
            raise deadlock(players, self.graph, eligible)

    def can_pair(self, vertices: int) -> bool:
        """Whether these vertices can all be paired (C4).

        The last answer's pairs are kept, so this costs only as much as the set has changed.
        """
        self._witness.move_to(vertices)
        return self._witness.complete()

    def _keep_absolute_preferences(self) -> None:
        absolute = Strength.ABSOLUTE
        bound = [
            (vertex, contender.preference.colour)
            for vertex, contender in enumerate(self.contenders)
            if contender.preference.strength is absolute and not contender.topscorer
        ]
        for colour in Colour:
            seekers = [vertex for vertex, wanted in bound if wanted is colour]
            others = span(0, self.size) ^ mask_of(seekers)
            for vertex in seekers:
                self.graph[vertex] &= others

    def _score_groups(self) -> list[int]:
        groups, start = [], 0
        for _, group in groupby(contender.score for contender in self.contenders):
            stop = start + len(list(group))
            groups.append(span(start, stop))
            start = stop
        return groups

    def _open_bye(self) -> bool:
        """Join the bye to the eligible players of the lowest score that lets everybody else be paired."""
        for group in reversed(self.groups):
            eligible = [vertex for vertex in members(group) if self.contenders[vertex].may_get_bye]
            self.graph[self.size] = mask_of(eligible)
            for vertex in eligible:
                self.graph[vertex] |= self.bye
            if eligible and self._witness.complete():
                return True
            if self.size in self._witness.mates:
                self._witness.split(self.size)
            for vertex in eligible:
                self.graph[vertex] ^= self.bye
        return False
