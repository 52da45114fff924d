import csv
import re
import shlex
import subprocess
import sys
from pathlib import Path

import click
import pytest
from rich.cells import cell_len

import tiltyard
from tests.events import cup_of
from tests.reference_data import each, report_in
from tiltyard.cli.main import tiltyard as group
from tiltyard.cli.terminal import drawn
from tiltyard.core.outcomes import LEAVES
from tiltyard.core.results import RESULT_OF
from tiltyard.files.exports.sheet import CellKind, Column, Sheet
from tiltyard.files.trf.writing import write_report

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("system", ["club", "fide"])
def test_following_the_suggestions_leads_from_a_list_to_a_winner(shell, system):
    seen = [shell.start(7, f"--system {system}")]
    while suggestion := re.search(r"^Next: tiltyard (.*?)(   #.*)?\n\Z", seen[-1], re.M):
        seen.append(shell(suggestion[1]))
    assert f"{shell.json('standings cup.json')[0]['name']} wins" in seen[-2]
    assert seen[-1] == "Wrote cup.xlsx.\n"


def test_json(shell):
    shell.start()
    shell("pair cup.json")
    games = shell.json("fixtures cup.json")
    assert [(g["id"], g["round"], g["players"]) for g in games] == [
        ("1", 1, ["Anna", "Carla"]),
        ("2", 1, ["Ben", "Dev"]),
    ]
    shell("result cup.json 1 1/2-1/2 2 -:+")
    assert shell.json("fixtures cup.json") == []
    row = shell.json("standings cup.json --tiebreaks bh-c1,SB,DE")[2]
    assert {key: row[key] for key in ("rank", "number", "name", "rating", "points", "tiebreaks", "club")} == {
        "rank": 3,
        "number": 1,
        "name": "Anna",
        "rating": 2000,
        "points": 0.5,
        "tiebreaks": {"BH/C1": 0, "SB": 0.25, "DE": None},
        "club": None,
    }


@pytest.mark.parametrize(
    "command",
    [
        "fixtures",
        "standings",
        "round",
        "round --by-name",
        "crosstable",
        "players",
        "history",
        "settings",
        "event",
        "why 1",
        "why Anna",
    ],
)
@pytest.mark.parametrize("file", ["cup.json", "cup.trf"])
def test_every_reading_command_in_every_format(shell, command, file):
    shell.start(options="--colours")
    for line in ("pair cup.json", "result cup.json 1 1-0 2 =", "pair cup.json", "export cup.json cup.trf"):
        shell(line)
    line = " ".join([command.split()[0], file, *command.split()[1:]])
    assert shell(line).splitlines()[-1].startswith("Next: tiltyard")
    assert shell.json(line)
    rows = list(csv.reader(shell(f"{line} --format csv").splitlines()))
    assert rows == list(csv.reader(shell(f"{line} --format tsv").splitlines(), delimiter="\t"))
    assert {len(row) for row in rows[1:]} == {len(rows[0])}
    assert len(shell(f"{line} --format message").splitlines()) > len(rows)


