"""What a round brought one player, in a cell."""

from tiltyard.core.crosstable import NOBODY, Turn
from tiltyard.core.outcomes import DRAWS, FORFEITS, LOSSES, WINS, Outcome
from tiltyard.core.results import Score
from tiltyard.core.sports.sport import Sport
from tiltyard.words import figures
from tiltyard.words.translation import _

MARKS = {
    **dict.fromkeys(WINS, "1"),
    **dict.fromkeys(DRAWS, "½"),
    **dict.fromkeys(LOSSES, "0"),
    Outcome.FORFEIT_WIN: "+",
    Outcome.FORFEIT_LOSS: "−",
    Outcome.ADJOURNED: "…",
    Outcome.PENDING: "…",
}


def mark_of(sport: Sport, score: Score, side: int) -> str:
    """One side's result in a cross-table: 1, ½ or 0; or, in a sport with scores, such as 2–1."""
    if not sport.has_numbers:
        return MARKS[score.outcomes[side]]
    from tiltyard.files.exports.sport_scores import brief_score  # chess never needs it

    return brief_score(sport, score, side) or MARKS[score.outcomes[side]]


def outcome_text(turn: Turn) -> str:
    """One player's result in a round, such as “½”, “0 forfeit” or “bye 1”."""
    if turn.opponent == NOBODY:
        return bye_text(turn.outcome, turn.points)
    if turn.outcome in FORFEITS:
        return _("{result} forfeit", result=figures.points(turn.points))
    return "…" if MARKS[turn.outcome] == "…" else figures.points(turn.points)


def bye_text(outcome: Outcome, points: int) -> str:
    if outcome is Outcome.ABSENT and not points:
        return _("absent")
    return _("bye {points}", points=figures.points(points))
