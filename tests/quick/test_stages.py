"""A tournament of stages in a real browser."""

import pytest

import tiltyard
from tests.events import NAMES


@pytest.mark.slow
def test_groups_and_a_knockout_from_names_to_a_champion(organiser, tmp_path):
    organiser.tap("Groups, then a knockout").fill(players="\n".join(NAMES[:6]))
    assert organiser.texts("#way figcaption") == ["In all: 9 games in 5 rounds"]
    organiser.tap("Start")
    assert organiser.texts(".one-group h3") == ["Group A", "Group B"]
    assert "Winner of group A" in organiser.go("Bracket").page.text_content(".bracket-view")
    organiser.tap("Enter results", ".next")
    for label in ("Next round", "Next round", "Knockout ›", "Next round", "See the winner"):
        for number, (first, second) in enumerate(organiser.boards(), 1):
            organiser.result(number, "1:0" if NAMES.index(first) < NAMES.index(second) else "0:1")
        organiser.tap(label, ".next")
        if label == "Knockout ›":
            organiser.tap("Enter results", ".next")
    assert organiser.texts(".verdict") == [f"{NAMES[0]} wins"]
    assert organiser.page.evaluate("document.documentElement.scrollWidth") <= 360
    assert tiltyard.load(organiser.record(tmp_path)).winners() == [NAMES[0]]
