"""What a score counts for each side: goals, legs, sets and points, with an unplayed game filled up."""

from typing import NamedTuple

from tiltyard.core.outcomes import Colour, Scoring
from tiltyard.core.results import Result, Score
from tiltyard.core.score_numbers import Numbers, Pair, Part, ahead, sets_won
from tiltyard.core.sports.sets import gives_sets_alone, rule_of_set
from tiltyard.core.sports.sport import Counting, Sport


class Tally(NamedTuple):
    """One side's figures from one game."""

    scored: int = 0
    """Goals, legs, rally points, or games of tennis or of cards."""
    conceded: int = 0
    drawn: int = 0
    """Drawn games of cards."""
    sets_won: int = 0
    sets_lost: int = 0
    complete: bool = True
    """Whether `scored` and `conceded` are known. They are not if only the sets were entered."""

    @property
    def reversed(self) -> "Tally":
        """The opponent's figures."""
        return Tally(self.conceded, self.scored, self.drawn, self.sets_lost, self.sets_won, self.complete)


def tallies(sport: Sport, score: Score) -> tuple[Tally, Tally]:
    """The first side's figures and the second's. A Swiss bye counts as `Result.SECOND_FORFEITS`."""
    numbers = score.numbers
    if sport.counting in (Counting.CHESS, Counting.WINNER) or (not numbers and score.winner is None):
        first = Tally()
    elif numbers and numbers.awarded_to is None:
        first = _played(sport, numbers)
    else:
        so_far = score.seen_by(score.winner or 0).numbers
        winners = _awarded(sport, so_far.parts if so_far else ())
        first = winners.reversed if score.winner else winners
    return first, first.reversed


def match_points(sport: Sport, scoring: Scoring, score: Score) -> Pair:
    """The points, in tenths, that a score brings the first side and the second."""
    numbers, winner = score.numbers, score.winner
    points = [scoring.worth(colour)[outcome] for colour, outcome in zip(Colour, score.outcomes, strict=True)]
    if numbers and winner is not None:
        if numbers.awarded_to is not None:
            points[1 - winner] = scoring.forfeit_loss
        elif sport.close_points and tallies(sport, score)[winner].sets_lost == sport.needed - 1 > 0:
            points[winner], points[1 - winner] = sport.close_points
    return points[0], points[1]


def bye_tally(sport: Sport) -> Tally:
    return tallies(sport, Result.SECOND_FORFEITS)[0]


def _played(sport: Sport, numbers: Numbers) -> Tally:
    part = numbers.parts[0]
    if not sport.has_sets:
        return Tally(part.first, part.second, part.drawn or 0)
    if gives_sets_alone(sport, numbers):
        return Tally(sets_won=part.first, sets_lost=part.second, complete=False)
    return _of_sets(numbers.parts)


def _of_sets(parts: tuple[Part, ...]) -> Tally:
    # A match tie-break counts as one game.
    pairs = [((1, 0), (0, 1))[ahead(part.pair) or 0] if part.match_tiebreak else part.pair for part in parts]
    scored, conceded = map(sum, zip(*pairs, strict=True))
    return Tally(scored, conceded, 0, *sets_won(parts))


def _awarded(sport: Sport, parts: tuple[Part, ...]) -> Tally:
    """The figures of a first side whose opponent retired after these parts, or did not come."""
    if sport.counting is Counting.TENNIS:
        return Tally(sets_won=sport.needed)
    if sport.counting is Counting.SETS:
        return _of_sets(_filled_up(sport, parts))
    so_far = parts[0] if parts else Part(0, 0)
    if sport.counting in (Counting.LEGS, Counting.GAMES):
        return Tally(sport.needed, so_far.second, so_far.drawn or 0)
    return Tally(*so_far.pair) if so_far.first - so_far.second > sport.walkover else Tally(sport.walkover)


def _filled_up(sport: Sport, parts: tuple[Part, ...]) -> tuple[Part, ...]:
    """The sets, once the first side has been given the open one and those that it still needs."""
    if parts and not (rule := rule_of_set(sport, len(parts))).is_over(parts[-1].pair):
        parts = (*parts[:-1], Part(rule.winning_points(parts[-1].second), parts[-1].second))
    while sets_won(parts)[0] < sport.needed:
        parts = (*parts, Part(rule_of_set(sport, len(parts) + 1).target, 0))
    return parts
