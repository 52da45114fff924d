import subprocess
import sys
from pathlib import Path

import pytest

from tests.events import cup_of, play
from tests.oracles import gacrux
from tests.reference_data import each, report_in
from tiltyard.core.outcomes import Scoring
from tiltyard.formats.swiss.engine.arguments import usual_arguments
from tiltyard.formats.swiss.engine.main import run
from tiltyard.formats.swiss.engine.parser import parse_arguments


@pytest.fixture
def event(shell):
    """Five players before round 2, in a folder below the current one."""
    Path("in").mkdir()
    play(cup_of(5, system="fide", first_colour="white"), "1-0 0-1").export("in/event.trf")
    return Path("in/event.trf")


ROUND_2 = "3\n5 1\n2 3\n4 0\n"  # 5 had the bye, a downfloat, so 2 floats down (C14)


def same_as_expected(path, capsys):
    assert run(["--dutch", str(path.with_suffix(".trf")), "-p"]) == 0
    assert capsys.readouterr().out.splitlines() == path.read_text().splitlines()


@each("swiss/positions/*.expected")
def test_positions(path, capsys):
    same_as_expected(path, capsys)


@each("swiss/hard/*.expected")
def test_hard_positions(path, capsys):
    same_as_expected(path, capsys)


@pytest.mark.parametrize("line", ["--dutch in/event.trf -p", "in/event.trf -p", "in/event.trf -w -q 100 -p"])
def test_both_programs_command_lines(shell, event, line):
    done = subprocess.run(
        [shell.scripts / "tiltyard-pair", *line.split()], capture_output=True, text=True, check=True
    )
    assert (done.stdout, done.stderr) == (ROUND_2, "")


SLOW_TO_IMPORT = """
    argparse dataclasses datetime decimal fractions gettext json locale pathlib random shutil unicodedata
    chardet click django jinja2 openpyxl rich
    tiltyard.api tiltyard.formats.registry tiltyard.loading tiltyard.screens
    tiltyard.core.format tiltyard.core.players tiltyard.core.record tiltyard.core.sports
    tiltyard.core.standings tiltyard.core.values
    tiltyard.formats.swiss.rules.actions tiltyard.formats.swiss.rules.settings
    tiltyard.formats.swiss.rules.state tiltyard.words.figures tiltyard.words.refusals
""".split()


def test_pairing_imports_nothing_that_would_slow_its_start(event):
    script = (
        "import sys; before = set(sys.modules); import tiltyard.formats.swiss.engine.main as m; "
        "m.run(['--dutch', 'in/event.trf', '-p']); print(*set(sys.modules) - before)"
    )
    output = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert output.startswith(ROUND_2)
    assert set(output.split()).intersection(SLOW_TO_IMPORT) == set()


@pytest.mark.parametrize("system", ["", "--dutch"])
@pytest.mark.parametrize("line", ["a.trf -p", "a.trf -p out", "a.trf -p out -l list"])
def test_the_usual_lines_mean_what_the_full_parser_says(system, line):
    words = f"{system} {line}".split()
    assert usual_arguments(words) == parse_arguments(words)


@pytest.mark.parametrize(
    "line", ["-r -p", "a.trf -p -b", "a.trf -p -b -l list", "a.trf -p out -l -b", "a.trf"]
)
def test_other_lines_are_left_to_the_full_parser(line):
    assert usual_arguments(line.split()) is None


def test_files_without_a_folder_go_beside_the_input(event):
    assert run(["--dutch", str(event), "-p", "out.txt", "-l"]) == run([str(event), "-p", "./here.txt"]) == 0
    assert Path("in/out.txt").read_text() == Path("here.txt").read_text() == ROUND_2
    assert Path("in/event.list").read_text().splitlines()[3:8] == [
        " 1\t1.0\t W\t (B)\t Y\t   \t   \t (5B)\t\t 3\t",
        " 2\t1.0\t B\t (W)\t Y\t   \t   \t (3W)\t\t 4\t",
        " 5\t1.0\t  \t  A \t N\t  D\t   \t (1W)\t\t  \t",
        "",
        " 3\t0.0\t B\t (W)\t Y\t   \t   \t (2B)\t\t 1\t",
    ]


