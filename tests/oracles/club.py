"""The club system by trying every pairing, sharing no code with the engine."""

from functools import cache

GAME = set("1=0WDL")


def all_pairings(players, allowed):
    if not players:
        yield []
        return
    first, *others = players
    for partner in others:
        if frozenset((first, partner)) in allowed:
            for rest in all_pairings([p for p in others if p != partner], allowed):
                yield [(first, partner), *rest]


class Search:
    """The bye is one more player, 0, whom everybody may meet once."""

    def __init__(self, state):
        self.turns = state.crosstable().turns
        self.order = list(self.turns)
        self.points = state.crosstable().points()
        self.standings = [row.player for row in state.standings()]
        self.clubs = {p: state.roster[p].club if state.settings.clubs_apart else "" for p in self.order}
        self.colours = state.settings.colours
        self.rounds_after = state.planned_rounds - len(state.rounds) - 1
        self.seats = self.order + [0] * (len(self.order) % 2)
        met = {
            frozenset((p, t.opponent)) for p in self.order for t in self.turns[p] if t.outcome in GAME | {"U"}
        }
        self.open = frozenset(frozenset((a, b)) for a in self.seats for b in self.seats if a != b) - met
        self.playable = cache(self._playable)

    def _playable(self, allowed, rounds, above=-1):
        """Rounds can come in any order, so the first seat meets its partners in rising order."""
        if not rounds:
            return True
        partners = sorted(p for p in self.seats if p > above and frozenset((self.seats[0], p)) in allowed)
        if len(partners) < rounds or any(sum(p in pair for pair in allowed) < rounds for p in self.seats):
            return False
        return any(
            self.playable(allowed - set(map(frozenset, pairs)), rounds - 1, pairs[0][1])
            for pairs in all_pairings(self.seats, allowed)
            if pairs[0][1] in partners[: len(partners) - rounds + 1]
        )

    def best(self):
        """The bye, and the least cost with it."""
        options = sorted((self.value(pairs), pairs) for pairs in all_pairings(self.seats, self.open))
        return next(
            value
            for value, pairs in options
            if self.playable(self.open - set(map(frozenset, pairs)), self.rounds_after)
        )

    def value(self, pairs):
        bye = next((max(pair) for pair in pairs if 0 in pair), None)
        games = [pair for pair in pairs if 0 not in pair]
        costs = [self._costs(a, b, bye) for a, b in games]
        return -self.standings.index(bye) if bye else 0, *map(sum, zip(*costs, strict=True))

    def _history(self, player):
        return [str(turn.colour) for turn in self.turns[player] if turn.outcome in GAME and self.colours]

    def _lead(self, player):
        return self._history(player).count("w") - self._history(player).count("b")

    def _due(self, player):
        if self._lead(player):
            return "w" if self._lead(player) < 0 else "b"
        return {"w": "b", "b": "w"}[self._history(player)[-1]] if self._history(player) else None

    def white(self, a, b):
        """None where neither has played."""
        if self._lead(a) != self._lead(b):
            return min(a, b, key=self._lead)
        for mine, theirs in zip(self.turns[a][::-1], self.turns[b][::-1], strict=True):
            blacks = [turn.outcome in GAME and turn.colour == "b" for turn in (mine, theirs)]
            if blacks[0] != blacks[1]:
                return a if blacks[0] else b
        higher, lower = sorted((a, b), key=self.standings.index)
        return (higher if self._history(higher)[-1] == "b" else lower) if self._history(higher) else None

    def _costs(self, a, b, bye):
        group = [p for p in self.order if self.points[p] == self.points[a] and p != bye]
        white = self.white(a, b) if self.colours else None
        too_much = 0
        for player in (a, b) if white else ():
            after = [*self._history(player), "w" if player == white else "b"]
            too_much += after[-3:] == after[-1:] * 3 or 2 * after.count(after[-1]) - len(after) >= 3
        return (
            (self.points[a] - self.points[b]) ** 2,
            self.clubs[a] == self.clubs[b] != "",
            too_much,
            self._due(a) is not None and self._due(a) == self._due(b),
            abs(abs(group.index(a) - group.index(b)) - len(group) // 2) if b in group else 0,
        )
