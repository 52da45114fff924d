"""The round robin and the cup in a real browser."""

import pytest

import tiltyard
from tests.events import NAMES
from tests.widths import too_wide


def play_round(organiser, result="1:0"):
    for board in range(1, len(organiser.boards()) + 1):
        organiser.result(board, result)


@pytest.mark.slow
def test_a_cup_from_names_to_a_deciding_game(organiser, tmp_path):
    organiser.tap("Cup").start(NAMES[:6])
    assert organiser.texts(".group-name") == ["Group A", "Group B"]
    for label in ("Next round", "Next round", "Semifinal ›", "Final ›", "Deciding game ›"):
        play_round(organiser)
        organiser.tap(label, ".next")
    ((champion, _other),) = organiser.boards()
    organiser.result(1, "1:0").tap("See the winner")
    assert organiser.texts(".verdict") == [f"{champion} wins"]
    assert too_wide(organiser.page) == []
    assert tiltyard.load(organiser.record(tmp_path)).winners() == [champion]


@pytest.mark.slow
def test_a_round_robin_keeps_its_draft_and_is_corrected_and_exported(organiser, address, tmp_path):
    organiser.tap("Round robin").fill(players="\n".join(NAMES[:3])).tap("twice")
    organiser.open(address)
    assert organiser.texts("#outlook") == ["For 3 players that makes 6 games in 6 rounds."]
    organiser.tap("Start").go("Rounds").result(1, "1:0")
    assert organiser.texts("main h2") == ["Round 1 of 6"]
    organiser.result(1, "0:1").go("Standings").tap("Cross-table").tap("Share")
    assert "1,3,Carla,×,· ·,1 ·,1" in organiser.download("CSV", tmp_path).read_text("utf-8-sig")


@pytest.mark.slow
def test_a_correction_redraws_the_semifinal_and_can_be_undone(organiser):
    organiser.tap("Cup").start(NAMES[:6])
    for label in ("Next round", "Next round", "Semifinal ›"):
        play_round(organiser)
        organiser.tap(label, ".next")
    drawn = organiser.boards()
    organiser.round("1").result(1, "0:1")
    assert "changes who goes on" in organiser.message()
    organiser.tap("Undo", "#messages").tap("Semifinal ›", ".next")
    assert organiser.boards() == drawn
