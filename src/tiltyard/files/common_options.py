"""The options that several formats have."""

from collections.abc import Sequence
from typing import Any

from tiltyard.core.entries import Seeding
from tiltyard.core.sports.presets import PRESETS
from tiltyard.files.choices import Points, scoring_with
from tiltyard.files.options import Option, Type
from tiltyard.words.figures import scoring_points
from tiltyard.words.translation import N_


def _with_points(settings: Any, points: str | Sequence[Points]) -> Any:
    """Set the points. Volleyball's 2 and 1 after a deciding set only go with its own 3 and 0."""
    scoring = scoring_with(settings.scoring, points, None, draws=settings.sport.draws)
    preset = PRESETS[settings.sport.name]
    usual = (scoring.win, scoring.loss) == (preset.scoring.win, preset.scoring.loss)
    sport = settings.sport._replace(close_points=preset.sport.close_points if usual else None)
    return settings._replace(scoring=scoring, sport=sport)


COLOURS = Option(
    "colours",
    Type.SWITCH,
    N_("Chess: call the sides White and Black"),
    help=N_("Chess: the sides are White and Black, and a Swiss balances them."),
    spellings=("colours", "colors"),
)
POINTS = Option(
    "points",
    Type.SCORING,
    N_("Points for a win, a draw and a loss"),
    hint=N_("Such as 3, 1, 0."),
    help=N_("For a win, a draw and a loss, such as 3,1,0."),
    get=lambda settings: scoring_points(settings.scoring, draws=settings.sport.draws),
    put=_with_points,
)
TIEBREAKS = Option(
    "tiebreaks", Type.TIEBREAKS, N_("Tie-breaks, in order"), help=N_("In order, such as DE,SB,WIN.")
)
SEEDING = Option(
    "seeding",
    Type.CHOICE,
    N_("Seeding"),
    help=N_("How the start numbers are given. hand keeps the list's order."),
    choices={Seeding.RATING: N_("by rating"), Seeding.HAND: N_("as listed"), Seeding.LOT: N_("by lot")},
)
