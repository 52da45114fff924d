"""A sport's score from one player's side, for cross-tables and for the list of a player's rounds."""

from tiltyard.core.results import Score
from tiltyard.core.sports.sport import Sport
from tiltyard.core.sports.tallies import tallies
from tiltyard.words import figures
from tiltyard.words.translation import _


def brief_score(sport: Sport, score: Score, side: int) -> str:
    """The goals or sets that a match counts as, without spaces: 2–1, or 3–0* if it was not played out.

    It is empty for a walkover that counts as no score.
    """
    tally, numbers = tallies(sport, score)[side], score.numbers
    own, other = (tally.sets_won, tally.sets_lost) if sport.has_sets else (tally.scored, tally.conceded)
    awarded = not numbers or numbers.awarded_to is not None
    if awarded and own == other:
        return ""
    if min(own, other) < 0:
        return f"{own}:{other}".replace("-", "−")
    return f"{own}–{other}" + (f"–{tally.drawn}" if tally.drawn else "") + ("*" if awarded else "")


def full_score(sport: Sport, score: Score, side: int) -> str:
    """The whole score, with this side's numbers first."""
    own = score.seen_by(side)
    if own.numbers is None or own.numbers.awarded_to is None:
        return figures.result(own, sport)
    played = figures.result(Score.of(str(own.numbers._replace(awarded_to=None))), sport)
    return (
        _("{result}, retired", result=played)
        if own.winner
        else _("{result}, the opponent retired", result=played)
    )
