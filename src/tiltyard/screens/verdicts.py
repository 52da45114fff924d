"""The result of a game between two, in words for those who play it."""

from typing import Any

from tiltyard.core.format import Game
from tiltyard.core.record import Record
from tiltyard.core.results import Result, Score
from tiltyard.core.sports.sport import Sport
from tiltyard.words import figures
from tiltyard.words.scorelines import scoreline
from tiltyard.words.translation import N_, _

_VERDICTS: dict[Score | None, str] = {
    Result.FIRST_WINS: N_("{first} beat {second}"),
    Result.SECOND_WINS: N_("{second} beat {first}"),
    Result.DRAW: N_("{first} and {second} drew"),
    Result.SECOND_FORFEITS: N_("{second} did not come, so {first} wins"),
    Result.FIRST_FORFEITS: N_("{first} did not come, so {second} wins"),
    None: N_("{first} – {second} has no result"),
}


def reports(game: Game, player: int) -> dict[str, str]:
    first = player == game.fixture.players[0]
    return {
        Result.FIRST_WINS if first else Result.SECOND_WINS: _("I won"),
        Result.DRAW: _("Draw"),
        Result.SECOND_WINS if first else Result.FIRST_WINS: _("I lost"),
        Result.SECOND_FORFEITS if first else Result.FIRST_FORFEITS: _("My opponent did not come"),
    }


def verdict(record: Record[Any], game: Game) -> str:
    result = Score.of(game.result) if game.result else None
    first, second = (record.roster[player].name for player in game.fixture.players)
    if result and result.numbers:
        return _with_numbers(record.state.sport, result, first, second)
    message = _VERDICTS.get(result, N_("{first} – {second}: {result}"))
    return _(message, first=first, second=second, result=figures.result(result))


def _with_numbers(sport: Sport, score: Score, first: str, second: str) -> str:
    """Such as “Anna beat Ben 3–1 (11–7, 9–11, 11–5, 11–3)”. The winner's figures come first."""
    if score.winner is None:
        return _("{first} and {second} drew {score}", first=first, second=second, score=figures.result(score))
    winner, loser = (first, second) if score.winner == 0 else (second, first)
    score = score.seen_by(int(score.winner != 0))
    numbers = score.numbers
    assert numbers is not None
    played = ", ".join(figures.result(Score.of(str(part))) for part in numbers.parts)
    if numbers.awarded_to is not None:
        return _("{loser} retired at {score}, so {winner} wins", winner=winner, loser=loser, score=played)
    if numbers.shoot_out:
        message = N_("{winner} beat {loser} {shoot_out} in a shoot-out, after {score}")
        return _(
            message, winner=winner, loser=loser, score=played, shoot_out="{}–{}".format(*numbers.shoot_out)
        )
    if numbers.extra_time:
        return _("{winner} beat {loser} {score} after extra time", winner=winner, loser=loser, score=played)
    sets = scoreline(sport, score).main
    return _(
        "{winner} beat {loser} {score}",
        winner=winner,
        loser=loser,
        score=played if sets == played else f"{sets} ({played})",
    )
