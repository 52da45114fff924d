"""Simulates a tournament under the Dutch system, for testing pairing programs against each other."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from tiltyard.core.crosstable import NOBODY, Crosstable, Turn
from tiltyard.core.outcomes import Colour, Outcome
from tiltyard.core.results import OUTCOMES, Result
from tiltyard.core.standings.performance import expected_hundredths
from tiltyard.formats.swiss.rules import baku
from tiltyard.formats.swiss.rules.dutch.pairing import pair_dutch
from tiltyard.formats.swiss.rules.position import Position


class Rates(NamedTuple):
    """The probabilities of a simulation: the first three for each game, the others for each player in all."""

    draw: float = 0.3
    forfeit: float = 0.0
    unrated_game: float = 0.0
    retirement: float = 0.0
    half_bye: float = 0.0
    zero_bye: float = 0.0
    full_bye: float = 0.0


def simulate(
    start: Position, ratings: Mapping[int, int], rates: Rates, rng: Random, *, accelerated: bool
) -> Position:
    """Play all the planned rounds of a tournament that has not begun, with or without Baku acceleration."""
    rounds, scoring = start.planned_rounds, start.table.scoring
    worth = {colour: scoring.worth(colour) for colour in (*Colour, None)}
    turns: dict[int, list[Turn]] = {player: [] for player in start.table.turns}
    leaves = _draw_leaves(list(turns), rounds, rates, rng)
    for number in range(1, rounds + 1):
        away = leaves[number] if len(turns) - len(leaves[number]) >= 2 else {}
        if accelerated and number == 1:
            start = start._replace(virtual=baku.whole_event(list(turns), rounds, scoring, away))
        pairing = pair_dutch(start._replace(table=Crosstable(number - 1, turns, scoring), absent=away))
        for white, black in pairing.boards:
            one, other = OUTCOMES[_play(ratings[white] - ratings[black], rates, rng)]
            turns[white].append(Turn(black, Colour.WHITE, one, worth[Colour.WHITE][one]))
            turns[black].append(Turn(white, Colour.BLACK, other, worth[Colour.BLACK][other]))
        for player, outcome in (away | ({pairing.bye: Outcome.BYE} if pairing.bye else {})).items():
            turns[player].append(Turn(NOBODY, None, outcome, worth[None][outcome]))
    return start._replace(table=Crosstable(rounds, turns, scoring))


def _draw_leaves(players: list[int], rounds: int, rates: Rates, rng: Random) -> dict[int, dict[int, Outcome]]:
    leaves: dict[int, dict[int, Outcome]] = {number: {} for number in range(1, rounds + 1)}
    byes = {
        Outcome.HALF_BYE: rates.half_bye,
        Outcome.ABSENT: rates.zero_bye,
        Outcome.FULL_BYE: rates.full_bye,
    }
    for player in players:
        for outcome, chance in byes.items():
            if rng.random() < chance:
                leaves[rng.randint(1, rounds)][player] = outcome
        if rng.random() < rates.retirement:
            for number in range(rng.randint(1, rounds) + 1, rounds + 1):
                leaves[number][player] = Outcome.ABSENT
    return leaves


def _play(lead: int, rates: Rates, rng: Random) -> Result:
    if rng.random() < rates.forfeit:
        return rng.choices([Result.SECOND_FORFEITS, Result.FIRST_FORFEITS, Result.BOTH_FORFEIT], [9, 9, 2])[0]
    expected = expected_hundredths(lead) / 100
    draw = min(rates.draw, 2 * expected, 2 * (1 - expected))
    luck = rng.random()
    result = (
        Result.DRAW
        if luck < draw
        else Result.FIRST_WINS
        if luck < expected + draw / 2
        else Result.SECOND_WINS
    )
    return Result(f"{result} unrated") if rng.random() < rates.unrated_game else result
