from copy import deepcopy
from datetime import UTC, datetime
from random import Random

import pytest

from tests.events import cup_of, play
from tiltyard import Player, Refusal
from tiltyard.core.format import Enter, Leave, RecordResult, Role
from tiltyard.core.results import Result
from tiltyard.files.record.document import read_record, write_record
from tiltyard.files.trf.reading import read_report
from tiltyard.files.trf.writing import write_report
from tiltyard.formats.swiss.rules import actions
from tiltyard.formats.swiss.rules.reasons import reasons
from tiltyard.formats.swiss.trf.exporting import export_report
from tiltyard.formats.swiss.words.reasons import explain

NOW = datetime(2026, 3, 28, tzinfo=UTC)


def test_undo_is_a_fact_with_who_and_when():
    cup = play(cup_of(4), "1-0 0-1")
    cup.by = "Maria"
    cup.undo()
    assert [game.id for game in cup.fixtures()] == ["2"]
    assert [(step.undone, step.by == "Maria") for step in cup.history()[-2:]] == [
        (True, False),
        (False, True),
    ]
    assert cup.history()[-1].text == "Step 4 was undone."


def test_undo_names_the_later_steps_in_its_way():
    cup = play(cup_of(4), "1-0 0-1")
    with pytest.raises(Refusal, match="Step 2 cannot be undone while later steps build on it: 3 and 4"):
        cup.undo(2)
    cup.undo(3)
    assert [game.id for game in cup.fixtures()] == ["1"]
    cup.result(1, "=")
    cup.pair()
    with pytest.raises(Refusal, match="build on it: 7"):
        cup.undo(4)


def test_undo_goes_back_step_by_step_as_far_as_the_start():
    cup = play(cup_of(4), "1-0 0-1")
    for _ in range(3):
        cup.undo()
    assert cup.round == 0
    with pytest.raises(Refusal, match="nothing to undo"):
        cup.undo()


def test_an_action_sent_twice_is_done_once():
    record = cup_of(4).record
    first, second = (record.act(actions.Pair(), NOW, "me", key="abc") for _ in range(2))
    assert (first.step.number, second.step) == (2, None)
    assert read_record(write_record(record)).act(actions.Pair(), NOW, "me", key="abc").step is None


def test_an_action_from_a_stale_page_is_refused():
    cup = cup_of(4)
    game = cup.pair()[0]
    cup.swap("Anna", "Ben")
    with pytest.raises(Refusal, match="no longer there"):
        cup.result(game, "1-0")


def test_a_rename_rewrites_no_fact_and_leaves_no_trace_of_the_old_name():
    cup = play(cup_of(4), "1-0 0-1")
    steps = list(cup.record.steps)
    cup.edit_player("Anna", name="Someone")
    assert cup.record.steps[:-1] == steps
    assert b"Anna" not in write_record(cup.record)
    assert cup.standings()[0].name == "Someone"


def test_a_cancelled_pairing_changes_nothing():
    def cancel(done, total):
        raise KeyboardInterrupt

    cup = cup_of(8, system="fide")
    with pytest.raises(KeyboardInterrupt):
        cup.pair(progress=cancel)
    assert (cup.round, cup.record.version) == (0, 1)


def test_roles():
    cup = cup_of(4)
    cup.pair()
    may, is_own = cup.record.state.may, cup.record.state.is_own
    assert [may(role, actions.Pair) for role in Role] == [True, True, False, False]
    assert [may(role, actions.Finish) for role in Role] == [True, False, False, False]
    assert [may(role, RecordResult) for role in Role] == [True, True, True, False]
    assert [may(Role.SPECTATOR, Enter), cup_of(4).record.state.may(Role.SPECTATOR, Enter)] == [False, True]
    assert [is_own(RecordResult(board, "="), 1) for board in "12"] == [True, False]
    assert [is_own(actions.Withdraw(player), 1) for player in (1, 2)] == [True, False]
    cup.result(1, "=")
    assert not is_own(RecordResult("1", "1-0"), 1)


def test_games_say_how_they_stand_and_what_they_bring_to_a_rating():
    state = play(cup_of(11), "1-0 = +:- adjourned 0-1u").record.state
    assert [(game.result, game.open, game.scores) for game in state.games()] == [
        ("1:0", False, (1, 0)),
        ("½:½", False, (0.5, 0.5)),
        ("+:-", False, None),
        ("adjourned", True, None),
        ("0:1 unrated", False, None),
    ]
    assert [game.fixture.key for game in state.games([7, 2, 11])] == ["1.2/2-7"]


