import re

import pytest

import tiltyard
from tests.files.trf.lines import ROUND, player, read
from tests.reference_data import each
from tiltyard import FileError, Player
from tiltyard.core.outcomes import Colour, Outcome, Scoring
from tiltyard.files.errors import TooLarge
from tiltyard.files.reading import decode
from tiltyard.files.trf.reading import read_report
from tiltyard.formats.swiss.trf.report import SwissReport


def points_column(path):
    lines = re.split(r"[\r\n]+", decode(path.read_bytes()))
    return {int(line[4:8]): float(line[80:84]) for line in lines if line.startswith("001")}


@each("swiss/exports/*.trf")
def test_other_programs_files_have_their_own_points(path):
    cup = tiltyard.import_trf(path)
    # A bye announced for the next round is in the column already.
    ahead = cup.record.state.granted.get(cup.round + 1, {})
    worth = cup.record.state.settings.scoring.worth(None)
    found = {
        row.number: row.points + (worth[ahead[row.number]] / 10 if row.number in ahead else 0)
        for row in cup.standings()
    }
    assert found == points_column(path)


@each("swiss/positions/bbp_raw_generator_output.trf")
def test_the_output_of_bbps_generator(path):
    assert {row.number: row.points for row in tiltyard.import_trf(path).standings()} == points_column(path)


def test_a_players_details():
    line = (
        "001    7 wWFM Example, Anna                     1850 BAN    10200001 2001/02/03  0.5    4  0000 - H"
    )
    assert read(line).players == {
        7: Player("Example, Anna", 1850, None, "", "", "WFM", "BAN", "10200001", "2001-02-03", "w")
    }


@pytest.mark.parametrize("ending", ["\r", "\n", "\r\n"])
def test_line_endings_order_and_unknown_records(ending):
    report = SwissReport.of(
        read_report(ending.join(["### note", *reversed(ROUND), "", "777 mine", "012 Open"]))
    )
    assert (report.table.points(), report.event.name) == ({1: 10, 2: 5, 3: 0, 4: 5}, "Open")
    assert report.event.kept_lines == ("777 mine",)


@pytest.mark.parametrize(
    ("written", "kept"),
    [("28. 07. 2005", "2005-07-28"), ("May 29, 2020", "2020-05-29"), ("08/04/2018", "08/04/2018")],
)
def test_header_dates(written, kept):
    assert read(*ROUND, f"042 {written}").event.start_date == kept


@pytest.mark.parametrize(
    ("entry", "outcome"),
    [
        ("0000 - U", "U"),
        ("0000 - +", "U"),
        ("u", "U"),
        ("H", "H"),
        ("0000 - -", "Z"),
        ("-", "Z"),
        ("", "Z"),
        ("0000 - F", "F"),
    ],
)
def test_byes(entry, outcome):
    assert read(*ROUND, player(5, entry)).table.turns[5][0].outcome is Outcome(outcome)


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["162  W 3.0    D 1.0"], Scoring.of(30, 10, 0)),
        (["BBW  3.0", "BBD  1.0", "BBU  1.0"], Scoring.of(30, 10, 0, bye=10)),
        (["XXS W=3 D=1"], Scoring.of(30, 10, 0, bye=10)),
        (["XXS PAB=1 PAB=.5"], Scoring.of(bye=5)),
        (["162  A 0.1"], Scoring.of()._replace(absent=1, forfeit_loss=1)),
        (["162  Z 0.1"], Scoring.of()._replace(absent=1, forfeit_loss=1)),
    ],
)
def test_point_systems(lines, expected):
    assert read(*ROUND, *lines).table.scoring == expected


@pytest.mark.parametrize("line", ["XXZ 2", "240 H 002 0002"])
def test_absences(line):
    assert read(*ROUND, line).position(2).absent == {2}


@pytest.mark.parametrize("points", ["0.5", "1.0"])
def test_an_advance_bye_may_be_counted_in_or_not(points):
    report = read(ROUND[0], player(2, "4 b =", "0000 - H", points=points), *ROUND[2:])
    assert (report.table.rounds, report.position(2).absent) == (1, {2})


@pytest.mark.parametrize(
    "lines",
    [
        ["XXA    1  1.0  0.5", "XXA    2  1.0  0.5"],
        ["250       1.0   1   1    1    2", "250       0.5   2   2    1    2"],
        ["192 FIDE_DUTCH_2026_BAKU"],
    ],
)
def test_acceleration(lines):
    assert read(*ROUND, "142 3", *lines).virtual == {1: {1: 10, 2: 10}, 2: {1: 5, 2: 5}}


@pytest.mark.parametrize("line", ["XXP 1 2", "260 002 003 0001 0002"])
def test_forbidden_pairs(line):
    assert read(*ROUND, line).position(2).apart == [(1, 2)]


def test_the_first_colour_is_stated_or_inferred():
    assert read(*ROUND).first_colour is Colour.WHITE
    assert read(*ROUND, "XXC black1").first_colour is read(*ROUND, "152 B").first_colour is Colour.BLACK
    assert read(player(1, "0000 - U"), player(2, "3 w 1"), player(3, "2 b 0")).first_colour is Colour.BLACK


def test_rank_by_the_order_in_the_file():
    assert list(read("XXC rank white1", player(2), player(1)).table.turns) == [2, 1]


def test_a_penalty():
    assert read(*ROUND, "299          -0.5    1    1").table.points()[1] == 5


@pytest.mark.parametrize(
    ("line", "column", "message"),
    [
        (player(1, "9 w 1"), 92, "no player with the start number 9"),
        (player(1, "x w 1"), 92, "whole number"),
        (player(1, "1 w 1"), 92, "own opponent"),
        (player(1, "2 w 1"), 92, "does not name this player back"),
        (player(1, "3 r 1"), 97, "colour must be"),
        (player(1, "3 b 1"), 97, "has this colour too"),
        (player(1, "3 w K"), 99, "not the result of a game"),
        (player(1, "3 w +"), 99, "contradicts"),
        (player(1, "3 w 1 "), 96, "shifted"),
        (player(1, "3 w 1", points="2.0"), 81, "points say 2, but the results add up to 1"),
        (player(1, "3 w 1").replace("1800", "18O0"), 49, "whole number"),
        (player(0), 5, "start number"),
    ],
)
def test_a_broken_player_line_is_named_with_its_column(line, column, message):
    with pytest.raises(FileError, match=f"line 2, column {column}: .*{message}"):
        read("012 Open", line, *ROUND[1:])


@pytest.mark.parametrize(
    "line",
    [
        "XXR nine",
        "XXC green",
        "XXZ 9",
        "XXS Q=1",
        "162  W",
        "240 X 002 0001",
        "250       1.0   3   1    1    2",
        "310 team",
        player(1),
    ],
)
def test_other_broken_lines(line):
    with pytest.raises(FileError, match=r"line 5, column \d+: "):
        read(*ROUND, line)


@pytest.mark.parametrize("bye", ["0000 - U", "0000 - +", "U"])
def test_a_pairings_bye_entered_ahead_makes_no_round(bye):
    report = read(*ROUND, player(5, "0000 - Z", bye, points="1.0"))
    assert (report.table.rounds, report.position(2).absent) == (1, {5})


def test_a_round_of_nothing_but_byes_was_played():
    assert read(player(1, "U"), player(2, "-"), player(3, "H")).table.rounds == 1


def test_limits():
    for lines in (["XXR 256"], [player(5, *["0000 - Z"] * 256)], [""] * 100_000):
        with pytest.raises(TooLarge):
            read(*ROUND, *lines)
