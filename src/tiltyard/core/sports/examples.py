"""A possible score of each sport, to show people how one is typed."""

from tiltyard.core.sports.sets import rule_of_set
from tiltyard.core.sports.sport import Counting, Sport

_FIXED = {Counting.CHESS: "1-0", Counting.WINNER: "1-0", Counting.GOALS: "2-1", Counting.POINTS: "78-71"}


def example(sport: Sport) -> str:
    """A win for the first side that fits the sport's best-of and targets."""
    if sport.counting in _FIXED:
        return _FIXED[sport.counting]
    if not sport.has_sets:
        return example_in_brief(sport)
    sets = []
    for number in range(1, sport.needed + (sport.needed > 1) + 1):
        target = rule_of_set(sport, number).target
        losing = max(0, target - (4, 2, 6, 3)[(number - 1) % 4])
        sets.append(f"{losing}-{target}" if number == 2 else f"{target}-{losing}")
    return " ".join(sets)


def example_in_brief(sport: Sport) -> str:
    """The sets, legs or games that each side has won in that example."""
    return f"{sport.needed}-{int(sport.needed > 1)}"
