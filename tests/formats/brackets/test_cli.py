"""The two knockouts on the command line."""

import csv
import shlex
from datetime import UTC, datetime
from pathlib import Path
from xml.etree import ElementTree

import openpyxl
import pytest
import time_machine

from tests.events import NAMES
from tests.formats.brackets.events import AZUL, EXAMPLE_GAMES, EXAMPLE_PLAN, example
from tests.formats.groups.events import opened
from tiltyard.files.record.document import write_record
from tiltyard.formats.brackets.rules.tables import Tables


def new(shell, kind, players, options=""):
    Path("names.txt").write_text("".join(f"{name} {2000 - n}\n" for n, name in enumerate(NAMES[:players])))
    return shell(f"new {kind} t.json --players names.txt --seed 1 {options}")


def saved(record):
    Path("t.json").write_bytes(write_record(record))


def order(shell):
    return "".join(row["name"] for row in shell.json("standings t.json"))


def playing(shell):
    return {table["id"]: "".join(sorted(table["players"])) for table in shell.json("fixtures t.json")}


def test_a_plan_is_chosen_by_its_number_or_its_text_and_the_seed_makes_the_draw(shell):
    draws = []
    for plan in ("12", shlex.quote(EXAMPLE_PLAN)):
        assert EXAMPLE_PLAN in new(shell, "tables", 8, f"--title Azul:3-4 --double --plan {plan}")
        draws.append(shell.json("fixtures t.json"))
        Path("t.json").unlink()
    assert draws[0] == draws[1]
    assert [(t["id"], t["title"], len(t["players"])) for t in draws[0]] == [
        ("U1.1", "Azul", 4),
        ("U1.2", "Azul", 4),
    ]


def test_the_suggested_commands_lead_to_a_champion(shell):
    said, games = new(shell, "tables", 9, "--title Azul:3-4 --title Hearts:4:low --double"), 0
    while "wins the tournament" not in said:
        line = said.rpartition("Next: tiltyard ")[2].partition("#")[0]
        said, games = shell(line.replace("SCORE", "{}").format(9, 6, 3, 0)), games + 1
    assert len({row["game"] for row in shell.json("games t.json")}) == games > 3


def test_the_example_with_its_corrections_and_exports(shell):
    saved(example(played=0))
    for table, scores in EXAMPLE_GAMES.items():
        said = shell(f"result t.json {table} {scores}")
    assert ("E wins the tournament." in said, order(shell)) == (True, "EAFCBGHD")
    shell("correct t.json U1.1 D=5")
    assert [row["points"] for row in shell.json("games t.json")[:4]] == ["1.0", "0.3", "0.0", "0.2"]
    refusal = shell.refused("correct t.json U1.1 C=7")
    assert all(words in refusal for words in ("L1.1 and U2.1", "Final: E 9, A 5, F 4", "--undo-too"))
    shell("correct t.json U1.1 C=7 --undo-too")
    assert playing(shell) == {"L1.1": "BDGH", "U2.1": "ACEF"}
    shell("undo t.json")
    assert "A wins the tournament." in shell("correct t.json Final A=9 E=5")

    for name in ("t.svg", "t.xlsx", "t.csv", "t.html"):
        shell(f"export t.json {name}")
    assert {*"ABCDEFGH", "Lower round 2", "Final"} <= set(ElementTree.parse("t.svg").getroot().itertext())
    assert openpyxl.load_workbook("t.xlsx")["Games"].max_row == 1 + 5 * 4 + 3
    assert "Lower round 2" in Path("t.html").read_text("utf-8")
    rows = csv.DictReader(Path("t.csv").read_text("utf-8-sig").splitlines())
    assert [(row["Name"], row["Medal"]) for row in rows][:4] == [
        *zip("AEFC", ("gold", "silver", "bronze", ""), strict=True)
    ]


