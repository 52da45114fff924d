import doctest
import os
import re
from pathlib import Path

import pytest

import tiltyard
from tests.events import cup_of, play
from tiltyard import FileError, Player, Refusal

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("page", ["README.md", "docs/reference/python.md"])
def test_the_examples_in_the_docs_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = "".join(re.findall(r"```pycon\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S))
    failed, attempted = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(examples, {}, page, page, 0)
    )
    assert (failed, attempted > 3) == (0, True)


def test_the_docs_name_the_whole_api():
    page = (ROOT / "docs" / "reference" / "python.md").read_text("utf-8")
    kinds = [getattr(tiltyard, name) for name in tiltyard.__all__ if name.endswith("Tournament")]
    methods = sorted({name for kind in kinds for name in dir(kind) if not name.startswith("_")})
    assert [name for name in [*tiltyard.__all__, *methods] if f"`{name}" not in page] == []


def test_the_same_seed_gives_the_same_tournament():
    def first_round(seed):
        return tiltyard.new_swiss(list("ABCDEFGH"), system="fide", equal_ratings="lot", seed=seed).pair()

    assert first_round(5) == first_round(5) != first_round(6)


@pytest.mark.parametrize(
    ("who", "name"),
    [
        ("anna", "Anna"),
        ("muller", "Müller, Anna"),
        ("anna mü", "Müller, Anna"),
        (3, "Team 12"),
        ("#2", "Müller, Anna"),
        ("2", "2"),
        ("ben south", "Ben"),
    ],
)
def test_finding_a_player(who, name):
    lines = [
        "Anna 900",
        "Müller, Anna 800",
        "Team 12,700",
        Player("2", 600),
        Player("Ben", 500, club="North"),
        Player("Ben", 400, club="South"),
    ]
    cup = tiltyard.new_swiss(lines)
    cup.withdraw(who)
    assert [entrant.player.name for entrant in cup.players() if not entrant.still_in] == [name]
    for unclear, message in (
        ("Ben", "fits #5 Ben and #6 Ben"),
        ("Team 1", "no player “Team 1”"),
        (7, "no player"),
    ):
        with pytest.raises(Refusal, match=message):
            cup.remove(unclear)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"rounds": 4}, "With 4 players, the number of rounds must be from 1 to 3"),
        ({"rounds": 0}, "number of rounds"),
        ({"system": "dubov"}, "The choices are club, fide"),
        ({"points": "1,2,3"}, "from the highest down"),
        ({"bye": 2}, "win, a draw or nothing"),
        ({"baku": True}, "belongs to the FIDE system"),
        ({"system": "fide", "baku": True, "points": (3, 1, 0)}, "worth two draws"),
        ({"unplayed": "round-robin"}, "“BH” cannot separate"),
        ({"seed": 10**30}, "seed"),
    ],
)
def test_bad_settings(options, message):
    with pytest.raises(Refusal, match=message):
        cup_of(4, **options)


def test_a_misspelt_option_is_not_passed_over():
    with pytest.raises(TypeError, match="colors"):
        cup_of(4, colors=True)


def test_the_bye_follows_changed_points():
    cup = play(cup_of(3, bye="draw"), "1-0")
    cup.change_settings(points="3,1,0")
    assert [row.points for row in cup.standings()] == [3, 1, 0]


def test_save_replaces_only_its_own_unchanged_file(tmp_path):
    path = tmp_path / "cup.json"
    cup = cup_of(4)
    cup.save(path)
    cup.pair()
    cup.save(path)
    with pytest.raises(FileError, match="already exists"):
        cup_of(6).save(path)
    with tiltyard.editing(path) as other:
        other.result(1, "1-0")
    with pytest.raises(FileError, match="Somebody else has changed"):
        cup.save(path)
    assert len(tiltyard.load(path).fixtures()) == 1


def test_a_failed_write_leaves_the_file_whole(tmp_path, monkeypatch):
    def disk_full(descriptor):
        raise OSError(28, "No space left on device")

    path = tmp_path / "cup.json"
    cup_of(4).save(path)
    before = path.read_bytes()
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(FileError, match="No space left"), tiltyard.editing(path) as cup:
        cup.pair()
    assert path.read_bytes() == before
    assert list(tmp_path.glob(".*.tiltyard")) == []


def test_saving_keeps_a_link_and_the_permissions(tmp_path):
    cup_of(4).save(tmp_path / "cup.json")
    (tmp_path / "cup.json").chmod(0o600)
    (tmp_path / "link.json").symlink_to("cup.json")
    with tiltyard.editing(tmp_path / "link.json") as cup:
        cup.pair()
    assert (tiltyard.load(tmp_path / "cup.json").round, (tmp_path / "cup.json").stat().st_mode & 0o777) == (
        1,
        0o600,
    )


def test_saving_while_editing_does_not_wait_for_itself(tmp_path):
    cup_of(4).save(tmp_path / "cup.json")
    with tiltyard.editing(tmp_path / "cup.json") as cup:
        cup.pair()
        cup.save(tmp_path / "cup.json")
        cup.result(1, "=")
    assert len(tiltyard.load(tmp_path / "cup.json").fixtures()) == 1


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: cup_of(4, rounds=2.0),
        lambda: cup_of(4).bye(1, round=2.0),
        lambda: cup_of(4).plan_rounds(2.0),
        lambda: cup_of(4).edit_player(1, club=None),
        lambda: tiltyard.new_swiss([("Anna", 1850)]),
    ],
)
def test_a_value_of_the_wrong_type_never_reaches_the_record(mistake):
    with pytest.raises(TypeError):
        mistake()