def test_the_verbs_of_a_real_evening(shell):
    shell.start(6)
    for line, said in {
        "remove cup.json femi": "Femi was taken off the list.",
        "apart cup.json Anna Ben": "Anna and Ben are kept apart.",
        "apart cup.json Anna Ben --lift": "Anna and Ben may meet again.",
        "settings cup.json --points 3,1,0": "Settings were changed: points and bye.",
        "event cup.json --start-date 28.3.2026": "The event's details were changed: start date.",
        "pair cup.json": "Round 1 of 3",
        "swap cup.json 1 2": "Anna and Ben changed places in round 1.",
        "result cup.json 1 1-0": "Round 1, board 1: Ben – Carla, 1–0.",
        "result cup.json 1 1:0": "Nothing to change: it is so already.",
        "result cup.json 1 clear": "Round 1, board 1: Ben – Carla has no result now; it was 1–0.",
        "takeback cup.json": "Round 1 was taken back.",
        "undo cup.json": "Undid step 11: Round 1 was taken back.",
        "enter cup.json 'Zoe Ito 1500' --club North": "Zoe Ito entered.",
        "enter cup.json Yul --missed 0.5": "Yul entered. Half-point bye in round 1 for Yul.",
        "bye cup.json zoe --round 3 --worth 0": "Zero-point bye in round 3 for Zoe Ito.",
        "bye cup.json zoe --round 3 --cancel": "The bye in round 3 for Zoe Ito was cancelled.",
        "withdraw cup.json Eva": "Eva withdrew.",
        "return cup.json Eva": "Eva returned.",
        "edit cup.json Eva --name Eve --rating 0": "Details of Eve were changed: name and rating.",
        "penalty cup.json Eve -1": "Bonus of 1 for Eve.",
        "rounds cup.json 4": "4 rounds are planned.",
        "finish cup.json": "1 round is planned.",
    }.items():
        assert shell(line).splitlines()[0] == said
    assert shell.json("standings cup.json --clubs 2") == [
        {"rank": 1, "club": "North", "points": 0, "players": "Zoe Ito"}
    ]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("new swiss cup.json --players names.txt", "cup.json: This file already exists"),
        ("new swiss other.json --players missing.txt", "missing.txt: There is no such file"),
        ("new swiss other.json --players names.txt --rounds 9", "from 1 to 5"),
        ("new swiss no/folder.json --players names.txt", "no such file or folder"),
        ("import names.txt other.json", "names.txt: This is not a TRF file"),
        ("pair cup.json", "Open boards: 1 and 2. See them with “tiltyard fixtures cup.json”."),
        ("pair missing.json", "missing.json: There is no such file"),
        ("pair .", "Is a directory"),
        ("pair names.txt", "not a Tiltyard tournament"),
        ("result cup.json 1 1-0 9 1-0", "no board 9"),
        ("result cup.json 1 2-0", "“2-0” is not a result"),
        ("result cup.json Anna 1-0", "“Anna” is not a board"),
        ("standings cup.json --tiebreaks XY", "“XY” is not a tie-break"),
        ("standings cup.json --category kings", "no category “kings”"),
        ("round cup.json 2", "Round 2 has not been paired"),
        ("why cup.json Zed", "no player “Zed”"),
        ("enter cup.json anna", "in the list twice"),
        ("event cup.json --start-date 03/04/2026", "two readings, 2026-04-03 and 2026-03-04"),
        ("export cup.json cup.json", "the file being exported"),
        ("export cup.json out.trf --table by-name", "never one table"),
        ("event cup.json --start-date 2026-04-03 --end-date 2026-04-02", "before the first"),
        ("edit cup.json Anna --birth-date 2990", "in the future"),
        ("edit cup.json Anna --fide-id abc", "not a whole number"),
        ("undo cup.json 9", "no step 9"),
    ],
)
def test_a_refusal_is_one_message_and_changes_nothing(shell, line, message):
    shell.start()
    shell("pair cup.json")
    [said] = shell.refused(line).splitlines()
    assert message in said


@pytest.mark.parametrize(
    "damage",
    [lambda text: text[:-30], lambda text: text.replace('"version": 1', '"version": 99'), lambda text: "{}"],
)
@pytest.mark.parametrize("line", ["pair cup.json", "standings cup.json", "undo cup.json"])
def test_a_damaged_newer_or_foreign_record_is_left_alone(shell, damage, line):
    shell.start()
    Path("cup.json").write_text(damage(Path("cup.json").read_text()))
    assert shell.refused(line).startswith("Error: cup.json")


def test_a_list_from_standard_input_keeps_no_addresses(shell):
    said = shell("new swiss cup.json --players -", "name,email,paid\nAnna,anna@example.org,yes\nBen,,no\n")
    assert "Ignored columns: “paid”" in said
    assert "E-mail addresses are not kept" in said
    assert "example.org" not in Path("cup.json").read_text()


