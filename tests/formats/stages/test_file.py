import json

import pytest

from tests.formats.stages.events import play_out, stages
from tiltyard.files.errors import FileError
from tiltyard.files.record.document import read_record, write_record


@pytest.fixture(scope="module")
def written():
    return write_record(play_out(stages(6, groups=2, consolation=True)).record)


def test_a_record_is_written_again_as_it_was_read(written):
    assert write_record(read_record(written)) == written
    assert json.loads(written)["steps"][2]["facts"][0] == {
        "fact": "InStage",
        "stage": 1,
        "part": "A",
        "held": {"kind": "round-robin", "fact": "ResultRecorded", "round": 1, "board": 1}
        | {"players": [4, 5], "result": "96-0"},
    }


def begun(document, number):
    facts = (fact for step in document["steps"] for fact in step["facts"])
    return next(fact for fact in facts if fact["fact"] == "StageBegun" and fact["stage"] == number)


def result(document):
    return document["steps"][2]["facts"][0]


DAMAGE = {
    "stages within stages": lambda d: d["settings"]["stages"][0]["rules"].update(kind="stages"),
    "no stages": lambda d: d["settings"].update(stages=[]),
    "another format's setting": lambda d: d["settings"]["stages"][1]["rules"].update(cycles=2),
    "another format's fact": lambda d: result(d)["held"].update(kind="swiss"),
    "an undo within a stage": lambda d: result(d).update(
        held={"kind": "round-robin", "fact": "Undone", "step": 2}
    ),
    "no such group": lambda d: result(d).update(part="C"),
    "no such stage": lambda d: result(d).update(stage=0),
    "a stage too early": lambda d: d["steps"][2].update(facts=[begun(d, 2)]),
    "a group that is not opened": lambda d: begun(d, 1)["parts"][0].update(opening=[]),
    "a group twice": lambda d: begun(d, 1)["parts"][1].update(label="A"),
    "no parts": lambda d: begun(d, 2).update(parts=[], seeds=[]),
    "a stranger": lambda d: begun(d, 2)["seeds"].append(99),
    "a player in two groups": lambda d: begun(d, 1)["parts"][1].update(begun(d, 1)["parts"][0], label="B"),
    "nobody goes on": lambda d: begun(d, 1).update(advance=0),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_record_is_refused(written, damage):
    DAMAGE[damage](document := json.loads(written))
    with pytest.raises(FileError, match="The record is damaged"):
        read_record(json.dumps(document).encode())
