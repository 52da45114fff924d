"""Tie-breaks against Gacrux: its stored answers, and live on what those leave out."""

import json
from fractions import Fraction
from random import Random

import pytest

import tiltyard
from tests.events import fide_event
from tests.oracles import gacrux
from tests.reference_data import each
from tiltyard.core.crosstable import Crosstable, Turn
from tiltyard.core.outcomes import Colour, Outcome, Scoring
from tiltyard.core.results import OUTCOMES, Result
from tiltyard.files.trf.writing import write_report


@each("swiss/tiebreaks/*.json")
def test_stored_values_and_rankings(path):
    known = json.loads(path.read_text())
    cup = tiltyard.import_trf(path.parents[1] / known["trf"])
    assert {str(row.number): row.tiebreaks for row in cup.standings(tiebreaks=known["tiebreaks"])} == {
        number: {code: None if value is None else Fraction(str(value)) for code, value in values.items()}
        for number, values in known["players"].items()
    }
    for ranking in known["rankings"]:
        assert {str(row.number): row.rank for row in cup.standings(tiebreaks=ranking["list"])} == ranking[
            "rank"
        ]


@each("swiss/real-events/fide_tec_worked_example_2026.trf")
def test_the_worked_example(path):
    expected = {
        "BH": 41.5,
        "BH/C1": 37.5,
        "BH/M1": 30,
        "SB": 15.5,
        "SB/C1": 12,
        "PS": 21,
        "ARO": 2263,
        "TPR": 2263,
        "PTP": 2270,
    }
    rows = tiltyard.import_trf(path).standings(tiebreaks=list(expected))
    assert next(row.tiebreaks for row in rows if row.number == 13) == expected


def compare(report, path, codes, rankings, round_robin=False):
    path.write_bytes(write_report(report))
    cup = tiltyard.import_trf(path)
    theirs = gacrux.standings(path, codes, round_robin)
    assert {row.number: row.tiebreaks for row in cup.standings(tiebreaks=codes)} == {
        n: v for n, (_, v) in theirs.items()
    }
    for ranking in rankings:
        ranks = {number: rank for number, (rank, _) in gacrux.standings(path, ranking, round_robin).items()}
        assert {row.number: row.rank for row in cup.standings(tiebreaks=ranking)} == ranks


SEEDS = [*range(4), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(4, 30))]


@pytest.mark.parametrize("seed", SEEDS)
def test_modifiers(seed, tmp_path):
    # AOB stands before BH/P, whose values Gacrux would otherwise average.
    codes = (
        "PTS WIN REP STD PS/C2 AOB BH/P BH/C1/P SB/P SB/M1 FB/M1 KS/L+1 KS/L-2 ARO/C2 ARO/M1 RTNG TPN".split()
    )
    report = fide_event(seed, 21, 7)
    compare(report, tmp_path / "event.trf", codes, [["PTS", "DE/P", "TPN/R"], ["PTS", "DE", "RTNG/R"]])


def round_robin(seed):
    rng = Random(seed)
    players, cycles = rng.randint(5, 10), rng.choice([1, 2])
    seats = list(range(1, players + 1)) + [0] * (players % 2)
    turns, worth = {player: [] for player in seats}, Scoring.of().worth(None)
    results = [Result.FIRST_WINS, Result.DRAW, Result.SECOND_WINS, Result.FIRST_FORFEITS]
    for number in range(cycles * (len(seats) - 1)):
        for board in range(len(seats) // 2):
            pair = (seats[board], seats[-1 - board])[:: -1 if number % 2 else 1]
            outcomes = OUTCOMES[rng.choices(results, [4, 6, 4, 1])[0]]
            for player, other, colour, outcome in zip(pair, pair[::-1], Colour, outcomes, strict=True):
                turns[player].append(
                    Turn(other, colour, outcome, worth[outcome])
                    if other
                    else Turn(0, None, Outcome.ABSENT, 0)
                )
        seats.insert(1, seats.pop())
    turns.pop(0, None)
    table = Crosstable(len(turns[1]), turns, Scoring.of())
    return fide_event(seed, players, 1)._replace(
        table=table, planned_rounds=table.rounds, system="FIDE_ROUNDROBIN", virtual={}, bans=(), granted={}
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_round_robins(seed, tmp_path):
    codes = ["PTS", "WIN", "WON", "BPG", "BWG", "SB", "SB/C1", "KS", "ARO", "TPR"]
    compare(
        round_robin(seed), tmp_path / "event.trf", codes, [["PTS", "DE", "WIN", "SB", "KS"]], round_robin=True
    )