def test_a_suggestion_can_be_pasted_whatever_the_files_name(shell):
    shell.start()
    said = shell("new swiss 'my cup; $x.json' --players names.txt")
    assert shlex.split(said.splitlines()[-1], comments=True) == [
        "Next:",
        "tiltyard",
        "pair",
        "my cup; $x.json",
    ]


def test_commands_at_once_lose_no_result(shell):
    cup = cup_of(12)
    cup.pair()
    cup.save("cup.json")
    commands = [
        [shell.scripts / "tiltyard", "result", "cup.json", str(board), "1-0"] for board in range(1, 7)
    ]
    running = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for command in commands]
    assert [process.wait() for process in running] == [0] * 6
    assert tiltyard.load("cup.json").fixtures() == []


@each("swiss/real-events/aut_*.trf")
def test_a_real_event_cut_back_two_rounds_is_played_to_the_same_end(shell, path):
    whole = report_in(path)
    last = whole.table.rounds
    Path("cut.trf").write_bytes(write_report(whole._replace(table=whole.table.after(last - 2))))
    shell("import cut.trf cup.json")
    for index in (last - 2, last - 1):
        turns = {player: own[index] for player, own in whole.table.turns.items()}
        for player, turn in turns.items():
            if turn.outcome in LEAVES:
                shell(f"bye cup.json {player} --worth {turn.points / 10}")
        for game in shell.json("pair cup.json"):
            white, black = game["numbers"]
            assert turns[white][:2] == (black, "w")
            shell(f"result cup.json {game['id']} {RESULT_OF[turns[white].outcome, turns[black].outcome]}")
    shell("export cup.json end.trf")
    assert report_in(Path("end.trf")).table == whole.table
    assert shell.json("standings cup.json") == shell.json(f"standings {shlex.quote(str(path))}")


@each("swiss/real-events/dubai_*.trf")
def test_an_imported_round_is_undone_and_paired_alike(shell, path):
    shell(f"import {shlex.quote(str(path))} cup.json")
    played = [(row["first"], row["second"]) for row in shell.json("round cup.json")]
    shell("undo cup.json")
    shell("pair cup.json")
    assert [(row["first"], row["second"]) for row in shell.json("round cup.json")] == played


def test_a_table_lines_up_in_any_script_and_fits_the_terminal():
    columns = [Column("name", "Name"), Column("points", "Points", CellKind.NUMBER)]
    table = Sheet("", "", columns, [["李雷", 1], ["Ånna " * 20, 12], ["Жанна", 3]])
    assert {cell_len(re.sub(r"\x1b\[\d+m", "", line)) for line in drawn(table, 40).splitlines()[2:]} == {40}


def test_the_manual_has_every_command_and_option():
    page = (ROOT / "docs" / "reference" / "command-line.md").read_text("utf-8")
    context = click.Context(group)
    named = {name: group.get_command(context, name) for name in group.list_commands(context)}
    commands = [*named.values(), named["new"].get_command(context, "swiss")]
    flags = {p.opts[0] for c in commands for p in c.get_params(click.Context(c)) if p.opts[0][0] == "-"}
    words = {f"`{name}" for name in named} | flags - {"--help"}
    assert sorted(word for word in words if word not in page) == []


def test_the_example_plays_to_a_winner():
    done = subprocess.run(
        [sys.executable, ROOT / "examples" / "club_night.py"], capture_output=True, check=True
    )
    assert b"Final standings" in done.stdout
    assert b" wins with" in done.stdout


def test_a_misspelt_command_of_a_format_gets_a_suggestion(shell):
    assert "'challenge'" in shell.refused("chalenge ladder.json Anna Boris")
    assert "'pyramid'" in shell.refused("new piramid ladder.json")
