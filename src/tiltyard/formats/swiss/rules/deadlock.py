"""Explains why a round cannot be paired."""

from collections.abc import Sequence

from tiltyard.core.matching.masks import Graph, members, span
from tiltyard.core.matching.unweighted import Matching
from tiltyard.core.refusal import Refusal


def deadlock(players: Sequence[int], graph: Graph, may_get_bye: int) -> Refusal:
    """The refusal that names the fewest players who have too few opponents between them."""
    trees = Matching(graph, span(0, len(players))).maximise()
    if len(trees) == 1 and not trees[0].outer & may_get_bye:
        return Refusal("pair.no_bye_left")
    # If all but one can be paired, any of a tree's players could be that one, so every tree is a cause.
    stuck = min((tree.outer for tree in trees), key=int.bit_count)
    return Refusal("pair.deadlock", players=[players[vertex] for vertex in members(stuck)])
