"""Pairs and colours against bbpPairings's, and against those that were played."""

import pytest

from tests.events import as_set
from tests.reference_data import each, report_in
from tiltyard.formats.swiss.rules.dutch.pairing import pair_dutch


def replay(path):
    report = report_in(path)
    assert report.table.rounds
    for number in range(1, report.table.rounds + 1):
        assert as_set(pair_dutch(report.position(number))) == as_set(report.pairing(number)), (
            f"round {number}"
        )


@each("swiss/generated/*.trf")
def test_generated_tournaments(path):
    replay(path)


@each("swiss/real-events/*.trf")
def test_real_events(path):
    replay(path)


@each("swiss/large/p*0_r9.trf")
def test_large_fields(path):
    replay(path)


@pytest.mark.slow
@each("swiss/large/hardest_*.trf")
def test_the_hardest_position_is_paired_and_reports_progress(path):
    report, seen = report_in(path), []
    position = report.position(report.table.rounds + 1)
    pairing = pair_dutch(position, lambda done, total: seen.append(done))
    assert len(pairing.boards) == len(position.present()) // 2
    assert len(seen) > 2
    assert seen == sorted(seen)
