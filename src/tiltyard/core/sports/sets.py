"""The rule of one set: when it is over, and what its winner must have scored."""

from typing import NamedTuple

from tiltyard.core.score_numbers import Numbers, Pair
from tiltyard.core.sports.sport import Sport


class SetRule(NamedTuple):
    """A set is won at `target` with a lead of two, or at `cap` with any lead."""

    target: int
    cap: int | None = None

    def winning_points(self, losing: int) -> int:
        """The winner's figure in a set whose loser has this one."""
        figure = max(self.target, losing + 2)
        return figure if self.cap is None else min(figure, self.cap)

    def is_over(self, pair: Pair) -> bool:
        return min(pair) < max(pair) == self.winning_points(min(pair))

    def is_open(self, pair: Pair) -> bool:
        """Whether a set can stand like this and go on."""
        return max(pair) < self.winning_points(min(pair))


MATCH_TIEBREAK = SetRule(10)


def is_deciding(sport: Sport, number: int) -> bool:
    """Whether the set with this number, from 1, is played only when the sides are level."""
    return 1 < number == sport.best_of


def rule_of_set(sport: Sport, number: int, *, match_tiebreak: bool = False) -> SetRule:
    """The rule of the set with this number, from 1."""
    if match_tiebreak:
        return MATCH_TIEBREAK
    assert sport.target is not None
    return SetRule((is_deciding(sport, number) and sport.deciding_target) or sport.target, sport.cap)


def gives_sets_alone(sport: Sport, numbers: Numbers) -> bool:
    """Whether a score such as 3-1 gives the sets that were won, and not the points of one set."""
    part, *more = numbers.parts
    if not sport.has_sets or more or numbers.awarded_to is not None:
        return False
    if part.tiebreak is not None or part.match_tiebreak:
        return False
    return max(part.pair) == sport.needed or max(part.pair) < min(sport.target or 0, 2 * sport.needed)
