import re
from pathlib import Path

import pytest

import tiltyard

FORM = "Parent Name,Child,Strength\n" + "".join(f"Al Ott{n},Kid Ott{n},{900 - 7 * n}\n" for n in range(1, 7))


def players_in(file):
    return sorted(entrant.player[:2] for entrant in tiltyard.load(file).players())


@pytest.mark.parametrize(
    "kind", ["swiss", "round-robin", "cup", "knockout", "pyramid", "tables --title Azul:2-4"]
)
def test_a_refusal_names_the_options_that_answer_it(shell, kind):
    Path("list.csv").write_text(FORM + "Al Roy,Kid Roy (maybe),500\n")
    command = f"new {kind} cup.json --players list.csv"
    said = shell.refused(command)
    assert "list.csv: Which column holds the players' names?" in said
    command += ' --column "Child=name" --column "Strength=rating"'
    assert re.findall(r'--column "(?:Child=name|Strength=rating)"', said) == re.findall(
        '--column ".*?"', command
    )
    assert re.search("line 8: .*\n +--keep-line 8 +Keep\n +--skip-line 8 +Leave out", shell.refused(command))
    shell(f"{command} --skip-line 8")
    assert players_in("cup.json") == [(f"Kid Ott{n}", 900 - 7 * n) for n in range(1, 7)]


def test_late_entries_and_the_preview_take_the_same_answers(shell):
    shell.start(2)
    Path("late.txt").write_text("Zoe, Yan, Xia\nWil, Vic\n")
    assert "--split-line 1-2" in shell.refused("enter cup.json --players late.txt")
    assert "--players late.txt --split-line 1-2\n" in shell("preview late.txt --split-line 1,2")
    shell("enter cup.json --players late.txt --split-line 1-2")
    assert len(players_in("cup.json")) == 7


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("--skip-line 3-1", "“3-1” is not a line's number"),
        ("--keep-line 99", "no line 99"),
        ("--column name", "like “Child=name”"),
        ("--sheet Open", "not a workbook"),
    ],
)
def test_an_answer_that_cannot_be_meant(shell, option, message):
    Path("list.txt").write_text("Anna\nBen\n")
    assert message in shell.refused(f"preview list.txt {option}")


def test_guessed_accents_are_shown_with_the_way_to_change_them(shell):
    Path("list.txt").write_bytes("Łukasz Wałęsa 1850\nDvořák 1700\n".encode("cp1250"))
    shell.start(2)
    for command in (
        "preview list.txt",
        "new swiss new.json --players list.txt",
        "enter cup.json --players list.txt",
    ):
        assert re.search("Check these names: “Łukasz Wałęsa” and “Dvořák”.*--encoding", shell(command))
    assert "Check these names" not in shell("preview list.txt --encoding cp1250")


def test_a_workbook_is_no_tournament_but_can_start_one(shell):
    shell.start(4)
    shell("export cup.json cup.xlsx")
    for command in ("standings cup.xlsx", "pair cup.xlsx", "import cup.xlsx new.json"):
        assert "“tiltyard new swiss cup.json --players cup.xlsx”" in shell.refused(command)
    shell("new swiss new.json --players cup.xlsx")
    assert players_in("new.json") == players_in("cup.json")
