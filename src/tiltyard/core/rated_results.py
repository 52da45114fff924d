"""What a rating counts for each side of a result. Forfeits and unrated games count nothing."""

from fractions import Fraction

from tiltyard.core.outcomes import Outcome
from tiltyard.core.results import OUTCOMES

_WORTH = {Outcome.WIN: Fraction(1), Outcome.DRAW: Fraction(1, 2), Outcome.LOSS: Fraction(0)}
SCORES = {result: (_WORTH[one], _WORTH[other]) for result, (one, other) in OUTCOMES.items() if one in _WORTH}
RATED_RESULT = {scores: result for result, scores in SCORES.items() if result}
