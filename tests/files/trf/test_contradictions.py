import pytest

from tests.files.trf.lines import ROUND, player, read
from tiltyard import FileError
from tiltyard.core.outcomes import Scoring


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("142 5", "142 2"),
        ("XXR 5", "142 7"),
        ("152 W", "XXC black1"),
        ("XXC white1", "XXC rank black1"),
        ("192 FIDE_DUTCH", "192 FIDE_DUBOV"),
        ("192 FIDE_DUTCH", "192 FIDE_DUTCH_BAKU"),
        ("092 FIDE_BURSTEIN", "192 FIDE_DUTCH"),
        ("092 Individual: Round Robin", "192 FIDE_DUTCH"),
        ("192 BERGER_ROUNDROBIN", "092 Individual: Swiss-System"),
        ("092 Round Robin", "092 Swiss"),
        ("162  W 3.0", "162  W 2.0"),
        ("162  W 3.0", "BBW  2.0"),
        ("BBD  0.5", "BBD  0.4"),
        ("XXS W=2", "162  W 3.0"),
        ("BBU  1.0", "XXS PAB=0.5"),
        ("202 BH,SB", "212 PTS,SB,BH"),
        ("240 H 002 0001", "240 Z 002 0002 0001"),
        ("250       1.0   1   2    1    2", "250       0.5   2   3    2    3"),
        ("XXA    1  1.0", "XXA    1  0.5"),
        ("250       1.0   1   1    1    2", "XXA    2  0.0"),
        ("042 2026/03/01", "042 2026/03/02"),
    ],
)
def test_two_lines_that_disagree_are_both_named(first, second):
    with pytest.raises(FileError, match=r"line 6, column 5: .* contradicts .* on line 5\."):
        read(*ROUND, first, second)


@pytest.mark.parametrize("line", ["XXC white1 black1", "162  W 3.0    W 2.0"])
def test_a_line_that_disagrees_with_itself(line):
    with pytest.raises(FileError, match=r"line 5, .*contradicts itself"):
        read(*ROUND, line)


@pytest.mark.parametrize("line", ["240 H 001 0001", "240 H 002 0005"])
def test_an_announced_bye_that_the_players_line_contradicts(line):
    with pytest.raises(FileError, match=r"line 6, .*contradicts what player"):
        read(*ROUND, player(5, "0000 - Z", "0000 - Z"), line)


def test_saying_the_same_twice_is_no_contradiction():
    report = read(
        *ROUND,
        *("142 5", "XXR 005", "152 W", "XXC white1", "192 FIDE_DUTCH_2026", "092 FIDE_DUTCH"),
        *("162  W 3.0    D 1.0    P 1.0", "BBW  3.0", "XXS W=2 W=3", "202 BH,SB", "212 PTS,BH,SB"),
        *("XXZ 1", "240 H 002 0001", "240 H 002 0001", "250       1.0   1   1    1    2", "XXA    1  1.0"),
        *("042 2026/03/28", "042 28.03.2026"),
    )
    assert (report.planned_rounds, report.tiebreaks) == (5, ["PTS", "BH", "SB"])
    assert (report.table.scoring, report.virtual) == (Scoring.of(30, 10, 0, bye=10), {1: {1: 10, 2: 10}})
