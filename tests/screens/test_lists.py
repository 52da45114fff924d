"""The preview as a form: what a browser would send back after each tap."""

from io import BytesIO

import openpyxl
import pytest

from tiltyard import FileError
from tiltyard.screens.fields import Fields
from tiltyard.screens.list_preview import preview_of
from tiltyard.screens.lists import listed_in


class Form:
    def __init__(self, text="", file=None):
        self.preview = preview_of(Fields({"players": text}, file))

    def fields(self, **changes):
        ticks = {f"line-{line.key}": "on" for line in self.preview.lines if line.taken}
        sent = {"players": self.preview.text, **self.preview.hidden, **ticks, **changes}
        return {name: value for name, value in sent.items() if value is not None}

    def change(self, file=None, **changes):
        self.preview = preview_of(Fields(self.fields(**changes), file))
        return self

    def answer(self, label):
        choices = self.preview.questions[0].choices
        return self.change(**{"answer-1": next(value for value, words in choices if words.startswith(label))})

    def switch(self, number):
        line = next(line for line in self.preview.lines if line.number == number)
        return self.change(**{f"line-{line.key}": None if line.taken else "on"})

    def edit(self, number, **cells):
        key = next(line.key for line in self.preview.lines if line.number == number)
        editor = self.change(**{"list-action": key}).preview.editor
        typed = {
            f"cell-{place}": cells.get(label.split()[0], value)
            for place, (label, value) in enumerate(editor.cells)
        }
        about = {"edited": editor.key, "edited-separator": editor.separator, "edited-lines": editor.lines}
        return self.change(**typed, **about)

    @property
    def players(self):
        return [player[:2] for player in listed_in(Fields(self.fields())).players]


def test_an_answer_follows_its_line_when_the_text_changes():
    form = Form("Anna\nBen\nCleo (maybe)")
    with pytest.raises(FileError, match=r"line 3: .* in the preview"):
        listed_in(Fields(form.fields()))
    form.answer("Leave out").change(players="Zoe\r\nAnna\r\nBen\r\nCleo (maybe)")
    assert form.players == [("Zoe", None), ("Anna", None), ("Ben", None)]
    assert form.switch(4).preview.open_questions == 1
    assert form.answer("Keep").change(**{"list-action": "forget"}).preview.open_questions == 1


def test_lines_are_switched_off_and_on():
    form = Form("Friday blitz\n1. Anna\n2. Ben").switch(2).switch(1)
    assert form.players == [("Friday blitz", None), ("Ben", None)]


def test_a_menu_moves_a_meaning_and_another_list_starts_afresh():
    form = Form("Parent Name,Child,Elo\nRuth Ott,Ada Ott,850").answer("Parent")
    assert form.players == [("Ruth Ott", 850)]
    assert form.change(**{"column-2": "name", "column-3": "ignore"}).players == [("Ada Ott", None)]
    assert form.change(players="Name,Club,Elo\nBen,North,900").players == [("Ben", 900)]


def test_a_line_is_edited_cell_by_cell_or_whole():
    form = Form('Name,Elo,Note\nAnna,18x0,"two\nlines"\nBen,1700,').edit(2, Name="Ito, Anna", Elo="1850")
    assert form.players == [("Ito, Anna", 1850), ("Ben", 1700)]
    assert Form("Anna 15O0\nBen 1700").edit(1, Line="Anna 1500").players == [("Anna", 1500), ("Ben", 1700)]


def test_a_file_joins_the_typed_players_and_can_be_read_in_another_encoding():
    form = Form("Zoé 1500", "Łukasz Wałęsa 1850\nDvořák 1700".encode("cp1250"))
    assert "“Łukasz Wałęsa”" in form.preview.accents
    assert form.change(encoding="cp1252").players == [
        ("Zoé", 1500),
        ("£ukasz Wa³êsa", 1850),
        ("Dvoøák", 1700),
    ]
    assert form.change(encoding="cp1250").players == [
        ("Zoé", 1500),
        ("Łukasz Wałęsa", 1850),
        ("Dvořák", 1700),
    ]
    assert "utf-8" not in dict(form.preview.encodings)


def test_a_file_in_doubt_is_asked_about_and_a_bad_one_changes_nothing():
    form = Form("Zoe 1500", b"Parent Name,Child,Elo\nRuth Ott,Ada Ott,850\n").answer("Child")
    assert form.players == [("Ada Ott", 850), ("Zoe", 1500)]
    assert "cannot be read" in form.change(b"%PDF-1.4").preview.problem
    assert form.players == [("Ada Ott", 850), ("Zoe", 1500)]


def test_a_workbooks_sheet_is_chosen():
    book, data = openpyxl.Workbook(), BytesIO()
    for sheet, name in (("Open", "Anna"), ("Juniors", "Ben")):
        for row in (["Name", "Elo"], [name, 1500]):
            (book[sheet] if sheet in book else book.create_sheet(sheet)).append(row)
    book.save(data)
    form = Form(file=data.getvalue())
    with pytest.raises(FileError, match="Several sheets"):
        listed_in(Fields(form.fields()))
    assert form.answer("Read Juniors").players == [("Ben", 1500)]
    assert form.change(sheet="Open").players == [("Anna", 1500)]
    assert form.change(players="Zoe\nYan").preview.sheets == []
