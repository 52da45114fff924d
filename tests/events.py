"""Invented tournaments, the same for the same seed."""

from random import Random

import tiltyard
from tiltyard.core.crosstable import Crosstable, Turn
from tiltyard.core.info import TournamentInfo
from tiltyard.core.outcomes import Colour, Outcome, Scoring
from tiltyard.core.players import Player
from tiltyard.core.refusal import Refusal
from tiltyard.core.results import OUTCOMES, Result
from tiltyard.files.trf.report import Ban
from tiltyard.formats.swiss.rules import baku
from tiltyard.formats.swiss.rules.dutch.pairing import pair_dutch
from tiltyard.formats.swiss.trf.report import SwissReport

NAMES = ["Anna", "Ben", "Carla", "Dev", "Eva", "Femi", "Gus", "Hana", "Ivo", "Jun", "Kai", "Lena"]
SCORINGS = [Scoring.of()] * 4 + [Scoring.of(30, 10, 0), Scoring.of(bye=5), Scoring.of(20, 10, 0)]


def cup_of(count, **options):
    """Anna 2000, Ben 1990 and so on."""
    names = NAMES if count <= len(NAMES) else [f"Player {number}" for number in range(1, count + 1)]
    players = [
        Player(name, 2000 - 10 * place if count < 200 else 20_000 - place)
        for place, name in enumerate(names[:count])
    ]
    return tiltyard.new_swiss(players, **{"seed": 1} | options)


def play(cup, *rounds):
    """Each round is a string of results by board, or a Random that draws them."""
    for results in rounds:
        games = cup.pair()
        drawn = (
            results.split()
            if isinstance(results, str)
            else results.choices(["1-0", "=", "0-1"], k=len(games))
        )
        for game, result in zip(games, drawn, strict=True):
            cup.result(game, result)
    return cup


def fide_event(seed, players, rounds):
    """With forfeits, byes, late entries, withdrawals, schools, acceleration and lopsided colours."""
    rng = Random(seed)
    numbers = range(1, players + 1)
    scoring = rng.choice(SCORINGS)
    accelerated = scoring.win == 2 * scoring.draw and rng.random() < 0.25
    schools = [
        rng.sample(numbers, rng.randint(2, max(2, players // 3))) for _ in range(rng.choice([0, 0, 1, 2]))
    ]
    ratings = sorted((rng.randint(1400, 2600) for _ in numbers), reverse=True)
    report = SwissReport(
        TournamentInfo("Invented"),
        {number: Player(f"Player {number}", rating) for number, rating in zip(numbers, ratings, strict=True)},
        Crosstable(0, {number: [] for number in numbers}, scoring),
        rounds,
        rng.choice(list(Colour)),
        virtual=baku.whole_event(numbers, rounds, scoring) if accelerated else {},
        bans=[Ban(1, rounds, tuple(sorted(school))) for school in schools],
    )
    away, forfeits = rng.choice([0, 0.05, 0.15]), rng.choice([0, 0.3, 1])
    results = {
        Result.FIRST_WINS: rng.choice([4, 4, 30]),
        Result.SECOND_WINS: 4,
        Result.DRAW: rng.choice([0, 3, 12]),
    }
    results |= dict.fromkeys([Result.FIRST_FORFEITS, Result.SECOND_FORFEITS, Result.BOTH_FORFEIT], forfeits)
    stays = {n: range(rng.randint(1, 3), rng.randint(2, rounds + 2)) for n in numbers if rng.random() < away}
    for number in range(1, rounds + 1):
        leaves = [Outcome.HALF_BYE, Outcome.ABSENT, Outcome.FULL_BYE]
        byes = {n: rng.choices(leaves, [3, 3, 1])[0] for n in numbers if rng.random() < away}
        byes |= {n: Outcome.ABSENT for n, present in stays.items() if number not in present}
        byes = byes if len(byes) <= players - 2 else {}
        try:
            boards, bye = pair_dutch(report.position(number)._replace(absent=byes))
        except Refusal:
            return report._replace(granted={number: byes})
        byes |= {bye: Outcome.BYE} if bye else {}
        turns = {n: Turn(0, None, outcome, scoring.worth(None)[outcome]) for n, outcome in byes.items()}
        for board in boards:
            outcomes = OUTCOMES[rng.choices(list(results), results.values())[0]]
            for player, other, colour, outcome in zip(board, board[::-1], Colour, outcomes, strict=True):
                turns[player] = Turn(other, colour, outcome, scoring.worth(colour)[outcome])
        played = {n: [*own, turns[n]] for n, own in report.table.turns.items()}
        report = report._replace(table=Crosstable(number, played, scoring))
    return report


def as_set(pairing):
    return {*pairing.boards, *([(pairing.bye, 0)] if pairing.bye else [])}
