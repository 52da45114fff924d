"""A player's matches in a sport other than chess, with what each one counts, and their totals."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from tiltyard.core.crosstable import NOBODY, Crosstable, Turn
from tiltyard.core.outcomes import DRAWS, WINS, Colour, Outcome
from tiltyard.core.results import Score
from tiltyard.core.sports.sport import Sport
from tiltyard.core.sports.tallies import Tally, bye_tally, match_points, tallies

_WON = WINS | {Outcome.FORFEIT_WIN, Outcome.BYE, Outcome.FULL_BYE}
_DRAWN = DRAWS | {Outcome.HALF_BYE}
_NO_MATCH = (Outcome.PENDING, Outcome.ADJOURNED, Outcome.ABSENT)

# Most scores recur, and all are counted again after each result.
_tallies = lru_cache(4096)(tallies)
_match_points = lru_cache(4096)(match_points)


class Match(NamedTuple):
    """A finished match or a bye, from one player's side."""

    round: int
    opponent: int
    outcome: Outcome
    points: int
    tally: Tally

    @property
    def won(self) -> bool:
        return self.outcome in _WON

    @property
    def drawn(self) -> bool:
        return self.outcome in _DRAWN


class Totals(NamedTuple):
    """A player's line in a sport's table. Walkovers count as matches, and so do the byes of a Swiss."""

    played: int
    won: int
    drawn: int
    lost: int
    scored: int | None
    """Goals, legs, rally points or games. It is None if a match was entered by its sets alone."""
    conceded: int | None
    sets_won: int
    sets_lost: int


def with_scores(
    table: Crosstable, sport: Sport, games: Iterable[tuple[int, tuple[int, int], Score | None]]
) -> Crosstable:
    """The crosstable with a sport's scores, and with the points that they bring.

    Each game is given as the index of its turn, its two players and its score.
    """
    turns = {player: list(own) for player, own in table.turns.items()}
    scores = {}
    for index, players, score in games:
        if score is not None:
            for player, points in zip(players, _match_points(sport, table.scoring, score), strict=True):
                scores[player, index] = score
                if points != turns[player][index].points:
                    turns[player][index] = turns[player][index]._replace(points=points)
    return table._replace(turns=turns, sport=sport, scores=scores)


def without_leavers(table: Crosstable) -> Crosstable:
    """The crosstable without any result of a player who left a match unplayed or unfinished (BWF 16.2.5)."""
    leavers = {
        player for (player, index), score in table.scores.items() if _left(table.turns[player][index], score)
    }
    turns = {
        player: [
            turn._replace(outcome=Outcome.PENDING, points=0)
            if turn.opponent != NOBODY and (player in leavers or turn.opponent in leavers)
            else turn
            for turn in own
        ]
        for player, own in table.turns.items()
    }
    return table._replace(turns=turns, annulled=leavers)


def side_of(turn: Turn) -> int:
    """The player's side in the score: 0 for the first, 1 for the second."""
    return int(turn.colour is Colour.BLACK)


def _left(turn: Turn, score: Score) -> bool:
    retired = score.numbers is not None and score.numbers.awarded_to == 1 - side_of(turn)
    return retired or turn.outcome is Outcome.FORFEIT_LOSS


def matches_in(table: Crosstable, sport: Sport) -> dict[int, list[Match]]:
    """Every player's matches, in the order of the rounds. A bye that wins counts as a walkover."""
    bye = bye_tally(sport)

    def tally(player: int, index: int, turn: Turn) -> Tally:
        if turn.opponent == NOBODY:
            return bye if turn.outcome in _WON else Tally()
        return _tallies(sport, table.scores[player, index])[side_of(turn)]

    return {
        player: [
            Match(index + 1, turn.opponent, turn.outcome, turn.points, tally(player, index, turn))
            for index, turn in enumerate(turns)
            if turn.outcome not in _NO_MATCH
        ]
        for player, turns in table.turns.items()
    }


def totals_of(matches: Sequence[Match]) -> Totals:
    won, drawn = sum(match.won for match in matches), sum(match.drawn for match in matches)
    figures = [match.tally for match in matches]
    known = all(tally.complete for tally in figures)
    return Totals(
        len(matches),
        won,
        drawn,
        len(matches) - won - drawn,
        sum(tally.scored for tally in figures) if known else None,
        sum(tally.conceded for tally in figures) if known else None,
        sum(tally.sets_won for tally in figures),
        sum(tally.sets_lost for tally in figures),
    )
