"""What walkovers, retirements and close matches count for, in figures and in points."""

import pytest

from tiltyard.core.sports.presets import PRESETS
from tiltyard.core.sports.reading import read_score
from tiltyard.core.sports.tallies import match_points, tallies
from tiltyard.words.figures import result


def counted(name, text):
    """The first side's goals or points, its sets, and both sides' match points."""
    sport, scoring, _ranking = PRESETS[name]
    score = read_score(sport, text, knockout="(4-3)" in text)
    own = tallies(sport, score)[0]
    first, second = match_points(sport, scoring, score)
    return f"{own.scored}-{own.conceded} {own.sets_won}-{own.sets_lost} {first / 10:g}-{second / 10:g}"


@pytest.mark.parametrize(
    ("name", "figures", "written"),
    [
        ("chess", "0-0 0-0 1-0", "1–0 forfeit"),
        ("win-loss", "0-0 0-0 1-0", "1–0 forfeit"),
        ("football", "3-0 0-0 3-0", "3–0 walkover"),
        ("points", "0-0 0-0 2-0", "walkover for the first side"),
        ("darts", "3-0 0-0 2-0", "3–0 walkover"),
        ("table-tennis", "33-0 3-0 2-0", "3–0 walkover"),
        ("badminton", "42-0 2-0 1-0", "2–0 walkover"),
        ("tennis", "0-0 2-0 1-0", "2–0 walkover"),
        ("padel", "0-0 2-0 1-0", "2–0 walkover"),
        ("volleyball", "75-0 3-0 3-0", "3–0 walkover"),
        ("cards", "2-0 0-0 3-0", "2–0 walkover"),
    ],
)
def test_a_walkover(name, figures, written):
    sport = PRESETS[name].sport
    assert (counted(name, "+:-"), result(read_score(sport, "+:-"), sport)) == (figures, written)
    assert counted(name, "-:-") == "0-0 0-0 0-0"


@pytest.mark.parametrize(
    ("name", "text", "figures"),
    [
        ("table-tennis", "11-9 5-11 4-2 +:-", "38-22 3-1 2-0"),
        ("table-tennis", "11-9 5-11 4-2 -:+", "20-42 1-3 0-2"),
        ("table-tennis", "10-11 +:-", "35-11 3-0 2-0"),
        ("badminton", "21-0 29-29 -:+", "50-51 1-2 0-1"),
        ("volleyball", "25-0 0-25 25-0 0-25 3-9 +:-", "65-59 3-2 3-0"),
        ("tennis", "4-6 1-3 +:-", "0-0 2-0 1-0"),
        ("padel", "6-4 -:+", "0-0 0-2 0-1"),
        ("darts", "1-2 +:-", "3-2 0-0 2-0"),
        ("cards", "0-1 +:-", "2-1 0-0 3-0"),
        ("football", "5-1 +:-", "5-1 0-0 3-0"),
        ("football", "4-1 +:-", "3-0 0-0 3-0"),
        ("football", "2-0 -:+", "0-3 0-0 0-3"),
        ("points", "40-38 +:-", "40-38 0-0 2-0"),
        ("points", "38-40 +:-", "0-0 0-0 2-0"),
    ],
)
def test_a_retirement(name, text, figures):
    assert counted(name, text) == figures


@pytest.mark.parametrize(
    ("name", "text", "figures"),
    [
        ("table-tennis", "1-3", "0-0 1-3 1-2"),
        ("volleyball", "3-1", "0-0 3-1 3-0"),
        ("volleyball", "2-3", "0-0 2-3 1-2"),
        ("tennis", "6-4 6-7(5) [8-10]", "12-12 1-2 0-1"),
        ("football", "1-1 (4-3)", "1-1 0-0 1-1"),
        ("cards", "0-0-3", "0-0 0-0 1-1"),
    ],
)
def test_a_match_that_was_played_out(name, text, figures):
    assert counted(name, text) == figures


@pytest.mark.parametrize(
    ("name", "text", "written"),
    [
        ("points", "-5--3", "−5 – −3"),
        ("points", "-1--1 aet (4-3)", "−1 – −1 aet (4–3)"),
        ("tennis", "7-6(5) 1-2 -:+", "7–6(5) 1–2, first side retired"),
        ("football", "-:-", "neither came"),
    ],
)
def test_how_a_score_is_written(name, text, written):
    sport = PRESETS[name].sport
    assert result(read_score(sport, text, knockout=True), sport) == written
