from pathlib import Path

import pytest

SETS = '"11-7 9-11 11-5 11-3"'


@pytest.fixture(autouse=True)
def _names(shell):
    Path("names.txt").write_text("Anna\nBen\nCarla\nDev\nEva\nFemi\n")


def test_groups_into_a_knockout(shell):
    told = shell("new stages cup.json --players names.txt --sport table-tennis --groups 2 --advance 2")
    assert "Next: tiltyard result cup.json A-1.1" in told
    assert "Winner of group A – Runner-up of group B" in shell("stages cup.json")
    assert "Anna moved to group B." in shell("move cup.json Anna B")
    shell("undo cup.json")
    shell("stages cup.json 2 --best-of 7")
    assert [(game["id"], game["stage"], game["group"]) for game in shell.json("fixtures cup.json")] == [
        ("A-1.1", "groups", "A"),
        ("B-1.1", "groups", "B"),
    ]
    assert "tiltyard fixtures" in shell.refused("result cup.json 1.1 3-0")
    shell(f"result cup.json A-1.1 {SETS} a-2.1 3-0 A-3.1 0-3 B-1.1 3-0 B-2.1 3-0")
    assert "Next: tiltyard tie cup.json Ben Carla Femi" in shell("result cup.json B-3.1 3-0")
    assert "Stage 2 began" in shell("tie cup.json Ben Carla Femi")
    shell("result cup.json U1.2 4-0")

    refusal = shell.refused("result cup.json A-1.1 0-3")
    assert "U1.2: Ben – Dev, 4–0" in refusal
    assert "--undo-too" in refusal
    assert "taken back, with 1 result" in shell("result cup.json A-1.1 0-3 --undo-too")
    assert "Anna wins" in shell("result cup.json U1.1 4-0 U1.2 4-1 F 4-3")
    assert "--undo-too" in shell.refused("result cup.json U1.1 0-4")
    assert [row["rank"] for row in shell.json("standings cup.json")] == [1, 2, 3, 3, 5, 5]


def test_a_swiss_and_a_top_cut(shell):
    told = shell(
        "new stages cup.json --players names.txt --sport cards --swiss 1 --cut 2 --by-hand --seeding hand"
    )
    assert "Next: tiltyard pair cup.json" in told
    shell("bye cup.json Femi --worth 0")
    assert {game["stage"] for game in shell.json("pair cup.json")} == {"swiss"}
    assert "tiltyard latecomer cup.json Gus Eva" in shell("enter cup.json Gus")
    assert "top half" in shell("why cup.json 1")
    shell("result cup.json 1 2-0 2 2-1")
    shell("withdraw cup.json Anna")
    assert "Undo that step" in shell.refused("return cup.json Anna")
    assert "with Ben and Eva" in shell("start cup.json")
    assert "Next: tiltyard result cup.json F" in shell("why cup.json 1-1.1")
    assert "Ben wins" in shell("result cup.json F 2-1")
