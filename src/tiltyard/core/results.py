"""The result of a game between two sides."""

import re
from enum import StrEnum

from tiltyard.core.digits import in_ascii_digits
from tiltyard.core.outcomes import WINS, Outcome
from tiltyard.core.refusal import Refusal


class Result(StrEnum):
    """A result between two sides, written from the first side's view."""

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

OPEN = (None, Result.ADJOURNED)
"""The results of a game that is still to be played, or to be played out."""

_WORDS = {"=": "½:½", "½": "½:½", "draw": "½:½", "?": "adjourned", "*": "adjourned"}


def lost_by(side: int, *, played: bool) -> Result:
    """The result when this side loses. It is a forfeit if they lose before they have played a move."""
    if played:
        return (Result.SECOND_WINS, Result.FIRST_WINS)[side]
    return (Result.FIRST_FORFEITS, Result.SECOND_FORFEITS)[side]


def winning_side(result: Result) -> int | None:
    return next(
        (side for side, how in enumerate(OUTCOMES[result]) if how in (*WINS, Outcome.FORFEIT_WIN)), None
    )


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
