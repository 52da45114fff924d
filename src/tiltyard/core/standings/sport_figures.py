"""The tie-breaks of sports: sums and ratios of scores, the percentages of card games, and mutual matches."""

from collections.abc import Callable, Collection, Sequence
from fractions import Fraction
from math import inf
from weakref import WeakKeyDictionary

from tiltyard.core.crosstable import NOBODY, Crosstable
from tiltyard.core.outcomes import Outcome
from tiltyard.core.sports.sport import CHESS, Sport
from tiltyard.core.standings.basis import Basis, Convention, Figure, Term
from tiltyard.core.standings.codes import Tiebreak
from tiltyard.core.standings.matches import Match, Totals, matches_in, totals_of

_SUMS: dict[str, Callable[[Match], int]] = {
    "PTS": lambda match: match.points,
    "MWON": lambda match: match.won,
    "PLD": lambda match: match.outcome is not Outcome.FORFEIT_LOSS,
    "DIF": lambda match: match.tally.scored - match.tally.conceded,
    "FOR": lambda match: match.tally.scored,
    "SDIF": lambda match: match.tally.sets_won - match.tally.sets_lost,
}
_RATIOS: dict[str, Callable[[Match], tuple[int, int]]] = {
    "RAT": lambda match: (match.tally.scored, match.tally.conceded),
    "SRAT": lambda match: (match.tally.sets_won, match.tally.sets_lost),
    "GW": lambda match: (match.tally.scored, match.tally.conceded),
}
_NEED_SCORES = ("DIF", "FOR", "RAT")
_MEANS = {"OMW": "MW", "OGW": "GW", "OWR": "WR", "OOWR": "OWR"}
"""The tie-breaks that are a mean over the opponents, each with the rate that it is the mean of."""

_MAGIC_FLOORS = {False: Fraction(33, 100), True: Fraction(1, 3)}
_POKEMON_FLOOR, _POKEMON_CAP = Fraction(1, 4), Fraction(3, 4)


def ratio(won: int, lost: int) -> Figure:
    """Won divided by lost. With nothing lost it is infinite, and 0/0 is 0."""
    return Fraction(won, lost) if lost else inf if won > 0 else Fraction()


class SportFigures:
    """Works out the sports' tie-breaks for one crosstable.

    Where a method takes `among`, only the matches against those players count. None means all matches.
    """

    def __init__(self, basis: Basis, sport: Sport) -> None:
        self._table: Crosstable = basis.table
        self._swiss = basis.convention is not Convention.ROUND_ROBIN
        self._matches = matches_in(basis.table, sport)
        self._rates: dict[tuple[str, bool, int], Fraction] = {}

    def matches(self, player: int, among: Collection[int] | None = None) -> Sequence[Match]:
        own = self._matches[player]
        return own if among is None else [match for match in own if match.opponent in among]

    def totals(self, player: int, among: Collection[int] | None = None) -> Totals:
        return totals_of(self.matches(player, among))

    def points(self, player: int, among: Collection[int]) -> Fraction:
        return Fraction(sum(match.points for match in self.matches(player, among)), 10)

    def all_met(self, players: Collection[int]) -> bool:
        return all(
            len({match.opponent for match in self.matches(player, players)}) == len(players) - 1
            for player in players
        )

    def value(self, tiebreak: Tiebreak, player: int, among: Collection[int] | None = None) -> Figure | None:
        """The player's figure, or None if it needs scores that were not entered."""
        name, matches = tiebreak.name, self.matches(player, among)
        if name == "GW" or name in _MEANS:
            return self._rate(name, tiebreak.third, player)
        if name in _NEED_SCORES and not all(match.tally.complete for match in matches):
            return None
        if name in _SUMS:
            return Fraction(sum(map(_SUMS[name], matches)), 10 if name == "PTS" else 1)
        pairs = [_RATIOS[name](match) for match in matches]
        return ratio(sum(won for won, _lost in pairs), sum(lost for _won, lost in pairs))

    def between_two(self, tiebreak: Tiebreak, level: Collection[int]) -> dict[int, Figure | None]:
        """How many of their matches each of exactly two has won; for LAST, of their last match only."""
        if len(level) != 2:
            return {}
        first = -1 if tiebreak.name == "LAST" else 0
        return {player: Fraction(sum(m.won for m in self.matches(player, level)[first:])) for player in level}

    def terms(self, tiebreak: Tiebreak, player: int, among: Collection[int] | None = None) -> list[Term]:
        """What each match adds to the player's figure."""
        name, matches = tiebreak.name, self.matches(player, among)
        if name in _MEANS:
            return [
                Term(m.round, m.opponent, self._rate(_MEANS[name], tiebreak.third, m.opponent), True)
                for m in matches
                if m.opponent != NOBODY
            ]
        if name in ("TWO", "LAST"):
            return [
                Term(m.round, m.opponent, Fraction(m.won), name == "TWO" or m is matches[-1]) for m in matches
            ]
        known = [match for match in matches if match.tally.complete or name not in _NEED_SCORES]
        if name in _SUMS:
            unit = 10 if name == "PTS" else 1
            return [Term(m.round, m.opponent, Fraction(_SUMS[name](m), unit), True) for m in known]
        pairs = [(match, *_RATIOS[name](match)) for match in known]
        return [Term(m.round, m.opponent, Fraction(won), True, lost) for m, won, lost in pairs]

    def _rate(self, name: str, third: bool, player: int) -> Fraction:
        key = name, third, player
        if key not in self._rates:
            self._rates[key] = self._work_out_rate(name, third, player)
        return self._rates[key]

    def _work_out_rate(self, name: str, third: bool, player: int) -> Fraction:
        matches = self._matches[player]
        met = [match for match in matches if match.opponent != NOBODY]
        if name in _MEANS:
            rates = [self._rate(_MEANS[name], third, match.opponent) for match in met]
            return sum(rates, Fraction()) / (len(rates) or 1)
        if name == "WR":
            rate = Fraction(sum(2 * match.won + match.drawn for match in met), 2 * len(met) or 1)
            dropped = self._swiss and self._table.turns[player][-1].outcome is Outcome.ABSENT
            return max(_POKEMON_FLOOR, min(rate, _POKEMON_CAP) if dropped else rate)
        if name == "MW":
            earned, possible = sum(match.points for match in matches), self._table.scoring.win * len(matches)
        else:
            games = [match.tally for match in matches]
            earned = sum(3 * tally.scored + tally.drawn for tally in games)
            possible = 3 * sum(tally.scored + tally.conceded + tally.drawn for tally in games)
        return max(_MAGIC_FLOORS[third], Fraction(earned, possible or 1))


_MADE: WeakKeyDictionary[Basis, SportFigures] = WeakKeyDictionary()


def figures_of(basis: Basis) -> SportFigures:
    """The figures of a sport's basis. They are kept for as long as it is."""
    if basis not in _MADE:
        _MADE[basis] = SportFigures(basis, basis.table.sport or CHESS)
    return _MADE[basis]
