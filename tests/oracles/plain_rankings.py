"""The sports' ranking rules, each written out by itself and with no code of Tiltyard's.

A game is (first, second, sets), where sets is a list of pairs; a sport without sets has one pair. Every
function answers with the players as a list of level sets, best first.
"""

from fractions import Fraction
from itertools import combinations
from math import inf


class Group:
    def __init__(self, games, points):
        """`points` gives a side's points from the sets that it won and lost."""
        self.games, self.worth = games, points

    def seen_by(self, player, among=None):
        for first, second, sets in self.games:
            if player in (first, second) and (among is None or {first, second} <= set(among)):
                yield sets if player == first else [pair[::-1] for pair in sets]

    def sets(self, player, among=None):
        return [(sum(a > b for a, b in s), sum(a < b for a, b in s)) for s in self.seen_by(player, among)]

    def goals(self, player, among=None):
        return [pair for sets in self.seen_by(player, among) for pair in sets]

    def points(self, player, among=None):
        return sum(self.worth(won, lost) for won, lost in self.sets(player, among))

    def wins(self, player, among=None):
        return sum(won > lost for won, lost in self.sets(player, among))

    def played(self, player):
        return len(self.sets(player))

    def scored(self, player, among=None):
        return sum(own for own, _other in self.goals(player, among))

    def difference(self, player, among=None):
        return sum(own - other for own, other in self.goals(player, among))

    def set_difference(self, player):
        return sum(won - lost for won, lost in self.sets(player))

    def set_ratio(self, player, among=None):
        return _ratio(self.sets(player, among))

    def point_ratio(self, player, among=None):
        return _ratio(self.goals(player, among))

    def all_met(self, level):
        return all(self.sets(pair[0], pair) for pair in combinations(level, 2))

    def mutual(self, level, *figures):
        """Split by these figures, all from the one table of the matches among them."""
        return by(level, lambda p: [f(p, level) for f in figures]) if self.all_met(level) else [level]

    def two(self, level):
        return self.mutual(level, self.wins) if len(level) == 2 else [level]


def _ratio(pairs):
    won, lost = sum(pair[0] for pair in pairs), sum(pair[1] for pair in pairs)
    return Fraction(won, lost) if lost else inf if won else 0


def by(level, key):
    values = sorted((key(player) for player in level), reverse=True)
    once = [value for place, value in enumerate(values) if value not in values[:place]]
    return [[player for player in level if key(player) == value] for value in once]


def then(levels, *steps):
    for step in steps:
        levels = [part for level in levels for part in step(level)]
    return levels


def each(*figures):
    return lambda level: by(level, lambda player: [figure(player) for figure in figures])


def spread(g, players):
    return then([players], each(g.points, g.difference, g.scored))


def goal_difference(g, players):
    return then(spread(g, players), lambda level: g.mutual(level, g.points, g.difference, g.scored))


def head_to_head(g, players):
    def again(level):
        parts = g.mutual(level, g.points, g.difference, g.scored)
        return parts if len(parts) == 1 else then(parts, again)

    return then([players], each(g.points), again, each(g.difference, g.scored))


def _starting_again(g, players, mutual, overall):
    def settle(level):
        tries = [g.mutual(level, figure) for figure in mutual] + [by(level, figure) for figure in overall]
        return next((then(parts, settle) for parts in tries if len(parts) > 1), [level])

    return then([players], each(g.points), settle)


def ittf(g, players):
    return _starting_again(g, players, (g.points, g.set_ratio, g.point_ratio), ())


def fiba(g, players):
    return _starting_again(g, players, (g.points, g.difference, g.scored), (g.difference, g.scored))


def bwf(g, players):
    return then([players], each(g.wins), g.two, each(g.set_difference), g.two, each(g.difference), g.two)


def atp(g, players):
    steps = each(g.wins, g.played), g.two, each(g.set_ratio), g.two, each(g.point_ratio), g.two
    return then([players], *steps)


def fivb(g, players):
    figures = g.wins, g.points, g.set_ratio, g.point_ratio

    def last(level):
        if len(level) != 2:
            return g.mutual(level, *figures)
        return by(level, lambda player: [won > lost for won, lost in g.sets(player, level)[-1:]])

    return then([players], each(*figures), last)


RULES = {
    rule.__name__.replace("_", "-"): rule
    for rule in (spread, goal_difference, head_to_head, ittf, fiba, bwf, atp, fivb)
}
