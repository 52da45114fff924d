import csv
import re
from io import StringIO

import openpyxl
import pytest

import tiltyard
from tests.events import cup_of, play
from tiltyard import FileError, Player

ODD_NAMES = ["=1+1", "আন্না", 'Ito, "Ben"', "@x;+2", "-Dev"]


@pytest.fixture
def cup():
    players = [Player(name, 1900 - place) for place, name in enumerate(ODD_NAMES)]
    return play(tiltyard.new_swiss(players, rounds=2, name="R&D Cup"), "= +:-", "1-0 0-1")


def test_a_workbook_has_a_sheet_each_with_numbers_as_numbers(cup, tmp_path):
    cup.export(tmp_path / "cup.XLSX")
    with (tmp_path / "cup.XLSX").open("rb") as file:
        book = openpyxl.load_workbook(file)
    assert book.sheetnames == ["Standings", "Round 1", "Round 2", "Cross-table"]
    assert list(book["Standings"].values) == [
        ("Rank", "No.", "Name", "Rating", "Points", "BH", "SB"),
        *(
            (r.rank, r.number, r.name, r.rating, r.points, r.tiebreaks["BH"], r.tiebreaks["SB"])
            for r in cup.standings()
        ),
    ]
    assert list(book["Round 1"].values)[1:] == [
        (1, "=1+1", "½–½", 'Ito, "Ben"'),
        (2, "আন্না", "1–0 forfeit", "@x;+2"),
        (None, "-Dev", "bye 1", None),
    ]
    assert {cell.data_type for sheet in book for row in sheet.rows for cell in row} == {"s", "n"}


@pytest.mark.parametrize(("ending", "separator"), [("csv", ","), ("tsv", "\t")])
@pytest.mark.parametrize("table", ["standings", "round", "crosstable", "players", "by-name"])
def test_no_cell_would_run_or_turn_into_a_date(cup, tmp_path, ending, separator, table):
    cup.export(tmp_path / f"out.{ending}", table=table)
    text = (tmp_path / f"out.{ending}").read_bytes().decode()
    assert text.startswith("\ufeff")
    cells = [
        part
        for row in csv.reader(StringIO(text), delimiter=separator)
        for cell in row
        for part in cell.split(";")
    ]
    assert "'=1+1" in cells
    assert [cell for cell in cells if re.match(r"[=+\-@]|\d+[-:/]\d", cell)] == []


@pytest.mark.parametrize("ending", ["csv", "tsv", "xlsx"])
def test_an_exported_list_reads_back(cup, tmp_path, ending):
    cup.export(tmp_path / f"out.{ending}", table="players")
    assert tiltyard.read_players(tmp_path / f"out.{ending}") == [entrant.player for entrant in cup.players()]


def test_messages(tmp_path):
    cup = play(cup_of(3, name="Tuesday"), "=")
    cup.pair()
    cup.export(tmp_path / "round.txt", round=2)
    assert (tmp_path / "round.txt").read_text(
        "utf-8"
    ) == "Tuesday\nRound 2 of 2\n\n1. Carla – Anna\nBen: bye 1\n"
    cup.export(tmp_path / "table.txt", table="standings", round=1)
    assert (tmp_path / "table.txt").read_text("utf-8").splitlines()[1:5] == [
        "Standings after round 1 of 2",
        "",
        "1. Carla – 1 (BH 0, SB 0)",
        "2. Anna – ½ (BH 0.5, SB 0.25)",
    ]


@pytest.mark.parametrize("colours", [False, True])
@pytest.mark.parametrize("table", ["round", "crosstable", "by-name"])
def test_colours_are_mentioned_only_with_the_option(tmp_path, colours, table):
    play(cup_of(4, colours=colours), "1-0 =").export(tmp_path / "out.csv", table=table)
    assert bool(re.search(r"White|Black|\d[wb]", (tmp_path / "out.csv").read_text("utf-8"))) is colours


def test_an_export_keeps_what_it_first_replaces_and_never_replaces_a_tournament(cup, tmp_path):
    (tmp_path / "out.txt").write_text("my own list")
    cup.export(tmp_path / "out.txt")
    assert cup.notices == ["The file that had this name is kept as out.old.txt."]
    cup.export(tmp_path / "out.txt", round=1)
    assert "Round 1" in (tmp_path / "out.txt").read_text("utf-8")
    cup.save(tmp_path / "record.txt")
    for name, message in (("record.txt", "holds a tournament"), ("out.pdf", "Use one of .xlsx")):
        with pytest.raises(FileError, match=message):
            cup.export(tmp_path / name)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["out.old.txt", "out.txt", "record.txt"]
    assert (tmp_path / "out.old.txt").read_text() == "my own list"
