"""The options that several formats have."""

from tiltyard.core.entries import Seeding
from tiltyard.files.choices import scoring_with
from tiltyard.files.options import Option, Type
from tiltyard.words.figures import scoring_points
from tiltyard.words.translation import N_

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
    get=lambda settings: scoring_points(settings.scoring),
    put=lambda settings, points: settings._replace(scoring=scoring_with(settings.scoring, points, None)),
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
