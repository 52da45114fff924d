from datetime import date
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest

from tiltyard import FileError, Player
from tiltyard.files.errors import TooLarge
from tiltyard.files.lists.reading import read_list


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
