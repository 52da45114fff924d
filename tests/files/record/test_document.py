import json
from pathlib import Path
from random import Random

import pytest

import tiltyard
from tests.events import cup_of, play
from tiltyard import FileError, Player
from tiltyard.files.record.document import read_record, write_record
from tiltyard.formats.swiss.rules import facts

VERSION_1 = Path(__file__).with_name("version_1.json")


def test_a_file_of_format_version_1_opens_whole():
    """It holds every kind of fact of its day. Never regenerate it: it stands for what users have stored."""
    cup = tiltyard.load(VERSION_1)
    later = {facts.BoardAdded, facts.BoardFixed, facts.Renumbered, facts.ClockStarted, facts.ClockStopped}
    assert {type(fact) for step in cup.record.steps for fact in step.facts} >= set(facts.FACT_TYPES) - later
    assert [(row.name, row.points) for row in cup.standings()[:3]] == [
        ("আন্না", 2.5),
        ("Carla", 1.5),
        ("Zoe", 1.5),
    ]
    assert json.loads(write_record(cup.record)) == json.loads(VERSION_1.read_bytes())


def test_opening_never_pairs_again():
    cup = cup_of(4)
    cup.pair()
    document = json.loads(write_record(cup.record))
    document["steps"][1]["facts"][-1]["boards"] = [[1, 2], [4, 3]]
    assert [f.players for f in read_record(json.dumps(document).encode()).state.fixtures()] == [
        (1, 2),
        (4, 3),
    ]


def test_a_copy_to_pass_on_has_no_birth_dates(tmp_path):
    cup = tiltyard.new_swiss([Player("Anna", birth_date="2001-02-03"), "Ben"])
    cup.save(tmp_path / "own.json")
    cup.export(tmp_path / "copy.json")
    assert b"2001-02-03" in (tmp_path / "own.json").read_bytes()
    assert b"2001-02-03" not in (tmp_path / "copy.json").read_bytes()
    assert tiltyard.load(tmp_path / "copy.json").standings() == cup.standings()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_as_an_editor_may_save_it(encoding):
    data = write_record(play(cup_of(5), Random(1)).record)
    text = json.dumps(json.loads(data), indent=4, sort_keys=True).replace("\n", "\r\n")
    saved = text.encode(encoding)
    assert write_record(read_record(saved), earlier=saved) == data


@pytest.mark.parametrize(
    "edit",
    [
        lambda data: data,
        lambda data: data.replace(b',\n    {"step": 4', b', {"step": 4'),
        lambda data: data + b" ",
    ],
)
def test_the_lines_of_earlier_steps_are_used_again_only_where_that_is_safe(edit):
    cup = play(cup_of(4), "1-0 =")
    earlier = edit(write_record(cup.record))
    cup.edit_player("Anna", name="Ann")
    assert write_record(cup.record, earlier=earlier) == write_record(cup.record)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version": 1', '"version": 2', "A newer Tiltyard saved this, in format version 2"),
        ('"format": "tiltyard"', '"format": "other"', "not a Tiltyard tournament"),
        ('"kind": "swiss"', '"kind": "quidditch"', "no tournament of the kind “quidditch”"),
        ('"seed": 1', '"seed": 1,,', "line 5, column 13: The record is damaged"),
        ('"seed": 1', '"seed": 1, "extra": 2', "at “extra”: this is not a part of the format"),
        ('"rating": 1990', '"rating": "1990"', "at “players/2/rating”: a whole number"),
        ('"rating": 1990', '"rating": true', "at “players/2/rating”"),
        ('"rating": 1990', '"rating": -1', "The rating of “Ben”"),
        ('"id": 2', '"id": 1', "two players have the same id"),
        ('"name": "Ben", ', "", "at “players/2/name”: this is missing"),
        ('"name": "Ben"', '"name": "B\\ud800"', "players.2.name"),
        ('"result": "1:0"', '"result": "2:0"', "at “steps/3/facts/1/result”"),
        ('"fact": "Numbered"', '"fact": "Fixed"', "at “steps/2/facts/2/fact”"),
        ("[[1, 3], [2, 4]]", "[[1, 3], [2, 3]]", "Step 2 does not fit"),
        ("[[1, 3], [2, 4]]", "[[1, 3], [2, 9]]", "Step 2 does not fit"),
        ("[[1, 3], [2, 4]]", "[[1, 3, 2], [4]]", "wrong length"),
        ('"board": 2', '"board": 3', "Step 4 does not fit"),
        ('"step": 3', '"step": 7', "Step 3 does not fit"),
    ],
)
def test_damage_is_named(old, new, message):
    text = write_record(play(cup_of(4), "1-0 =").record).decode()
    assert old in text
    with pytest.raises(FileError, match=message):
        read_record(text.replace(old, new, 1).encode())


@pytest.mark.parametrize("data", [b"", b"[]", b"Anna 1850", b"\xff\xfe\x00", b"[" * 100_000, b"9" * 10_000])
def test_foreign_files(data):
    with pytest.raises(FileError, match="not a Tiltyard tournament"):
        read_record(data)


def test_a_step_without_facts_is_damage():
    text = VERSION_1.read_text("utf-8").replace('[{"fact": "Removed", "player": 8}]', "[]")
    with pytest.raises(FileError, match="Step 3 does not fit"):
        read_record(text.encode())
