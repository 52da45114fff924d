import csv
import re
from io import BytesIO, StringIO

import openpyxl
import pytest

import tiltyard
from tests.events import cup_of, play
from tests.releases.holdings import FOLDER
from tiltyard import FileError, Player
from tiltyard.files.exports.endings import exported
from tiltyard.files.record.document import read_record
from tiltyard.screens.downloads import download
from tiltyard.screens.fields import Fields
from tiltyard.words.translation import speaking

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


def stored(kind):
    return read_record((FOLDER / "0.1.0" / "records" / f"{kind}.json").read_bytes())


def lines_of(record, ending, table=None):
    return exported(record, ending, table)[0].decode().splitlines()


@pytest.mark.parametrize("more", [{}, {"after": 2}])
@pytest.mark.parametrize(
    ("language", "separator", "half"),
    [("en", ",", "0.5"), ("bn", ",", "0.5"), ("de", ";", "0,5"), ("it", ";", "0,5"), ("ru", ";", "0,5")],
)
def test_a_page_gives_the_csv_and_the_numbers_of_its_language(cup, tmp_path, language, separator, half, more):
    with speaking(language):
        for ending, between in (("csv", separator), ("tsv", "\t")):
            text = download(cup.record, Fields({"as": ending} | more)).data.decode("utf-8-sig")
            rows = list(csv.reader(StringIO(text), delimiter=between))
            assert {len(row) for row in rows} == {7}
            assert half in [row[4] for row in rows]
        cup.export(tmp_path / "out.csv")
    assert ",0.5," in (tmp_path / "out.csv").read_text("utf-8")


def test_a_german_list_of_players_reads_back(cup, tmp_path):
    with speaking("de"):
        (tmp_path / "out.csv").write_bytes(
            download(cup.record, Fields({"as": "csv", "table": "players"})).data
        )
    assert tiltyard.read_players(tmp_path / "out.csv") == [entrant.player for entrant in cup.players()]


def test_scores_at_tables_are_numbers_in_every_sheet():
    book = openpyxl.load_workbook(BytesIO(exported(stored("tables"), ".xlsx")[0]))
    games = list(book["Games"].values)[1:]
    assert {type(cell) for row in games for cell in row[4:]} <= {int, float}
    assert len(games) > 4
    texts = [cell for sheet in book for row in sheet.values for cell in row if isinstance(cell, str)]
    assert [text for text in texts if re.fullmatch(r"-?[\d.]+", text)] == []


@pytest.mark.parametrize(
    ("kind", "table", "line"),
    [
        ("knockout", None, "1. Sven Brückner (Final)"),
        ("pyramid", None, "2. Walter Imhof · First Vizier · Rating 1910 · Sets won 0 · Tied 0 · Lost 1"),
        ("swiss", "players", "1. Ingrid Solheim · Rating 2134 · Games 83 · Riverside"),
        ("swiss", "by-name", "Amara Nwosu · Board 6 · White · Yusuf Demirel"),
    ],
)
def test_a_message_says_what_each_figure_is(kind, table, line):
    assert line in lines_of(stored(kind), ".txt", table)


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("Eve\u202e", "Eve"),
        ("\u202bEve\u2067", "Eve"),
        ("Eve\u200f", "\u2068Eve\u200f\u2069"),
        ("\u2069דנה", "\u2068דנה\u2069"),
        ("\u2068דנה", "\u2068דנה\u2069"),
    ],
)
def test_no_name_turns_the_score_after_it_round(name, written):
    cup = play(tiltyard.new_swiss([Player("Eve", 2000), "Ben"], name="Cup\u202e"), "=")
    cup.record.roster[1] = Player(name, 2000)  # as a member's name, a TRF file or a record may bring it
    lines = lines_of(cup.record, ".txt")
    assert lines[0] == "Cup"
    assert lines[3].startswith(f"1. {written} – ½")


def test_an_export_keeps_every_edit_and_no_untouched_export(cup, tmp_path):
    out = tmp_path / "out.txt"
    cup.export(out)
    for edit, kept in (("first", "out.old.txt"), ("second", "out.old2.txt"), ("first", "out.old.txt")):
        out.write_text(edit)
        cup.export(out)
        assert cup.notices == [f"The file that had this name is kept as {kept}."]
    cup.export(out, round=1)
    assert cup.notices == []
    copies = {path.name: path.read_text() for path in tmp_path.glob("*.old*")}
    assert copies == {"out.old.txt": "first", "out.old2.txt": "second"}


def test_an_export_keeps_a_copy_when_it_cannot_remember_what_it_wrote(cup, tmp_path, monkeypatch):
    (tmp_path / "no folder").touch()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "no folder"))
    cup.export(tmp_path / "out.txt")
    cup.export(tmp_path / "out.txt", round=1)
    assert "Final standings" in (tmp_path / "out.old.txt").read_text("utf-8")
