"""The draft of a Swiss round, and pairing by hand."""

from contextlib import suppress
from datetime import UTC, datetime
from random import Random

import pytest

from tiltyard.api import Refusal, new_swiss
from tiltyard.core.outcomes import Outcome
from tiltyard.files.record.document import read_record, write_record
from tiltyard.formats.swiss.rules import draft_actions as on_draft
from tiltyard.formats.swiss.rules.actions import Pair
from tiltyard.formats.swiss.rules.drafting import Keep
from tiltyard.words.history import describe_step

NOW = datetime(2027, 1, 9, tzinfo=UTC)


def swiss(count=8, rounds=4, **options):
    """Player n is called by the n-th letter, and is the n-th seed."""
    players = [f"{chr(64 + n)} {2400 - 10 * n}" for n in range(1, count + 1)]
    return new_swiss(players, rounds=rounds, seed=1, **options)


def finish_round(cup, result="1-0"):
    for fixture in cup.fixtures():
        cup.result(fixture, result)


def do(cup, *actions):
    for action in actions:
        cup.record.act(action, NOW, "Olga")
    return cup.record.state.drafted(cup.record.draft)


def refusal(cup, action):
    with pytest.raises(Refusal) as refused:
        do(cup, action)
    return refused.value.code


def boards(draft):
    return [board.players for board in draft.boards]


def told(cup):
    return describe_step(cup.record.steps[-1], cup.record.roster)


@pytest.mark.parametrize(
    "options", [{}, {"colours": True}, {"system": "fide"}, {"system": "fide", "baku": True}]
)
def test_an_untouched_draft_is_published_as_the_same_facts_as_pairing_at_once(options):
    direct, drafted, rng = swiss(11, **options), swiss(11, **options), Random(2)
    for _round in range(4):
        do(direct, Pair())
        before = write_record(drafted.record)
        do(drafted, on_draft.MakeDraft())
        assert write_record(drafted.record) == before
        assert do(drafted, on_draft.Publish()) is None
        assert drafted.record.steps[-1].facts == direct.record.steps[-1].facts
        for fixture in direct.fixtures():
            result = rng.choice(["1-0", "0-1", "1/2-1/2"])
            direct.result(fixture, result), drafted.result(fixture, result)


def test_the_rest_is_paired_around_what_was_set_by_hand():
    cup = swiss(7, system="fide", first_colour="white")
    draft = do(cup, on_draft.MakeDraft(), on_draft.SetDraftBoard(2, 1))
    assert (draft.unpaired, refusal(cup, on_draft.Publish())) == ([4, 5], "draft.unpaired")
    draft = do(cup, on_draft.GiveDraftBye(3), on_draft.MakeDraft())
    assert [set(board) for board in boards(draft)] == [{1, 2}, {4, 6}, {5, 7}]
    assert (draft.byes, draft.by_hand) == ({3: Outcome.BYE}, {1, 2, 3})
    do(cup, on_draft.Publish())
    assert told(cup) == "Round 1 was paired. Set by hand: B – A. C was given the bye by hand."
    assert cup.why(1) == ["The organiser set this by hand, before the round was published."]
    assert cup.why(2)[0].startswith("Part of this round was set by hand.")


def test_pairing_only_the_rest_keeps_the_other_boards():
    cup = swiss()
    first = boards(do(cup, on_draft.MakeDraft()))
    (a, b), (c, d) = first[:2]
    draft = do(cup, on_draft.SetDraftBoard(a, c), on_draft.MakeDraft(Keep.ALL))
    assert set(first[2:]) < set(boards(draft))
    assert draft.by_hand == {a, b, c, d}
    assert boards(do(cup, on_draft.MakeDraft(Keep.NOTHING))) == first


def test_boards_that_are_all_by_hand_keep_their_order():
    cup = swiss(4, 2)
    do(
        cup,
        on_draft.ClearDraft(),
        on_draft.SetDraftBoard(4, 3),
        on_draft.SetDraftBoard(1, 2),
        on_draft.Publish(),
    )
    assert [fixture.players for fixture in cup.fixtures()] == [("D", "C"), ("A", "B")]
    assert told(cup) == "Round 1 was paired by hand."


def test_a_requested_bye_is_given_only_with_the_round_and_is_undone_with_it():
    cup = swiss(4, 2)
    do(cup, on_draft.MakeDraft())
    assert refusal(cup, on_draft.GiveDraftBye(1)) == "draft.no_bye"
    draft = do(cup, on_draft.GiveDraftBye(1, Outcome.HALF_BYE), on_draft.MakeDraft())
    assert (draft.byes, cup.record.state.granted) == ({4: Outcome.BYE, 1: Outcome.HALF_BYE}, {})
    do(cup, on_draft.Publish())
    assert cup.record.state.granted == {1: {1: Outcome.HALF_BYE}}
    cup.undo()
    assert (cup.round, cup.record.state.granted) == (0, {})


def test_each_broken_rule_is_named_before_anything_is_paired():
    cup = swiss(7, system="fide")
    for hand, bye in (("AB CD EF", "G"), ("AD CF GB", "E")):
        cup.pair(boards=[tuple(board) for board in hand.split()], bye=bye, anyway=True)
        finish_round(cup)
    cup.keep_apart("C", "E")
    with pytest.raises(Refusal, match="cannot be paired around these boards"):  # D and F must both have White
        cup.draft(boards=[("A", "B"), ("E", "C")], bye="G")
    hand = {"boards": [("A", "B"), ("E", "C"), ("D", "F")], "bye": "G"}
    assert cup.draft(**hand).objections == [
        "A and B already met in round 1.",
        "G already had the bye in round 1.",
        "E and C were to be kept apart.",
        "White for the third time running: A.",
        "Black for the third time running: B and F.",
        "Three more games with one colour than with the other: A, B and F.",
    ]
    with pytest.raises(Refusal, match="A and B already met"):
        cup.pair(**hand)
    assert cup.round == 2
    assert ("A", "B") in [fixture.players for fixture in cup.pair(**hand, anyway=True)]


