"""The sports that an organiser can choose, each with its usual points and ranking rule."""

from typing import NamedTuple

from tiltyard.core.outcomes import Scoring, Tenths
from tiltyard.core.sports.sport import CHESS, Counting, Sport


class Preset(NamedTuple):
    """A sport with the settings that it is usually played with."""

    sport: Sport
    scoring: Scoring
    ranking: str | None
    """The name of its ranking rule. With None, the format's usual tie-breaks hold."""


def _racket(name: str) -> Preset:
    sport = Sport(name, Counting.TENNIS, best_of=3, target=6, cap=7, draws=False)
    return Preset(sport, Scoring.of(10, 5, 0), "atp")


PRESETS = {
    preset.sport.name: preset
    for preset in (
        Preset(CHESS, Scoring.of(), None),
        Preset(Sport("football", Counting.GOALS, walkover=3), Scoring.of(30, 10, 0), "goal-difference"),
        Preset(
            Sport("table-tennis", Counting.SETS, best_of=5, target=11, draws=False),
            Scoring.of(20, 10, 10),
            "ittf",
        ),
        Preset(
            Sport("badminton", Counting.SETS, best_of=3, target=21, cap=30, draws=False),
            Scoring.of(10, 5, 0),
            "bwf",
        ),
        _racket("tennis"),
        _racket("padel"),
        Preset(
            Sport(
                "volleyball",
                Counting.SETS,
                best_of=5,
                target=25,
                deciding_target=15,
                draws=False,
                close_points=(Tenths(20), Tenths(10)),
            ),
            Scoring.of(30, 10, 0),
            "fivb",
        ),
        Preset(Sport("darts", Counting.LEGS, best_of=5), Scoring.of(20, 10, 0), "goal-difference"),
        Preset(Sport("cards", Counting.GAMES, best_of=3), Scoring.of(30, 10, 0), "magic"),
        Preset(Sport("points", Counting.POINTS), Scoring.of(20, 10, 0), "spread"),
        Preset(Sport("win-loss", Counting.WINNER, draws=False), Scoring.of(), None),
    )
}
"""Where a sport has no draw, a draw's points are only what a requested bye brings."""