def test_leaving_takes_a_name_off_the_list_only_until_it_has_been_paired():
    cup = cup_of(5)
    cup.record.act(Leave(5), cup.record.steps[0].at, "Eva")
    play(cup, "1-0 1-0").record.act(Leave(4), cup.record.steps[0].at, "Dev")
    assert (cup.record.state.entrants(), cup.record.state.still_in()) == ([1, 2, 3, 4], [1, 2, 3])


def test_whom_a_fact_concerns_and_who_is_still_in():
    cup = play(cup_of(4), "1-0 0-1")
    state = cup.record.state
    assert state.concerns(cup.record.steps[-1].facts[0]) == (2, 4)
    cup.withdraw("Ben")
    assert (state.still_in(), state.winners(), state.next_deadline()) == ([1, 3, 4], [], None)


def anything(cup, rng):
    """One action that an organiser might try, sensible or not."""
    who, other = (rng.randint(1, len(cup.players()) + 1) for _ in range(2))
    board = f"{rng.randint(1, cup.round or 1)}.{rng.randint(1, 4)}"
    waiting = rng.choice(cup.fixtures() or ["1"])
    usual = [cup.pair, lambda: cup.result(waiting, rng.choice(["1-0", "=", "0-1"]))] * 10
    return rng.choice(
        [
            *usual,
            *usual[1::2],
            lambda: cup.pair(allow_rematches=True),
            lambda: cup.result(board, rng.choice([*Result, None])),
            lambda: cup.enter(
                Player(f"Late {rng.random()}", rng.randint(1900, 2100)), missed=rng.choice([0, 0.5])
            ),
            lambda: cup.withdraw(who),
            lambda: cup.bring_back(who),
            lambda: cup.remove(who),
            lambda: cup.bye(who, rng.choice([0, 0.5, 1, None]), round=rng.choice([None, rng.randint(1, 6)])),
            lambda: cup.swap(who, other),
            lambda: cup.take_back(with_results=rng.random() < 0.3),
            lambda: cup.penalise(who, rng.choice([0.5, -1])),
            lambda: cup.keep_apart(who, other, apart=rng.random() < 0.7),
            lambda: cup.plan_rounds(rng.randint(1, 8)),
            lambda: cup.edit_player(who, rating=rng.randint(1900, 2100)),
            lambda: cup.change_settings(system=rng.choice(["club", "fide"]), bye=rng.choice([1, 0.5])),
            lambda: cup.undo(),
            lambda: cup.undo(rng.randint(1, cup.record.version)),
        ]
    )


def picture(state):
    return deepcopy(
        (
            state.crosstable()._replace(scores=dict(state.crosstable().scores)),
            state.withdrawn,
            state.granted,
            state.bans,
            state.planned_rounds,
            state.fixtures(),
        )
    )


@pytest.mark.parametrize(
    "seed", [*range(12), *(pytest.param(n, marks=pytest.mark.slow) for n in range(12, 250))]
)
def test_whatever_is_done_the_record_stays_whole(seed):
    rng = Random(seed)
    options = rng.choice([{}, {"colours": True}, {"system": "fide"}, {"system": "fide", "baku": True}])
    cup = cup_of(rng.randint(4, 11), rounds=3, seed=seed, **options)
    for _ in range(120):
        before, version = picture(cup.record.state), cup.record.version
        try:
            anything(cup, rng)()
        except Refusal:
            assert (picture(cup.record.state), cup.record.version) == (before, version)
    state = cup.record.state
    assert picture(read_record(write_record(cup.record)).state) == picture(state)
    assert all(step.text for step in cup.history())
    for round_ in state.rounds:
        for board in set(round_.seats.values()):
            assert explain(reasons(cup.record, round_, board), cup.record.roster)
    if state.lots:
        again = read_report(write_report(export_report(cup.record)).decode())
        assert list(again.table.after(cup.round).game_points().values()) == list(
            state.crosstable().game_points().values()
        )


def test_undo_after_an_edit_names_the_step_that_can_be_undone():
    cup = play(cup_of(4), "1-0 0-1")
    cup.edit_event(place="Dhaka")
    with pytest.raises(Refusal, match="undo step 4, the action before"):
        cup.undo()


def test_undo_brings_no_twin_back():
    cup = cup_of(4)
    cup.remove("Dev")
    cup.enter("Dev")
    with pytest.raises(Refusal, match="twice"):
        cup.undo(2)
