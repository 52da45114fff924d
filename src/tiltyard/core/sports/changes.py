"""Checks a sport's figures, the scores in a file, and a change of either while a tournament runs."""

from collections.abc import Iterable
from functools import lru_cache

from tiltyard.core.outcomes import check_points
from tiltyard.core.refusal import Refusal, require
from tiltyard.core.results import Result, Score
from tiltyard.core.sports.presets import PRESETS
from tiltyard.core.sports.reading import read_score
from tiltyard.core.sports.sets import gives_sets_alone
from tiltyard.core.sports.sport import CHESS, Counting, Sport

BEST_OF = range(1, 100)
MOST_SETS = 11
TARGETS = range(2, 1000)
WALKOVERS = range(1000)

_IN_SETS = ("best_of", "target", "deciding_target", "cap")
FIGURES: dict[Counting, tuple[str, ...]] = {
    Counting.CHESS: (),
    Counting.WINNER: (),
    Counting.GOALS: ("walkover", "draws"),
    Counting.POINTS: ("walkover", "draws"),
    Counting.LEGS: ("best_of",),
    Counting.GAMES: ("best_of",),
    Counting.SETS: (*_IN_SETS, "close_points"),
    Counting.TENNIS: _IN_SETS,
}
"""The fields of `Sport` in which a tournament may differ from the preset."""


def check_sport(sport: Sport) -> None:
    """Refuse figures with which the sport cannot be played."""
    if sport == CHESS:
        return
    if sport.name not in PRESETS:
        raise Refusal("settings.choice", text=sport.name, setting="sport", known=list(PRESETS))
    usual = PRESETS[sport.name].sport
    for field in set(Sport._fields).difference(FIGURES[usual.counting]):
        if getattr(sport, field) != getattr(usual, field):
            raise Refusal("sport.no_option", setting=field, sport=usual)
    if sport.walkover not in WALKOVERS:
        raise Refusal("sport.walkover", limit=WALKOVERS[-1])
    for points in sport.close_points or ():
        check_points(points)
    if usual.best_of:
        _check_best_of(sport)
    if sport.has_sets:
        _check_targets(sport)


def _check_best_of(sport: Sport) -> None:
    most = MOST_SETS if sport.has_sets else BEST_OF[-1]
    if not sport.best_of or not 1 <= sport.best_of <= most:
        raise Refusal("sport.best_of", limit=most)
    if sport.best_of % 2 == 0 and sport.counting is not Counting.LEGS:
        raise Refusal("sport.best_of_even", best_of=sport.best_of, odd=sport.best_of + 1)


def _check_targets(sport: Sport) -> None:
    targets = [sport.target or 0] + ([] if sport.deciding_target is None else [sport.deciding_target])
    if not all(target in TARGETS for target in targets):
        raise Refusal("sport.target", least=TARGETS[0], most=TARGETS[-1])
    if sport.cap is not None and not max(targets) <= sport.cap <= TARGETS[-1]:
        raise Refusal("sport.cap", least=max(targets), most=TARGETS[-1])


@lru_cache(maxsize=4096)
def _is_possible(sport: Sport, score: Score, knockout: bool) -> bool:
    try:
        return read_score(sport, score, knockout=knockout) == score
    except Refusal:
        return False


def check_stored(sport: Sport, score: Score | None, *, knockout: bool = False) -> None:
    """Refuse a fact whose score is impossible in the sport. A fact may have come from a file."""
    if score is not None:
        chess = sport.counting is Counting.CHESS
        require(isinstance(score, Result) if chess else _is_possible(sport, score, knockout))


def check_change(old: Sport, new: Sport, scores: Iterable[Score | None], *, knockout: bool = False) -> None:
    """Refuse a change after which one of these scores would be impossible, or mean something else."""
    if old == new:
        return
    for score in filter(None, scores):
        if not _is_possible(new, score, knockout) or not _counts_alike(old, new, score):
            raise Refusal("sport.has_results", score=score)


def _counts_alike(old: Sport, new: Sport, score: Score) -> bool:
    """Whether the numbers count the same things: 3-1 can be goals, legs, sets or the points of one set."""
    if (numbers := score.numbers) is None:
        return True
    return old.counting is new.counting and gives_sets_alone(old, numbers) == gives_sets_alone(new, numbers)
