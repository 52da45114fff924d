"""Which typed scores each sport takes, how it writes them, and what it says about the others."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tiltyard.core.refusal import Refusal
from tiltyard.core.results import Score
from tiltyard.core.sports.examples import example
from tiltyard.core.sports.presets import PRESETS
from tiltyard.core.sports.reading import read_score
from tiltyard.core.sports.sets import SetRule
from tiltyard.core.sports.tallies import tallies
from tiltyard.words.figures import result
from tiltyard.words.refusals import sentence

CASES = json.loads(Path(__file__).with_name("results.json").read_text("utf-8"))
SPORTS = {name: preset.sport for name, preset in PRESETS.items()}


def refusal_of(sport, text, knockout=False):
    with pytest.raises(Refusal) as refused:
        read_score(sport, text, knockout=knockout)
    return sentence(refused.value, {})


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["sport"])
def test_the_listed_scores_are_taken_or_refused(case):
    sport, knockout = SPORTS[case["sport"]]._replace(best_of=case["best_of"]), case["knockout"]
    assert [read_score(sport, text, knockout=knockout) for text in case["valid"]] == case["valid"]
    assert all(refusal_of(sport, text, knockout).endswith(".") for text in case["invalid"])


@pytest.mark.parametrize(
    ("sport", "typed", "stored"),
    [
        ("football", " 2 : 1 ", "2-1"),
        ("football", "1:0", "1-0"),
        ("football", "২–১", "2-1"),
        ("football", "2-1 (a.e.t.)", "2-1 aet"),
        ("football", "1:1 AET (4:3)", "1-1 aet (4-3)"),
        ("football", "1F-0F", "+:-"),
        ("points", "-5:−3", "-5--3"),
        ("points", "10 - -4", "10--4"),
        ("table-tennis", "11:7, 11:9; 13:11", "11-7 11-9 13-11"),
        ("table-tennis", "11-9 4-2 -+", "11-9 4-2 -:+"),
        ("tennis", "6-4 6-7 (5) [ 10-8 ]", "6-4 6-7(5) [10-8]"),
        ("cards", "2-1-0", "2-1"),
        ("win-loss", "0-1", "0:1"),
    ],
)
def test_a_score_is_stored_in_one_way(sport, typed, stored):
    assert read_score(SPORTS[sport], typed, knockout=True) == stored


@pytest.mark.parametrize(
    ("sport", "typed", "knockout", "said"),
    [
        ("table-tennis", "11-5 11-10 11-5", False, "Set 2 cannot end 11-10. A set is won at 11 with a lead"),
        ("table-tennis", "11-5 5-11", False, "The sets stand at 1-1, so the match is not over"),
        ("table-tennis", "11-5 11-5 11-5 5-11", False, "There is no set 4"),
        ("table-tennis", "2-1", False, "one side's sets reach 3, as in 3-1"),
        ("table-tennis", "11-5 11-5 11-5 -:+", False, "Leave out the -:+"),
        ("table-tennis", "=", False, "or only the sets won, like 3-1"),
        ("badminton", "21-5 31-29", False, "or reaches 30, like 30-29"),
        ("volleyball", "25-0 0-25 25-0 0-25 25-20", False, "Set 5 cannot end 25-20. A set is won at 15"),
        ("tennis", "6-4 [10-8]", False, "Set 2 is not the deciding set"),
        ("tennis", "6-4 4-6 [10-9]", False, "A match tie-break cannot end [10-9]"),
        ("tennis", "6-4(5) 6-0", False, "Only a set that went to a tie-break"),
        ("football", "-1-2", False, "cannot be negative. Write each side's goals, like 2-1."),
        ("football", "1-1 (4-3)", False, "only count in a knockout"),
        ("football", "1-1", True, "add the shoot-out, like 1-1 (4-3)"),
        ("football", "2-1 (4-3)", True, "only follows a level score"),
        ("football", "1-1 (4-4)", True, "A shoot-out cannot end level"),
        ("darts", "4-1", False, "legs reach 3, as in 3-1"),
        ("cards", "1-1", True, "Play on"),
        ("cards", "0-0", False, "like 0-0-1"),
        ("win-loss", "=", False, "Write 1-0 if the first side won"),
        ("chess", "3-1", False, "choose a sport"),
        ("chess", "11-7 9-11", False, "choose a sport"),
    ],
)
def test_a_refusal_names_the_rule(sport, typed, knockout, said):
    assert said in refusal_of(SPORTS[sport], typed, knockout)


def test_a_slip_in_chess_does_not_suggest_a_sport():
    assert "sport" not in refusal_of(SPORTS["chess"], "won")


def test_a_knockout_of_darts_plays_one_more_leg_than_an_even_best_of():
    darts = SPORTS["darts"]._replace(best_of=6)
    assert read_score(darts, "4-3", knockout=True).winner == 0
    assert "Play on" in refusal_of(darts, "3-3", knockout=True)


@pytest.mark.parametrize("rule", [SetRule(11), SetRule(21, 30), SetRule(6, 7), SetRule(11, 11)], ids=str)
def test_the_rule_of_a_set_agrees_with_playing_it_point_by_point(rule):
    ended, going_on, to_play = set(), set(), [(0, 0)]
    while to_play:
        if (pair := to_play.pop()) in going_on or min(pair) > 35:
            continue
        if (max(pair) >= rule.target and abs(pair[0] - pair[1]) >= 2) or max(pair) == rule.cap:
            ended.add(pair)
        else:
            going_on.add(pair)
            to_play += [(pair[0] + 1, pair[1]), (pair[0], pair[1] + 1)]
    pairs = [(first, second) for first in range(35) for second in range(35)]
    assert set(filter(rule.is_over, pairs)) == ended.intersection(pairs)
    assert set(filter(rule.is_open, pairs)) == going_on.intersection(pairs)


@pytest.mark.parametrize("sport", SPORTS.values(), ids=SPORTS)
def test_the_example_is_a_win_at_any_length(sport):
    for best_of in (1, 3, 5, 11) if sport.best_of else [None]:
        for target in (sport.target, 2, 4) if sport.target else [None]:
            changed = sport._replace(best_of=best_of, target=target)
            assert read_score(changed, example(changed), knockout=True).winner == 0


_PIECES = [*"0123456789-:+()[] ,=½–", "aet", " +:-", " -:+", "٣", "²", "\n"]
_SETS = ["11-7", "9-11", "21-15", "29-30", "25-20", "13-15", "6-4", "6-7(5)", "[10-8]", "2-1", "1-1", "0-3"]
_ENDS = ["", "", " +:-", " -:+", " aet", " (4-3)", "-1"]
_TEXTS = st.one_of(
    st.text(max_size=12),
    st.lists(st.sampled_from(_PIECES), max_size=12).map("".join),
    st.tuples(
        st.lists(st.sampled_from(_SETS), min_size=1, max_size=3).map(" ".join), st.sampled_from(_ENDS)
    ).map("".join),
)


@settings(max_examples=150)
@given(_TEXTS, st.booleans())
def test_any_text_is_refused_in_words_or_reads_back_the_same(text, knockout):
    for sport in SPORTS.values():
        try:
            score = read_score(sport, text, knockout=knockout)
        except Refusal as refusal:
            sentence(refusal, {})
            continue
        assert read_score(sport, score, knockout=knockout) == Score.of(str(score)) == score
        turned = read_score(sport, score.seen_by(1), knockout=knockout)
        assert (tallies(sport, turned), turned.seen_by(1)) == (tallies(sport, score)[::-1], score)
        written = result(score, sport)
        assert not set(written) & set("=+-@:/")
