"""Decides a match between two players from its games."""

from fractions import Fraction
from typing import NamedTuple

from tiltyard.core.crosstable import NOBODY
from tiltyard.core.outcomes import DRAWS, WINS
from tiltyard.core.outcomes import Outcome as ForOne
from tiltyard.core.results import OPEN, Result, Score
from tiltyard.formats.brackets.rules.live_bracket import Placing, Sitting

_WORTH = dict.fromkeys((*WINS, ForOne.FORFEIT_WIN), Fraction(1)) | dict.fromkeys(DRAWS, Fraction(1, 2))


class Bout(NamedTuple):
    """One game of a match."""

    players: tuple[int, int]
    result: Score | None = None


Match = Sitting[Bout]


def score(match: Match) -> dict[int, Fraction]:
    points = dict.fromkeys(match.seated, Fraction())
    for players, result in match.games:
        if result is None or result in OPEN:
            continue
        if result.numbers and result.winner is not None:  # a shoot-out decides it too
            points[players[result.winner]] += 1
        else:
            for player, how in zip(players, result.outcomes, strict=True):
                points[player] += _WORTH.get(how, 0)
    return points


def judge(match: Match, best_of: int) -> Placing | None:
    if len(match.players) == 2:
        return _on_the_board(match, best_of)
    winner = match.players[0] if match.players else NOBODY
    loser = match.gone[0] if winner and match.gone else NOBODY
    return Placing((winner, loser), {player: 1 if player == winner else 2 for player in match.seated})


def _on_the_board(match: Match, best_of: int) -> Placing | None:
    if not match.games or any(bout.result in OPEN for bout in match.games):
        return None
    points = score(match)
    loser, winner = sorted(points, key=points.__getitem__)
    lead = points[winner] - points[loser]
    if lead > max(0, best_of - len(match.games)):
        return Placing((winner, loser), {winner: 1, loser: 2})
    if not lead and match.games[-1].result is Result.BOTH_FORFEIT:
        return Placing((NOBODY, NOBODY), dict.fromkeys(points, 2))
    return None


def bouts(match: Match, best_of: int) -> list[Bout]:
    """The match's recorded games, and the next game if one is due. The sides alternate."""
    if len(match.seated) < 2:
        return []
    games = list(match.games)
    if not any(bout.result in OPEN for bout in games) and not _on_the_board(match, best_of):
        first, second = reversed(games[-1].players) if games else match.seated
        games.append(Bout((first, second)))
    return games


def walkover(match: Match, bout: Bout) -> Result | None:
    """The forfeit result that a withdrawal gives to a game that was still to be played, if any."""
    if bout.result not in OPEN or not match.gone:
        return None
    return Result(":".join("-" if player in match.gone else "+" for player in bout.players))
