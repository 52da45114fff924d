from datetime import timedelta

import pytest

from tests.formats.brackets.events import example, knockout, play_out, refused, scored
from tests.formats.groups.events import NOW, act, opened
from tiltyard.core.format import Enter, PostponeDeadlines, RecordResult
from tiltyard.core.players import Player
from tiltyard.core.record import Change, Step, Undo
from tiltyard.core.refusal import Refusal
from tiltyard.core.scored import DetachGame, EditGame
from tiltyard.formats.brackets.rules import facts
from tiltyard.formats.brackets.rules.actions import Cancel, SetDeadline, Start
from tiltyard.formats.brackets.rules.knockout import Knockout
from tiltyard.formats.brackets.rules.tables import Tables


def day(number):
    return NOW + timedelta(number)


def settled(record, number):
    return [type(fact) for step in record.settle(day(number), "the clock") for fact in step.facts]


def test_a_warning_comes_three_days_before_the_cancellation_and_a_new_deadline_reinstates():
    record = example(1, deadline=day(10))
    assert [settled(record, n) for n in (6.9, 7, 9.9, 10, 11)] == [
        [],
        [facts.DeadlineNear],
        [],
        [facts.DeadlineMissed],
        [],
    ]
    assert (record.state.called_off, record.state.fixtures(), len(record.state.games())) == (True, [], 1)
    assert refused(record, RecordResult("U1.2", "E=9 F=5 G=4 H=0"), day(11)).code == "bracket.lapsed"
    assert refused(record, SetDeadline(day(11)), day(11)).code == "deadline.past"
    act(record, SetDeadline(day(20)), day(11))
    assert (record.state.called_off, record.state.next_deadline()) == (False, day(17))
    assert settled(record, 30) == [facts.DeadlineMissed]


def test_the_organisers_cancellation_is_final():
    act(record := knockout(4, deadline=day(10)), Cancel())
    for action in (Undo(), Undo(2), SetDeadline(None), Cancel(), RecordResult("U1.1", "1-0")):
        assert refused(record, action).code == "bracket.cancelled"
    assert (record.state.called_off, settled(record, 30)) == (True, [])
    assert refused(play_out(knockout(2)), Cancel()).code == "bracket.finished"


def test_nothing_starts_after_its_deadline():
    assert refused(opened(Knockout, 4, deadline=day(1)), Start(), day(1)).code == "deadline.past"


def test_a_correction_that_reopens_it_late_suspends_the_deadline():
    record = example(deadline=day(10))
    act(record, EditGame(scored("6", E=5, A=9, F=4)), day(20))
    assert (record.state.settings.deadline, settled(record, 20)) == (day(10), [])
    act(record, DetachGame("6"), day(20))
    assert (record.state.settings.deadline, settled(record, 99), record.state.called_off) == (None, [], False)


def test_an_undo_leaves_no_deadline_in_the_past():
    record = example(deadline=day(10))
    act(record, Undo(), day(20))
    assert (record.state.settings.deadline, settled(record, 20)) == (day(27), [])
    assert settled(record, 27) == [facts.DeadlineMissed]
    act(record, Undo(), day(28))
    assert (record.state.called_off, record.state.settings.deadline) == (False, day(35))


def test_undoing_the_warning_does_not_bring_it_on_again():
    record = example(1, deadline=day(10))
    settled(record, 8)
    act(record, Undo(), day(8))
    assert settled(record, 8) == []
    act(record, Undo(), day(8))
    assert record.state.linked() == {}


def test_an_outage_moves_only_a_deadline_that_has_passed():
    record = knockout(4, deadline=day(10))
    assert act(record, PostponeDeadlines(day(10.5)), day(9.5)).step is None
    act(record, PostponeDeadlines(day(12)), day(11))
    assert (settled(record, 11), record.state.next_deadline()) == ([facts.DeadlineNear], day(12))


def won_but_for_third_place():
    record = knockout(4, third_place=True, deadline=day(10))
    for match in ("U1.1", "U1.2", "final"):
        act(record, RecordResult(match, "1-0"))
    return record


def test_the_deadline_does_not_wait_for_the_third_place_match():
    record = won_but_for_third_place()
    assert (record.state.next_deadline(), settled(record, 30), record.state.winners()) == (None, [], [1])
    assert act(record, PostponeDeadlines(day(31)), day(30)).step is None
    assert {refused(record, action).code for action in (Cancel(), SetDeadline(day(40)))} == {"bracket.won"}
    act(record, RecordResult("third", "-:-"), day(30))
    assert (record.state.finished, record.state.final_places()) == (True, {1: 1, 2: 2, 3: 3, 4: 3})


def test_taking_the_finals_result_away_late_suspends_the_deadline_too():
    act(record := won_but_for_third_place(), RecordResult("final", None), day(20))
    assert (record.state.settings.deadline, settled(record, 99), record.state.winners()) == (None, [], [])


def test_a_record_that_was_cancelled_for_its_third_place_match_stays_so_until_it_is_reinstated():
    record = won_but_for_third_place()
    record.commit(Change(Step(record.version + 1, day(10), "the clock", (facts.DeadlineMissed(day(10)),))))
    assert (record.state.called_off, record.state.winners(), record.state.final_places()) == (True, [], {})
    act(record, SetDeadline(None), day(11))
    assert record.state.winners() == [1]


@pytest.mark.parametrize(("kind", "players"), [(Knockout, 4), (Tables, 0)])
def test_no_tournament_is_set_up_with_a_deadline_that_has_passed(kind, players):
    with pytest.raises(Refusal, match=r"deadline\.past"):
        opened(kind, players, deadline=NOW)
    late = opened(kind, players, deadline=day(1))
    assert act(late, Enter((Player("Late"),)), day(2)).step  # the organiser can still move the deadline
