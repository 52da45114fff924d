import re

import pytest

import tiltyard
from tiltyard import Player

TITLED = "Club night 2019\nAnna 1850\nBen 1700"


def test_a_doubt_in_a_file_names_its_arguments(tmp_path):
    (path := tmp_path / "list.csv").write_text("Parent Name,Child\nRuth Quill,Ada Quill\n")
    with pytest.raises(tiltyard.UnclearList, match=re.escape("columns={'Child': 'name'}")) as refusal:
        tiltyard.read_players(path)
    assert tiltyard.read_players(path, **refusal.value.doubts[0].choices[0].answers.given()) == [
        Player("Ada Quill")
    ]
    assert tiltyard.read_players(path, columns={1: "name"}) == [Player("Ruth Quill")]


def test_a_doubt_in_a_pasted_list_names_the_function_that_takes_answers():
    with pytest.raises(tiltyard.FileError, match=re.escape("parse_players(text, skip_lines=[1])")):
        tiltyard.new_swiss(TITLED)
    assert tiltyard.parse_players(TITLED, skip_lines=[1]) == [Player("Anna", 1850), Player("Ben", 1700)]
    assert tiltyard.parse_players(TITLED, keep_lines=[1])[0] == Player("Club night", 2019)


def test_lines_that_are_given_one_by_one():
    cup = tiltyard.new_swiss(["GM Lou Voss 2410 ✅", "TSV 1860 München"])
    assert [one.player for one in cup.players()] == [
        Player("Lou Voss", 2410, title="GM"),
        Player("TSV 1860 München"),
    ]
    with pytest.raises(tiltyard.FileError, match="more than a name and a rating"):
        cup.enter("Dov 1500 (maybe)")
