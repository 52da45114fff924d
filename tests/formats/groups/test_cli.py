"""The round robin and the cup on the command line."""

import csv
from pathlib import Path

import openpyxl
import pytest

from tests.events import NAMES
from tests.formats.groups.events import opened
from tiltyard.files.record.document import write_record
from tiltyard.formats.groups.rules.cup import Cup


def new(shell, kind, players, options=""):
    Path("names.txt").write_text("".join(f"{name} {2000 - n}\n" for n, name in enumerate(NAMES[:players])))
    return shell(f"new {kind} t.json --players names.txt --seed 1 {options}")


def play(shell):
    """The better seed wins. Returns every game."""
    played = []
    while games := shell.json("fixtures t.json"):
        results = [f"{g['id']} {'1-0' if g['numbers'][0] < g['numbers'][1] else '0-1'}" for g in games]
        shell(f"result t.json {' '.join(results)}")
        played += games
    return played


def test_schedule(shell):
    lines = shell("schedule 14 --table kiba").splitlines()
    assert (lines[0], len(lines)) == ("Round 1: 1-14 2-13 3-12 4-11 5-10 6-9 7-8", 13)
    assert shell("schedule 3").splitlines()[1] == "Round 2: 1-2 (3 rests)"
    assert "at least two" in shell.refused("schedule 1")
    assert "at most 256" in shell.refused("schedule 1000000")
    assert "from 1 to 4" in shell.refused("schedule 4 --cycles 0")


def test_a_round_robin_from_names_to_its_report(shell):
    assert "5 players, 10 rounds" in new(shell, "round-robin", 5, "--cycles 2 --points 3,1,0")
    games = play(shell)
    assert (len(games), set(games[0])) == (20, {"id", "round", "board", "players", "numbers", "key"})
    standings = shell.json("standings t.json")
    assert [row["points"] for row in standings] == [24, 18, 12, 6, 0]
    assert [row["points"] for row in shell.json("standings t.json --after 1")] == [3, 3, 0, 0, 0]
    assert shell.json("crosstable t.json")[1]["against_1"] == "0 0"
    shell("export t.json t.trf")
    assert shell.json("standings t.trf") == standings
    assert shell.json("why t.json Ben")["tiebreaks"][1]["value"] == 6


def test_a_cup_from_names_to_its_champion(shell):
    assert "11 players in 3 groups" in new(shell, "cup", 11)
    assert list(dict.fromkeys((game["stage"], game["group"]) for game in play(shell))) == [
        *(("qualification", group) for group in "ABC"),
        ("semifinal", "1"),
        ("semifinal", "2"),
        ("final", None),
    ]
    assert "Anna wins" in shell("standings t.json")
    shell("export t.json t.xlsx")
    assert openpyxl.load_workbook("t.xlsx").sheetnames == [
        "Standings",
        "Groups",
        *(f"Round {n}" for n in range(1, 8)),
    ]
    shell("export t.json t.csv --table crosstable")
    rows = list(csv.reader(Path("t.csv").read_text("utf-8-sig").splitlines()))
    assert rows[-2] == ["Final", "1", "Anna", "×", "1 1", "", "", "2", "champion"]
    assert "Final\n1. Anna – 2 (champion)" in shell("crosstable t.json --format message")
    assert "Clear those first" in shell.refused("result t.json 4.1 clear")
    assert "Undid step" in shell("undo t.json")
    assert [game["id"] for game in shell.json("fixtures t.json")] == ["7.2"]


def test_looking_after_a_running_cup(shell):
    new(shell, "cup", 6)
    assert "Femi withdrew" in shell("withdraw t.json Femi")
    shell("edit t.json Ben --name Benno --rating 2900")
    shell("event t.json --place Zanzibar")
    assert [row["name"] for row in shell.json("players t.json")][:2] == ["Anna", "Benno"]
    assert "Anna" in shell("round t.json 1 --by-name")
    shell("settings t.json --semifinal-tiebreaks sb --together")
    assert {"item": "semifinal tie-breaks", "value": "SB"} in shell.json("settings t.json")
    assert len(shell.json("fixtures t.json")) == 8
    assert "Semifinal" not in shell("why t.json Anna")


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("pair t.json", "begin by themselves"),
        ("swap t.json Anna Ben", "this kind of tournament"),
        ("bye t.json Anna", "this kind of tournament"),
        ("rounds t.json 4", "this kind of tournament"),
        ("return t.json Anna", "undo the withdrawal"),
        ("enter t.json Zoe", "nobody can enter"),
        ("remove t.json Anna", "Withdraw them instead"),
        ("start t.json", "already started"),
        ("result t.json 1.1 1-0 2.1 1-0", "has not begun"),
        ("result t.json 1 1-0", "tiltyard fixtures"),
        ("settings t.json --cycles 2", "has no --cycles"),
        ("standings t.json --after 1", "by the stage"),
        ("export t.json t.trf", "TRF has no place"),
        ("why t.json 1.1", "fixed table"),
    ],
)
def test_what_a_cup_does_not_have_is_refused(shell, line, told):
    new(shell, "cup", 6)
    assert told in shell.refused(line)


def test_too_few_for_a_cup_writes_nothing(shell):
    Path("names.txt").write_text("Anna\nBen\n")
    assert "at least 6 players" in shell.refused("new cup t.json --players names.txt")


def test_a_cup_that_was_saved_while_it_took_entries(shell):
    Path("t.json").write_bytes(write_record(opened(Cup, 5)))
    assert "tiltyard start" in shell.refused("round t.json")
    assert "Next: tiltyard start t.json" in shell("enter t.json Zoe Yan")
    shell("remove t.json P1")
    assert "2 qualification groups" in shell("start t.json")
