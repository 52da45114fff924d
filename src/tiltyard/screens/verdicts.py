"""The result of a game between two, in words for those who play it."""

from typing import Any

from tiltyard.core.format import Game
from tiltyard.core.record import Record
from tiltyard.core.results import Result, Score
from tiltyard.words import figures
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
    message = _VERDICTS.get(result, N_("{first} – {second}: {result}"))
    return _(message, first=first, second=second, result=figures.result(result))
