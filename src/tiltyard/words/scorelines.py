"""A score as a scoreboard shows it: the two figures that count, and in small type how they came about."""

from typing import NamedTuple

from tiltyard.core.results import Score
from tiltyard.core.score_numbers import Numbers
from tiltyard.core.sports.sport import Sport
from tiltyard.core.sports.tallies import tallies
from tiltyard.words import figures
from tiltyard.words.translation import _


class Scoreline(NamedTuple):
    """A score in two parts, such as 3–1 and 11–7 9–11 11–5 11–3."""

    main: str
    detail: str = ""


def scoreline(sport: Sport, score: Score | None) -> Scoreline:
    whole = figures.result(score, sport)
    if score is None or (counted := _counted(sport, score)) is None:
        return Scoreline("–", whole) if score and sport.has_numbers else Scoreline(whole)
    if (numbers := score.numbers) is None:
        return Scoreline("–".join(counted), _("walkover"))
    played = figures.result(Score.of(str(Numbers(numbers.parts))))
    if numbers.awarded_to is not None:
        return Scoreline("–".join(counted), _("retired at {score}", score=played))
    main = "–".join(counted) if sport.has_sets else played
    return Scoreline(
        main, "" if whole == main else whole if sport.has_sets else whole.replace(main, "", 1).strip()
    )


def side_figures(sport: Sport, score: Score) -> tuple[str, str] | None:
    """What to write beside each side's name, such as 1 (4) and 1 (3). None if the score has no figures."""
    counted, shoot_out = _counted(sport, score), score.numbers and score.numbers.shoot_out
    if counted and shoot_out:
        return f"{counted[0]} ({shoot_out[0]})", f"{counted[1]} ({shoot_out[1]})"
    return counted


def _counted(sport: Sport, score: Score) -> tuple[str, str] | None:
    """Each side's sets, goals or legs, unless an unplayed game gave the winner none."""
    if not sport.has_numbers:
        return None
    first, second = (tally.sets_won if sport.has_sets else tally.scored for tally in tallies(sport, score))
    if first == second and (score.numbers is None or score.numbers.awarded_to is not None):
        return None
    return str(first).replace("-", "−"), str(second).replace("-", "−")