def test_the_organisers_powers_at_a_table(shell):
    saved(example(played=0))
    shell("settings t.json --title 'Six Nimmt:2-10:low'")
    shell("title t.json U1.1 six nimmt")
    shell("minimum t.json U1.1 1,5")
    shell("swap t.json D H")
    assert "minimum of 1.5" in shell("result t.json U1.1 A=30 B=20 C=10 H=-5")
    assert "minimum of 1.5" in shell("why t.json U1.1")
    assert [row["name"] for row in shell.json("why t.json u1.1")] == list("HCBA")
    shell("ruling t.json U1.1 B A C --reason 'The hall closed'")
    shell("withdraw t.json G")
    shell("result t.json U1.2 D=3 E=2 F=1")
    assert playing(shell) == {"L1.1": "CFH", "U2.1": "ABDE"}
    shell("ruling t.json U1.1 --withdraw")
    shell("result t.json U1.2 clear")
    shell("detach t.json 1")
    assert (playing(shell), shell.json("games t.json")) == ({"U1.1": "ABCH", "U1.2": "DEF"}, [])


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("result t.json U1.2 E=9 F=5 G=4", "There is no score for H."),
        ("result t.json U1.2 E=9 F=five G=4 H=0", "“five”, is not a number"),
        ("result t.json U1.2 E=9 F=5 G=4 A=0", "A is not playing at U1.2"),
        ("result t.json U1.2 1-0", "Write it like Anna=10"),
        ("result t.json E=9 F=5 G=4 H=0", "Give a table and then"),
        ("result t.json U1.1 A=1 B=2 C=3 D=4", "U1.1 is decided"),
        ("result t.json Final A=1", "still waits for its players"),
        ("correct t.json 7 A=1", "tiltyard games t.json"),
        ("correct t.json 1", "Say what to change"),
        ("correct t.json 1 --played 2999-01-01", "cannot be in the future"),
        ("ruling t.json U1.2 E F G", "--reason"),
        ("minimum t.json U1.2 -1", "from 0 to 10"),
        ("title t.json U1.2 Chess", "is not in the pool"),
        ("swap t.json A E", "play has begun at U1.1"),
        ("export t.json t.png", ".json, .ics, .html, .svg."),
        ("export t.json t.svg --round 1", "Only a whole bracket"),
        ("new tables u.json --players names.txt", "--title Azul:2-4"),
        ("new tables u.json --players names.txt --title Azul", "how many can play it"),
        ("new tables u.json --players names.txt --title Azul:5-6", "would do: 4, 3, 2."),
        ("new tables u.json --players names.txt --title Azul:3-4 --plan 4", "no plan number 4"),
        ("new knockout u.json --players names.txt --double --third-place", "no third-place match"),
    ],
)
def test_what_is_refused_says_why(shell, line, words):
    Path("names.txt").write_text("\n".join(NAMES[:4]))
    saved(example(played=1))
    assert words in shell.refused(line)


def test_a_deadline_cancels_and_a_new_one_reinstates(shell):
    with time_machine.travel(datetime(2030, 5, 1, tzinfo=UTC)):
        new(shell, "knockout", 4, "--deadline 2030-05-10")
    with time_machine.travel(datetime(2030, 5, 11, tzinfo=UTC)):
        assert "tiltyard deadline t.json DATE" in shell.refused("result t.json U1.1 1-0")
        assert "reinstated, until 1 Jun 2030, 18:00 UTC" in shell("deadline t.json 2030-06-01 20:00+02:00")
        shell("result t.json U1.1 1-0")
        shell("cancel t.json", "y\n")
        assert "for good" in shell.refused("deadline t.json none")


def test_a_file_saved_before_its_draw_is_started(shell):
    saved(opened(Tables, 8, pool=(AZUL,)))
    assert "tiltyard start t.json" in shell.refused("result t.json U1.1 A=1")
    assert EXAMPLE_PLAN in shell("start t.json --double --plan 12")


def test_a_knockout_from_seeds_to_places(shell):
    new(shell, "knockout", 6, "--third-place --best-of 3")
    assert [game["numbers"] for game in shell.json("fixtures t.json")] == [[4, 5], [3, 6]]
    assert "like: U1.2 1-0" in shell.refused("result t.json U1.1")
    while games := shell.json("fixtures t.json"):
        results = [f"{g['id']} {'1-0' if g['numbers'][0] < g['numbers'][1] else '0-1'}" for g in games]
        shell(f"result t.json {' '.join(results)}")
    assert [(row["number"], row["rank"]) for row in shell.json("standings t.json")] == [
        *zip(range(1, 7), (1, 2, 3, 4, 5, 5), strict=True)
    ]
    assert "U1.1g1 and U1.1g2" in shell.refused("result t.json U1.1 0-1")
    assert "--undo-too" in shell.refused("result t.json U1.1g1 0-1")
    shell("result t.json U1.1g1 0-1 --undo-too")
    assert [game["id"] for game in shell.json("fixtures t.json")] == ["U1.1g3"]


def test_the_default_plan_is_the_fairest_of_the_shortest(shell):
    assert "U1 4+3+3>1, Final 3" in new(shell, "tables", 10, "--title Azul:3-4")


def test_the_champion_is_announced_at_once_and_a_correction_says_how_to_undo_it(shell):
    new(shell, "knockout", 4, "--third-place")
    said = shell("result t.json U1.1 1-0 U1.2 1-0 F 1-0")
    assert ("Anna wins the tournament" in said, "t.json 3rd 1-0" in said, "undo" in said) == (
        True,
        True,
        False,
    )
    said = shell("result t.json F 0-1")
    assert "corrected from 1–0.\nNote: First place now goes to Ben, instead of Anna." in said
    assert "To take that back, use “tiltyard undo t.json 6”." in said
    assert "corrected from" in shell("undo t.json 6")
