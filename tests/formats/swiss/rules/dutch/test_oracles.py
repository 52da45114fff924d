"""The fast path against the plain one, against literal enumeration, and against Gacrux."""

from random import Random

import pytest

from tests.events import as_set, fide_event
from tests.oracles import gacrux, handbook
from tests.oracles.plain_dutch import PlainBracket
from tiltyard.files.trf.writing import write_report
from tiltyard.formats.swiss.rules.dutch.pairing import pair_dutch


def seeds(quick, slow):
    return pytest.mark.parametrize(
        "seed",
        [*range(quick), *(pytest.param(n, marks=pytest.mark.slow) for n in range(quick, quick + slow))],
    )


def rounds_of(report):
    return [(report.position(n), as_set(report.pairing(n))) for n in range(1, report.table.rounds + 1)]


@seeds(2, 60)
def test_literal_enumeration(seed):
    rng = Random(seed)
    for _ in range(8):
        players = rng.randint(3, 10)
        report = fide_event(rng.random(), players, rng.randint(2, players))
        for position, pairs in rounds_of(report):
            assert pairs == handbook.pair(position), f"round {position.round}"
        if report.table.rounds < report.planned_rounds:
            assert handbook.pair(report.position(report.table.rounds + 1)) is None


@seeds(12, 328)
def test_plain_method(seed):
    rng = Random(seed)
    for position, pairs in rounds_of(fide_event(seed, rng.randint(11, 50), rng.randint(4, 11))):
        assert pairs == as_set(pair_dutch(position, method=PlainBracket)), f"round {position.round}"


@seeds(1, 50)
def test_gacrux(seed, tmp_path):
    rng = Random(seed)
    report = fide_event(seed, rng.randint(14, 48), rng.randint(5, 9))
    path = tmp_path / "event.trf"
    path.write_bytes(write_report(report._replace(granted={})))
    assert gacrux.pairings(path)[: report.table.rounds] == [pairs for _, pairs in rounds_of(report)]
