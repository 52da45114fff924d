"""The bracket on the projector."""

from xml.etree import ElementTree

import pytest

from tests.formats.brackets.screens.drawn import played
from tiltyard.formats.brackets.rules.plans import plans
from tiltyard.formats.brackets.rules.seating import spread
from tiltyard.formats.brackets.rules.seeded_bracket import seeded_bracket
from tiltyard.formats.brackets.screens.drawing import drawing
from tiltyard.formats.brackets.screens.slides import slides


def shown(bracket, players, title=""):
    names = [f"Player number {number}" for number in range(1, players + 1)]
    made = drawing(bracket, played(bracket, names, len(bracket.tables) // 2, title))
    return [ElementTree.fromstring(slide) for slide in slides(made)]


def type_size(slide):
    """The names' size in pixels on a screen of 1920 × 1080."""
    width, height = map(int, slide.get("viewBox").split()[2:])
    return int(slide.get("font-size")) * min(1840 / width, 970 / height)


@pytest.mark.parametrize(("players", "count", "least"), [(8, 1, 40), (16, 1, 30), (32, 1, 19), (128, 7, 26)])
def test_a_bracket_is_on_one_slide_while_that_is_legible(players, count, least):
    found = shown(seeded_bracket(players), players)
    assert (len(found), min(map(type_size, found)) >= least) == (count, True)


@pytest.mark.parametrize("double", [False, True])
@pytest.mark.parametrize("players", [2, 5, 11, 41, 70])
def test_every_table_and_bye_is_on_one_slide_and_no_name_of_a_table_is_cut(players, double):
    seeded = seeded_bracket(players, double=double, third_place=not double, second_final=double)
    for bracket, title in ((seeded, ""), (spread(next(plans(players, (2, 4), double)), players), "Azul")):
        found = shown(bracket, players, title)
        boxes = [box.get("class").split()[0] for slide in found for box in slide.findall("g[@transform]")]
        byes = sum(len(round_.byes) for round_ in bracket.rounds)
        assert (boxes.count("box"), boxes.count("resting")) == (len(bracket.tables), byes)
        words = [
            text.text or "" for slide in found for text in slide.iter("text") if text.get("class") != "name"
        ]
        assert [word for word in words if "…" in word] == []
        assert min(map(type_size, found)) >= 19