def test_checking(shell, capsys):
    cup = play(cup_of(4, system="fide", first_colour="white"), "1-0 0-1")
    cup.pair()
    cup.swap("Anna", "Ben")
    for game in cup.fixtures():
        cup.result(game, "=")
    cup.export("event.trf")
    assert run(["--dutch", "event.trf", "-c"]) == run(["event.trf", "-c", "1"]) == 0
    assert capsys.readouterr().out.split("\n") == [
        "event: Round #1",
        "event: Round #2",
        "  Checker pairings        Tournament pairings ",
        "      2 -   1                  1 -   2",
        "",
        "event: Round #1",
        "",
    ]


def test_baku_and_the_version_line(shell, capsys):
    cup_of(10, system="fide", first_colour="white").export("event.trf")
    assert run(["-r", "event.trf", "-b", "-p"]) == 0
    version, *lines = capsys.readouterr().out.splitlines()
    assert (version.split()[0], lines) == ("Tiltyard", ["5", "1 4", "5 2", "3 6", "7 9", "10 8"])


def test_generating(shell):
    Path("rtg.cfg").write_text(
        "# mine\nPlayersNumber=21\nRoundsNumber = 6\nForfeitRate=5\n"
        "PointsForWin=2\nPointsForDraw=1\nGroups=3\n"
    )
    for out in ("a.trf", "b.trf"):
        assert run(["--dutch", "-g", "rtg.cfg", "-b", "-o", out, "-s", "42"]) == 0
    report = report_in(Path("a.trf"))
    assert Path("a.trf").read_bytes() == Path("b.trf").read_bytes()
    assert (len(report.players), report.table.rounds, report.table.scoring) == (21, 6, Scoring.of(20, 10, 0))
    assert (report.event.name[-2:], len(report.virtual[1])) == ("42", 12)
    assert gacrux.pairings("a.trf") == [
        {*p.boards, *([(p.bye, 0)] if p.bye else [])} for p in map(report.pairing, range(1, 7))
    ]
    assert run(["a.trf", "-g", "-o", "c.trf"]) == run(["-g", "7", "-o", "d.trf"]) == 0
    assert (report_in(Path("c.trf")).players, report_in(Path("d.trf")).event.name[-2:]) == (
        report.players,
        " 7",
    )


@pytest.mark.parametrize(
    ("old", "new", "code", "message"),
    [
        ("XXR 3", "XXP 1 2 3 4 5", 1, "cannot be paired"),
        ("142 3\nXXR 3", "", 3, "total of rounds is missing"),
        ("142 3\nXXR 3", "XXR 1", 3, "was the last one planned"),
        ("3 w 1", "3 w 7", 3, "column 99"),
        ("3 w 1", "3 w 0", 3, "points say"),
        ("XXR 3", "XXR 3\n042 2026/01/02\n042 2026/01/03", 3, "contradicts"),
        ("XXR 3", "XXR 3\n013 " + "Club".ljust(32) + "  77", 3, "start number 77"),
        ("XXR 3", "XXR 3\n" + "001    6      Finn".ljust(48) + "high", 3, "column 49"),
        ("192 FIDE_DUTCH", "192 FIDE_DUBOV", 3, "FIDE_DUBOV"),
        ("142 3\nXXR 3", "XXR 999", 4, "at most 255 rounds"),
    ],
)
def test_exit_codes_for_files(event, capsys, old, new, code, message):
    text = event.read_text().replace("142 3\n", "").replace("XXR 3", "142 3\nXXR 3")
    event.write_text(text.replace(old, new))
    assert run([str(event), "-p", "out.txt"]) == code
    said = capsys.readouterr()
    assert (said.out, message in said.err, Path("in/out.txt").exists()) == ("", True, code == 1)


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("-r", 0),
        ("", 3),
        ("in/event.trf", 3),
        ("--burstein in/event.trf -p", 3),
        ("--fast in/event.trf -p", 3),
        ("in/event.trf -p -c", 3),
        ("in/event.trf -c 9", 3),
        ("in/event.trf -p event.trf", 3),
        ("-g", 3),
        ("-g in/event.trf -o out.trf", 3),
        ("missing.trf -p", 5),
        ("in/event.trf -p no/folder.txt", 5),
    ],
)
def test_exit_codes_for_arguments(event, line, code):
    assert run(line.split()) == code


def test_the_pairings_never_replace_a_tournament(event):
    cup_of(4).save("in/cup.json")
    assert run([str(event), "-p", "cup.json"]) == 5
    assert Path("in/cup.json").read_text().startswith("{")


def test_round_one_needs_its_colour(shell, capsys):
    Path("event.trf").write_text("XXR 3\n001    1      Anna\n001    2      Ben\n")
    assert run(["event.trf", "-p"]) == 3
    assert "colour for round 1" in capsys.readouterr().err