def test_fide_bars_the_bye_after_a_win_by_forfeit():
    cup = swiss(5, 3, system="fide")
    cup.pair(boards=[("A", "B")])
    finish_round(cup, "+:-")
    assert cup.draft(bye="A").objections == [
        "A already won a round without playing, so FIDE's rules bar the bye."
    ]


@pytest.mark.parametrize(
    ("hand", "code"),
    [
        ({"boards": [("A", "B"), ("B", "C")]}, "draft.twice"),
        ({"boards": [("A", "B")], "bye": "A"}, "draft.twice"),
        ({"boards": [("A", "G")]}, "player.withdrawn"),
        ({"boards": [("A", "H")]}, "draft.has_bye"),
        ({"bye": "A"}, "draft.no_bye"),
    ],
)
def test_impossible_boards_are_refused(hand, code):
    cup = swiss()
    cup.withdraw("G"), cup.bye("H")
    with pytest.raises(Refusal) as refused:
        cup.pair(**hand, anyway=True)
    assert (refused.value.code, cup.round) == (code, 0)


def test_a_withdrawal_frees_the_opponent_and_leaves_the_hand_made_boards():
    cup = swiss()
    do(cup, on_draft.ClearDraft(), on_draft.SetDraftBoard(1, 2), on_draft.SetDraftBoard(3, 4))
    do(cup, on_draft.MakeDraft())
    cup.withdraw("D")
    draft = do(cup)
    assert ([change.code for change in draft.changes], draft.unpaired) == (["draft.gone", "draft.stale"], [3])
    assert refusal(cup, on_draft.Publish(anyway=True)) == "draft.unpaired"
    draft = do(cup, on_draft.MakeDraft())
    assert ((1, 2) in boards(draft), draft.changes, draft.unpaired) == (True, [], [])


def test_a_result_that_is_changed_and_changed_back_steers_nothing_unseen():
    cup = swiss()
    cup.pair(), finish_round(cup)
    honest = set(boards(do(cup, on_draft.MakeDraft())))
    cup.result(1, "0-1")
    steered = do(cup, on_draft.MakeDraft())
    cup.result(1, "1-0")
    assert refusal(cup, on_draft.Publish()) == "draft.stale"
    assert refusal(cup, on_draft.Publish(steered.mark, anyway=True)) == "draft.changed"
    do(cup, on_draft.Publish(anyway=True))
    others = {player for board in set(boards(steered)) - honest for player in board}
    assert others
    assert set(cup.record.steps[-1].facts[-1].by_hand) == others


def test_a_draft_ends_with_its_round():
    cup = swiss()
    cup.pair(), finish_round(cup)
    do(cup, on_draft.MakeDraft(), on_draft.SwapInDraft(1, 2))
    cup.pair()
    assert (cup.record.draft, cup.notices[-1][:35]) == ("", "The draft of this round was discard")
    assert refusal(cup, on_draft.Publish(round=2)) == "draft.published"
    finish_round(cup)
    do(cup, on_draft.MakeDraft())
    cup.take_back(with_results=True)
    assert (do(cup), refusal(cup, on_draft.Publish())) == (None, "draft.none")


@pytest.mark.parametrize("seed", range(12))
def test_whatever_is_done_to_a_draft_everybody_gets_one_place_and_the_file_reopens(seed):
    rng = Random(seed)
    count = rng.randint(6, 11)
    cup = swiss(count, 3, system=rng.choice(["club", "fide"]), first_board=rng.choice([1, 20]))
    for _round in range(3):
        do(cup, on_draft.ClearDraft())
        for _edit in range(12):
            a, b = rng.randint(1, count), rng.randint(1, count)
            edits = [
                on_draft.MakeDraft(rng.choice(list(Keep))),
                on_draft.SwapInDraft(a, b),
                on_draft.SetDraftBoard(a, b),
                on_draft.GiveDraftBye(a, rng.choice([None, Outcome.HALF_BYE])),
                on_draft.UnpairInDraft(a),
            ]
            with suppress(Refusal):
                do(cup, rng.choice(edits))
        with suppress(Refusal):
            cup.fix_board(chr(64 + a), b)
        draft = do(cup, on_draft.MakeDraft(Keep.ALL, allow_rematches=True))
        assert sorted([*(p for board in boards(draft) for p in board), *draft.byes]) == [*range(1, count + 1)]
        do(cup, on_draft.Publish(draft.mark, anyway=True))
        assert [(f.board, f.players) for f in cup.record.state.fixtures()] == draft.boards
        finish_round(cup)
    assert read_record(write_record(cup.record)).state.games() == cup.record.state.games()


def test_no_number_of_byes_crowds_a_hand_made_board_out_of_the_history():
    cup = swiss(10, None)
    byes = [Outcome.HALF_BYE, Outcome.FULL_BYE, Outcome.ABSENT] * 2
    do(cup, on_draft.ClearDraft(), *(on_draft.GiveDraftBye(5 + n, worth) for n, worth in enumerate(byes)))
    do(cup, on_draft.SetDraftBoard(1, 2), on_draft.MakeDraft(), on_draft.Publish())
    assert told(cup).endswith("Set by hand: A – B.")
