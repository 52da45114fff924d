"""Somebody arrives after the round has been paired."""

import json

import pytest

import tiltyard
from tests.events import cup_of, play
from tiltyard import Refusal
from tiltyard.files.errors import FileError
from tiltyard.files.record.document import read_record, write_record

both_systems = pytest.mark.parametrize("system", ["club", "fide"])


def in_round_2(count=5, **options):
    """With one result in. Of five players, Dev has the bye."""
    cup = play(cup_of(count, **{"colours": True, "first_colour": "white", "rounds": 3} | options), "1-0 0-1")
    cup.pair()
    cup.result(1, "1-0")
    return cup


def points(cup):
    return {row.name: row.points for row in cup.standings()}


def refusal(action, *arguments):
    with pytest.raises(Refusal) as refused:
        action(*arguments)
    return refused.value.code


@both_systems
def test_a_latecomer_plays_whoever_has_the_bye_and_the_results_stay(system, tmp_path):
    cup = in_round_2(system=system)
    before = cup.record.state.games()
    cup.enter("Zoe 2500", missed=0.5)
    assert cup.notices == [
        "Zoe plays from round 3.",
        "Zoe can still play Dev in round 2, in place of the bye.",
    ]
    assert cup.late_pairings() == [("Zoe", "Dev")]
    game = cup.pair_late("Zoe")
    assert (game.id, game.players) == ("3", ("Zoe", "Dev"))  # Dev had White in round 1
    assert [one for one in cup.record.state.games() if one.fixture.board < 3] == before
    assert (points(cup)["Zoe"], points(cup)["Dev"], cup.late_pairings()) == (0.5, 0, [])
    assert "for a latecomer" in cup.why(3)[0]
    assert all("latecomer" not in " ".join(cup.why(board)) for board in (1, 2))
    cup.result(2, "=")
    cup.result(3, "0-1")
    cup.export(tmp_path / "cup.trf")
    assert tiltyard.import_trf(tmp_path / "cup.trf").record.state.rounds[1].bye is None
    assert points(tiltyard.import_trf(tmp_path / "cup.trf")) == points(cup)
    assert {"Zoe", "Dev"} not in [set(game.players) for game in cup.pair()]
    assert read_record(write_record(cup.record)).state.games() == cup.record.state.games()


@both_systems
def test_latecomers_meet_each_other_before_one_takes_the_bye(system):
    cup = in_round_2(system=system)
    cup.enter("Zoe", "Yan", "Xia")
    assert cup.notices[0] == "Zoe, Yan and Xia play from round 3."
    assert cup.late_pairings() == [("Zoe", "Yan"), ("Xia", "Dev")]
    assert set(cup.pair_late("Yan").players) == {"Zoe", "Yan"}
    assert points(cup)["Dev"] == 1


def test_with_nobody_free_they_play_from_the_next_round():
    cup = in_round_2(4)
    cup.enter("Zoe")
    assert (cup.notices, cup.late_pairings()) == (["Zoe plays from round 3."], [])
    assert refusal(cup.pair_late, "Zoe") == "late.no_opponent"
    assert refusal(cup.pair_late, "Zoe", "Anna") == "late.has_board"
    assert refusal(cup.pair_late, "Zoe", "Zoe") == "swap.same"


def test_nobody_is_offered_who_has_withdrawn_or_is_kept_apart():
    cup = in_round_2()
    cup.enter("Zoe")
    cup.withdraw("Dev")
    assert (cup.late_pairings(), refusal(cup.pair_late, "Zoe", "Dev")) == ([], "player.withdrawn")
    cup.bring_back("Dev")
    cup.keep_apart("Zoe", "Dev")
    assert cup.late_pairings() == []
    cup.pair_late("Zoe", "Dev")
    assert cup.notices == ["Zoe and Dev were to be kept apart."]


def test_those_who_come_back_or_turn_up_after_all_can_be_paired_but_no_rematch_is_offered():
    cup = play(cup_of(6, rounds=3), "1-0 1-0 1-0")
    cup.withdraw("Anna")
    cup.withdraw("Dev")
    cup.bye("Ben")
    cup.bye("Carla")
    cup.pair()
    cup.bring_back("Anna")
    cup.bring_back("Dev")
    assert (cup.notices, cup.late_pairings()) == (["Dev plays from round 3."], [])
    cup.pair_late("Ben")
    assert (cup.fixtures()[-1].players, points(cup)["Ben"]) == (("Anna", "Ben"), 1)
    cup.undo()
    cup.pair_late("Anna", "Dev")
    assert cup.notices == ["Anna and Dev already met in round 1."]


def test_undo_gives_the_byes_back_unless_something_builds_on_the_game():
    cup = in_round_2()
    cup.enter("Zoe", "Yan", "Xia", missed=0.5)
    entry, before = cup.record.version, points(cup)
    cup.pair_late("Zoe", "Dev")
    cup.pair_late("Yan")
    cup.result(4, "=")
    assert {refusal(cup.undo, step) for step in range(entry, entry + 3)} == {"undo.built_on"}
    cup.result(2, "1-0")
    for step in (entry + 3, entry + 2, entry + 1):
        cup.undo(step)
    cup.undo()
    assert (points(cup), len(cup.record.state.rounds[1].boards)) == (before, 2)


def test_the_last_round_takes_an_entry_only_if_it_gets_a_game():
    cup = in_round_2(rounds=2)
    cup.enter("Zoe")
    assert cup.notices == ["Zoe can still play Dev in round 2, in place of the bye."]
    cup.pair_late("Zoe")
    assert refusal(cup.enter, "Yan") == "rounds.all_paired"
    cup.undo()
    cup.result(2, "1-0")
    assert (refusal(cup.pair_late, "Zoe"), refusal(cup.enter, "Yan", "Xia")) == (
        "late.finished",
        "rounds.all_paired",
    )


@pytest.mark.parametrize("forged", [{"board": 4}, {"round": 1}, {"players": [1, 6]}, {"had_bye": None}])
def test_an_added_board_in_a_file_is_checked(forged):
    cup = in_round_2()
    cup.enter("Zoe")
    cup.pair_late("Zoe")
    document = json.loads(write_record(cup.record))
    document["steps"][-1]["facts"][0].update(forged)
    with pytest.raises(FileError, match="does not fit"):
        read_record(json.dumps(document).encode())
