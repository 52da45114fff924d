"""In every format, changing a result says what changed and offers Undo; a first result says nothing."""

import pytest

from tests.crawling import Parsed, after, ask, text_of
from tests.events import cup_of, play
from tests.formats.brackets.events import example, knockout, play_out
from tests.formats.groups.events import cup, round_robin
from tests.formats.pyramid.ladders import Club
from tiltyard.core.format import RecordResult
from tiltyard.files.record.document import read_record
from tiltyard.formats.pyramid.rules.actions import Accept


def swiss():
    (tournament := cup_of(4, rounds=3)).pair()
    return tournament.record


def pyramid():
    club = Club("ABC")
    club.do(Accept(club.challenge("BA")))
    return club.record


def send(record, form, **fields):
    return ask(record, kind="act", action=form, fields=fields, key=str(record.version), next_stamp="s")


def saved(answer):
    return read_record(answer["record"].encode())


@pytest.mark.parametrize(
    "made", [swiss, lambda: round_robin(4), lambda: cup(6), lambda: knockout(4), pyramid]
)
@pytest.mark.parametrize(("result", "said"), [("0:1", "0–1, corrected from 1–0."), ("", "it was 1–0.")])
def test_a_changed_result_is_told_and_can_be_undone(made, result, said):
    record = made()
    key = record.state.fixtures()[0].key
    first = send(record, "result", entry=f"{key} 1:0")
    assert ("message" in first) == record.kind.endless  # a ladder's form always answers
    answer = send(saved(first), "result", entry=f"{key} {result}".strip())
    assert said in text_of(answer["message"])
    assert Parsed(answer["message"]).actions == {"undo"}
    undone = send(saved(answer), "undo", step=saved(answer).version)
    assert saved(undone).state.games() == saved(first).state.games()


@pytest.mark.parametrize(
    ("result", "said"),
    [
        ("0:1", "First place now goes to P2, instead of P1."),
        ("", "First place is open again. It had gone to P1."),
    ],
)
def test_a_changed_champion_is_named_in_a_message_that_stays(result, said):
    record = play_out(knockout(4))
    told = send(record, "result", entry=f"{record.state.games()[-1].fixture.key} {result}".strip())["message"]
    assert (said in text_of(told), 'class="message warning"' in told) == (True, True)


def test_a_correction_that_leaves_the_champion_does_not_mention_first_place():
    record = play_out(knockout(4, third_place=True))
    third = next(game for game in record.state.games() if game.fixture.id == "3rd")
    told = text_of(send(record, "result", entry=f"{third.fixture.key} 1:0")["message"])
    assert ("corrected from 0–1" in told, "First place" in told) == (True, False)


def test_corrected_scores_are_told_beside_the_old_ones():
    scores = {"score_5": 5, "score_1": 9, "score_6": 4}
    told = text_of(send(example(), "edit_game", game="6", **scores)["message"])
    assert "corrected to E 5, A 9, F 4. The scores were E 9, A 5, F 4. First place now goes to A" in told


def test_a_correction_of_scores_that_leaves_the_champion_fades_by_itself():
    told = send(example(), "edit_game", game="6", score_5=8, score_1=5, score_6=4)["message"]
    assert ("The scores were E 9" in text_of(told), 'class="message done"' in told) == (True, True)


def test_python_has_the_change_of_champion_among_its_notices():
    tournament = play(cup_of(2, rounds=1), "1-0")
    (winner,) = tournament.winners()
    tournament.result("1.1", "0-1")
    assert (
        tournament.notices[-1] == f"First place now goes to {tournament.winners()[0]}, instead of {winner}."
    )


@pytest.mark.parametrize("screen", ["bracket", "standings"])
def test_the_podium_has_the_champion_at_once_and_no_third_yet(screen):
    record = after(knockout(4, third_place=True), *(RecordResult(m, "1-0") for m in ("U1.1", "U1.2", "F")))
    html = ask(record, kind="show", route=f"#/t/x/{screen}")["html"]
    assert ("P1 wins" in text_of(html), "place-2" in html, "place-3" in html) == (True, True, False)
