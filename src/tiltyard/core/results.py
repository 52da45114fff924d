"""The score of a game between two sides, and the results that have no numbers."""

import re
from enum import ReprEnum
from functools import cached_property
from typing import TYPE_CHECKING

from tiltyard.core.digits import in_ascii_digits
from tiltyard.core.outcomes import WINS, Outcome
from tiltyard.core.refusal import Refusal

if TYPE_CHECKING:
    from tiltyard.core.score_numbers import Numbers


class Score(str):
    """What happened in one game, as the text that a record holds: 1:0, 2-1 or 11-7 9-11 11-5.

    It is written from the first side's view, and says who won without its sport. Make one with `Score.of`.
    """

    @staticmethod
    def of(text: str) -> "Score":
        """The score that a record holds as this text. Any other text raises a `ValueError`."""
        if text in OUTCOMES:
            return Result(text)
        score = Score(text)
        if str(score.numbers) != text:
            raise ValueError(text)
        return score

    @cached_property
    def numbers(self) -> "Numbers | None":
        """Its goals or sets, or None for a `Result`."""
        if isinstance(self, Result):
            return None
        from tiltyard.core.score_numbers import numbers_in  # chess never needs it

        return numbers_in(self)

    @cached_property
    def result(self) -> "Result":
        """How it ended, without the numbers. A shoot-out follows a draw, and a retirement is a win."""
        if self.numbers is None:
            return Result(self)
        return {0: Result.FIRST_WINS, 1: Result.SECOND_WINS, None: Result.DRAW}[self.numbers.leader]

    @cached_property
    def outcomes(self) -> tuple[Outcome, Outcome]:
        return OUTCOMES[self.result]

    @property
    def winner(self) -> int | None:
        """The side that won, 0 or 1, if need be by a shoot-out."""
        if self.numbers and (shoot_out := self.numbers.shoot_out):
            return int(shoot_out[0] < shoot_out[1])
        won = (*WINS, Outcome.FORFEIT_WIN)
        return next((side for side, outcome in enumerate(self.outcomes) if outcome in won), None)

    def seen_by(self, side: int) -> "Score":
        """The score with this side's figures first."""
        if not side:
            return self
        return Score.of(str(self.numbers.turned if self.numbers else RESULT_OF[self.outcomes[::-1]]))


class Result(Score, ReprEnum):
    """A score without numbers: a result of chess, or a walkover in any sport."""

    FIRST_WINS = "1:0"
    DRAW = "½:½"
    SECOND_WINS = "0:1"
    BOTH_LOSE = "0:0"
    HALF_TO_FIRST = "½:0"
    HALF_TO_SECOND = "0:½"
    FIRST_WINS_UNRATED = "1:0 unrated"
    DRAW_UNRATED = "½:½ unrated"
    SECOND_WINS_UNRATED = "0:1 unrated"
    BOTH_LOSE_UNRATED = "0:0 unrated"
    HALF_TO_FIRST_UNRATED = "½:0 unrated"
    HALF_TO_SECOND_UNRATED = "0:½ unrated"
    SECOND_FORFEITS = "+:-"
    FIRST_FORFEITS = "-:+"
    BOTH_FORFEIT = "-:-"
    ADJOURNED = "adjourned"


def _outcomes(result: Result) -> tuple[Outcome, Outcome]:
    if result is Result.ADJOURNED:
        return Outcome.ADJOURNED, Outcome.ADJOURNED
    letters = str.maketrans("1½0", "WDL" if result.endswith("unrated") else "1=0")
    return Outcome(result[0].translate(letters)), Outcome(result[2].translate(letters))


OUTCOMES: dict[Result | None, tuple[Outcome, Outcome]] = {result: _outcomes(result) for result in Result}
"""What each result, or none yet, means for the first side and for the second."""
OUTCOMES[None] = Outcome.PENDING, Outcome.PENDING
RESULT_OF = {outcomes: result for result, outcomes in OUTCOMES.items()}

WALKOVERS = (Result.SECOND_FORFEITS, Result.FIRST_FORFEITS, Result.BOTH_FORFEIT)
OPEN = (None, Result.ADJOURNED)
"""The results of a game that is still to be played, or to be played out."""

_WORDS = {"=": "½:½", "½": "½:½", "draw": "½:½", "?": "adjourned", "*": "adjourned"}


def lost_by(side: int, *, played: bool) -> Result:
    """The result when this side loses. It is a forfeit if they lose before they have played a move."""
    if played:
        return (Result.SECOND_WINS, Result.FIRST_WINS)[side]
    return (Result.FIRST_FORFEITS, Result.SECOND_FORFEITS)[side]


def outcomes_of(score: Score | None) -> tuple[Outcome, Outcome]:
    """What a score, or none yet, means for the first side and for the second."""
    return OUTCOMES[None] if score is None else score.outcomes


def parse_result(text: str) -> Result:
    """Read a result as people write it: 1-0, 0:1, =, 1/2-1/2, ½:½, +:-, 1F-0F, 1-0 unrated ..."""
    typed = re.sub(r"[–—−]", "-", re.sub(r"[\s()]", "", text.lower()))
    typed = in_ascii_digits(typed)
    typed = re.sub(r"1/2|0?[.,]5", "½", typed)
    unrated = " unrated" if typed.endswith(("unrated", "u")) else ""
    typed = typed.removesuffix("unrated").removesuffix("u")
    if found := re.fullmatch(r"([10])f?[-:]([10])(?:ff?|forfeit)", typed):
        typed = ":".join(found.groups()).translate(str.maketrans("10", "+-"))
    elif found := re.fullmatch(r"([10½=])[-:]([10½=])", typed) or re.fullmatch(r"([-+])[-:/]?([-+])", typed):
        typed = ":".join(found.groups()).replace("=", "½")
    try:
        return Result(_WORDS.get(typed, typed) + unrated)
    except ValueError:
        raise Refusal("result.unreadable", text=text) from None
