from datetime import UTC, datetime
from pathlib import Path

import pytest

import tiltyard
from tests.events import NAMES


@pytest.fixture
def ladder(shell, time_machine):
    time_machine.move_to(datetime(2027, 1, 10, 12, tzinfo=UTC))
    Path("names.txt").write_text("\n".join(f"{name} {1500 + 10 * n}" for n, name in enumerate(NAMES[:6])))
    assert "Pharaoh" in shell("new pyramid p.json --players names.txt --zone europe/berlin")
    shell.order = lambda: "".join(row["name"][0] for row in shell.json("standings p.json"))
    return shell


def test_from_the_clubs_order_to_a_promotion(ladder):
    assert [(row["rank"], row["name"]) for row in ladder.json("targets p.json 5")] == [
        (3, NAMES[2]),
        (4, NAMES[3]),
    ]
    assert "tiltyard accept p.json Carla" in ladder("challenge p.json 5 Carla")
    assert "waits its turn" in ladder("challenge p.json Dev Carla")
    ladder("accept p.json Carla")
    assert [(game["id"], game["players"][0]) for game in ladder.json("fixtures p.json")] == [
        ("1.1", NAMES[4]),
        ("1.2", "Carla"),
    ]
    assert "goes up from rank 5 to rank 3" in ladder(
        "result p.json 1.1 1-0 1.2 = --link https://chess.example/1"
    )
    assert (ladder.order(), [c["status"] for c in ladder.json("challenges p.json")]) == ("ABECDF", ["ready"])
    assert "Carla 4 → 3" in ladder("result p.json 1.1 0-1")
    ladder("undo p.json")
    assert ladder.json("challenges p.json --results")[0]["winner"] == NAMES[4]


def test_a_deadline_that_passed_is_told_and_can_be_undone(ladder, time_machine):
    ladder("challenge p.json Ben Anna --on 9.1.2027")
    time_machine.move_to(datetime(2027, 2, 8, 23, tzinfo=UTC))
    assert ladder.order() == "BACDEF"
    assert "Anna did not answer in time" in ladder.refused("accept p.json Anna")
    ladder("undo p.json")
    ladder("accept p.json Anna")
    assert ladder.order() == "ABCDEF"


def test_the_wardens_other_commands(ladder):
    for line in (
        "enter p.json Zoe --newcomer",
        "challenge p.json Zoe Anna --accepted",
        "forfeit p.json 1 Anna",
        "date p.json 1 2027-01-02",
        "challenge p.json Carla Ben",
        "challenge p.json Dev Ben",
        "challenge p.json Dev Ben --withdraw",
        "withdraw p.json Ben --later",
        "decline p.json Ben",
        "holiday p.json Dev 5",
        "holiday p.json Dev --back",
        "rank p.json Dev 2",
        "enter p.json Ben",
        "settings p.json --game Go",
        "export p.json all.xlsx",
        "export p.json results.csv --table results",
    ):
        ladder(line)
    assert (ladder.order(), len(tiltyard.load("p.json").record.roster)) == ("ZDACEFB", 7)
    ladder("void p.json 1")
    assert ladder.order() == "ADCEFZB"
    assert "Ben declined" in Path("results.csv").read_text("utf-8-sig")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("challenge p.json 6 Anna", "It would take a lead of 200"),
        ("challenge p.json Ben Anna --on 2030-01-01", "lies in the future"),
        ("challenge p.json Ben Anna --on 2027-01", "is not a date"),
        ("challenge p.json Ben Anna --days 0", "from 1 to 7"),
        ("accept p.json Anna", "Anna has no such challenge"),
        ("result p.json 1 1-0", "7.2 is the second game"),
        ("void p.json 4", "There is no challenge 4"),
        ("rank p.json Ben 7", "from 1 to 6"),
        ("pair p.json", "cannot be done"),
        ("round p.json", "has no rounds"),
        ("standings p.json --after 1", "ranked by its challenges"),
        ("settings p.json --zone Atlantis", "is not a time zone"),
        ("settings p.json --zone ../../etc", "is not a time zone"),
        ("settings p.json --inactivity 14", "from 15"),
        ("export p.json p.trf", "TRF has no place"),
    ],
)
def test_refusals(ladder, line, words):
    assert words in ladder.refused(line)
