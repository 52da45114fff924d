import ast
from pathlib import Path
from string import Formatter

import tiltyard
from tests.events import cup_of, play
from tiltyard.core.standings.codes import MODIFIERS, SPORT_MODIFIERS, parse_tiebreak
from tiltyard.words import refusals, timetable_history
from tiltyard.words.tiebreaks import NAMES, tiebreak_name
from tiltyard.words.vocabulary import vocabularies

SOURCE = Path(tiltyard.__file__).parent
SENTENCES = refusals.SENTENCES | {
    code: sentence
    for in_use in (True, False)
    for words in (*vocabularies(in_use=in_use), timetable_history.VOCABULARY)
    for code, sentence in words.refusals.items()
}


def calls(*names):
    for path in SOURCE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) in names:
                yield node


def placeholders(message):
    return {name for _, name, _, _ in Formatter().parse(message) if name}


def test_every_code_has_a_sentence_and_every_sentence_its_parameters():
    raised = [(call.args[0].value, {k.arg for k in call.keywords}) for call in calls("Refusal", "notice")]
    assert {code for code, _ in raised} == set(SENTENCES)
    assert [code for code, given in raised if not placeholders(SENTENCES[code]) <= given] == []


def test_no_code_has_two_sentences():
    own = [words.refusals for in_use in (True, False) for words in vocabularies(in_use=in_use)]
    assert [
        code for found in (refusals.SENTENCES, *own) for code in found if found[code] != SENTENCES[code]
    ] == []


def test_every_marked_message_gets_its_parameters():
    for call in calls("_"):
        given = {keyword.arg for keyword in call.keywords}
        assert not isinstance(call.args[0], ast.JoinedStr), "an f-string cannot be translated"
        if isinstance(call.args[0], ast.Constant) and None not in given:
            assert placeholders(call.args[0].value) == given


def test_every_tiebreak_has_a_name():
    assert set(NAMES) == {*MODIFIERS, *SPORT_MODIFIERS}
    assert (
        tiebreak_name(parse_tiebreak("BH/C2/P")) == "Buchholz without the 2 lowest (forfeits count as games)"
    )


def test_why_names_the_group_the_float_and_the_colour():
    cup = play(cup_of(6, system="fide", first_colour="white"), "1-0 0-1 1-0")
    assert [game.players for game in cup.pair()][:2] == [("Ben", "Anna"), ("Dev", "Carla")]
    assert (
        cup.why(1)[0] == "Both were on 1. In that group of 3, by start number, Anna was no. 1 and Ben no. 2."
    )
    assert cup.why(2) == [
        "Carla, on 1, floated down to meet Dev, on 0.",
        "3 on 1 were to be paired, an odd number, so somebody had to float.",
        "Dev had played Black, and was strongly due White.",
        "Carla had played White, and was strongly due Black.",
        "Dev has White, which goes against neither player's due.",
    ]


def test_why_holds_to_what_was_known_at_the_time():
    cup = play(cup_of(4), "1-0 1-0")
    cup.pair()
    cup.result("1.1", "0-1")
    assert cup.why("2.1") == ["Anna and Ben were the only two on 1."]
    cup.swap("Ben", "Dev")
    assert "swapping" in cup.why("2.1")[0]


def test_why_counts_the_bye_and_those_taken_by_a_floater():
    cup = play(cup_of(8), "1-0 1-0 1-0 1-0", "1-0 = 1-0 =")
    cup.pair()
    assert cup.why(3)[1:] == ["Of the 2 on 1, these met somebody from above or had the bye: Carla."]
    cup = play(cup_of(5, colours=True, rounds=4), "1-0 =", "= =")
    cup.pair()
    assert cup.why(2)[1] == "The player with the bye is not counted in that."


def test_a_name_written_right_to_left_leaves_the_result_the_right_way_round():
    cup = play(tiltyard.new_swiss(["Anna 1500", "محمد"]), "1-0")
    assert cup.history()[-1].text == "Round 1, board 1: Anna – \u2068محمد\u2069, 1–0."
