import pytest

from tiltyard.core.outcomes import decimal_points, parse_points
from tiltyard.core.refusal import Refusal
from tiltyard.core.results import Result, parse_result
from tiltyard.words import figures

SPELLINGS = {
    Result.FIRST_WINS: ["1-0", "1:0", "1–0", " 1 - 0 ", "১:০"],
    Result.SECOND_WINS: ["0-1", "0:1"],
    Result.DRAW: ["=", "1/2-1/2", "½:½", "½-½", "0.5-0.5", ".5:.5", "0,5-0,5", "Draw", "1/2"],
    Result.SECOND_FORFEITS: ["+:-", "+-", "+/-", "+--", "1F-0F", "1-0 forfeit"],
    Result.FIRST_FORFEITS: ["-:+", "-+", "--+", "0f-1f"],
    Result.BOTH_FORFEIT: ["-:-", "---", "0F-0F"],
    Result.BOTH_LOSE: ["0-0"],
    Result.HALF_TO_FIRST: ["1/2-0", "½:0"],
    Result.DRAW_UNRATED: ["= unrated", "½-½ (unrated)"],
    Result.ADJOURNED: ["adjourned", "?"],
}


@pytest.mark.parametrize(("result", "text"), [(r, text) for r, texts in SPELLINGS.items() for text in texts])
def test_spellings(result, text):
    assert parse_result(text) is result


@pytest.mark.parametrize("text", ["", "1", "1-1", "2-0", "1-½", "+:+", "win", "+:- unrated", "10"])
def test_what_is_no_result(text):
    with pytest.raises(Refusal, match=r"result\.unreadable"):
        parse_result(text)


@pytest.mark.parametrize("result", Result)
def test_a_result_as_it_is_shown_can_be_typed_back(result):
    assert parse_result(figures.result(result)) is result


@pytest.mark.parametrize(
    ("text", "tenths"), [("1", 10), (".5", 5), ("0,5", 5), ("1½", 15), ("1/2", 5), ("-2.30", -23)]
)
def test_points(text, tenths):
    assert parse_points(text) == parse_points(decimal_points(tenths)) == tenths


@pytest.mark.parametrize("text", ["", "-", "0.25", "1e3", "nan", "1.2.3"])
def test_what_is_no_number_of_points(text):
    with pytest.raises(Refusal, match=r"points\.unreadable"):
        parse_points(text)
