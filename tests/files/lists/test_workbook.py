from datetime import date
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest
import xlsxwriter

from tiltyard import FileError, Player
from tiltyard.files.errors import TooLarge
from tiltyard.files.lists.doubts import Answers
from tiltyard.files.lists.reading import read_list, review_file


def workbook(**sheets):
    book, data = openpyxl.Workbook(), BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


def rewritten(data, change):
    out = BytesIO()
    with ZipFile(BytesIO(data)) as source, ZipFile(out, "w", ZIP_DEFLATED) as target:
        for name in source.namelist():
            target.writestr(
                name, change(source.read(name)) if name.endswith("sheet2.xml") else source.read(name)
            )
    return out.getvalue()


def test_a_sheet_with_a_title_among_other_sheets():
    rows = [
        ["Spring Open"],
        [],
        [None, "Elo", "Name", "Born"],
        [None, 1850.0, "Anna", date(2001, 2, 3)],
        [],
        [None, "1700", 7],
    ]
    listed = read_list(workbook(Notes=[["Bring boards"]], Entries=rows))
    assert [entry[:2] for entry in listed.entries] == [
        (4, Player("Anna", 1850, birth_date="2001-02-03")),
        (6, Player("7", 1700)),
    ]
    assert listed.notes[0] == "Of several sheets, only “Entries” was read."


@pytest.mark.parametrize(
    "rows",
    [[["Anna", 1850], ["Ben"]], [["Anna 1850"], [], ["Ben"]], [["name;rating"], ["Anna;1850"], ["Ben;"]]],
)
def test_sheets_without_columns_of_their_own(rows):
    assert read_list(workbook(List=rows)).players == [Player("Anna", 1850), Player("Ben")]


@pytest.mark.parametrize(
    ("rows", "cell"),
    [
        ([["Anna"], ["=PROPER(C2)"], ["Carl"]], "A2"),
        ([["Name", "Elo"], ["Anna", "=1800+50"]], "B2"),
        ([["Name", "Elo"], ["Anna", 1850], ["=C3", "=D3"]], "A3"),
    ],
)
def test_a_formula_with_no_value_is_named(rows, cell):
    with pytest.raises(FileError, match=f"Cell {cell} holds a formula with no value"):
        read_list(workbook(List=rows))


def test_formulas_count_by_their_saved_values():
    def saved(rating):
        data = BytesIO()
        with xlsxwriter.Workbook(data, {"in_memory": True}) as book:
            sheet = book.add_worksheet()
            sheet.write_row(0, 0, ["Name", "Elo", "Fee"])
            sheet.write_formula("A2", "=Z1", None, "Anna")
            sheet.write_formula("B2", "=Z2", None, rating)
            sheet.write_formula("C2", "=Z3")
        return data.getvalue()

    assert read_list(saved(1850)).players == [Player("Anna", 1850)]
    with pytest.raises(FileError, match="Cell B2"):
        read_list(saved(0))  # what this library saves for a value that it does not know


def test_sheets_with_other_players_are_asked_about():
    data = workbook(
        Open=[["Name"], ["Anna"]], Final=[["Name"], ["Anna"], ["(to come)"]], Juniors=[["Name"], ["Ben"]]
    )
    [doubt] = review_file(data).doubts
    assert [choice.answers.sheet for choice in doubt.choices] == ["Open", "Juniors"]
    listed = review_file(data, answers=Answers(sheet="juniors"))
    assert (listed.players, listed.doubts, listed.notes) == ([Player("Ben")], [], [])
    with pytest.raises(FileError, match=r"no sheet “Women”\. The sheets are “Open”, “Final” and “Juniors”"):
        review_file(data, answers=Answers(sheet="Women"))


def test_a_zip_bomb_is_refused_unopened():
    bomb = rewritten(workbook(List=[["Anna"]]), lambda xml: xml + b" " * 31_000_000)
    assert len(bomb) < 100_000
    with pytest.raises(TooLarge, match="Unpacked, it is larger than 30 MB"):
        read_list(bomb)


@pytest.mark.parametrize(
    "change",
    [
        lambda xml: b'<!DOCTYPE a [<!ENTITY b "ha"><!ENTITY c "&b;&b;&b;">]>' + xml,
        lambda xml: xml.replace(b"</sheetData>", b'<row r="99999999999"/></sheetData>'),
        lambda xml: xml[:-40],
    ],
    ids=["entities", "far row", "cut short"],
)
def test_a_broken_sheet(change):
    with pytest.raises(FileError, match="not a readable xlsx"):
        read_list(rewritten(workbook(List=[["Anna"]]), change))


def test_an_old_excel_file():
    with pytest.raises(FileError, match=r"Save the list as \.xlsx"):
        read_list(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500))
