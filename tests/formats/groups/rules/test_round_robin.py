import pytest

from tests.formats.groups.events import act, key_of, opened, play_out, round_robin, upsets
from tiltyard.core.format import Leave, RecordResult
from tiltyard.core.record import Undo
from tiltyard.core.refusal import Refusal
from tiltyard.formats.groups.rules.actions import ChangeSettings
from tiltyard.formats.groups.rules.round_robin import RoundRobin


def waiting(record):
    return [fixture.id for fixture in record.state.fixtures()]


def enter(record, *games, result="1-0"):
    for game in games:
        act(record, RecordResult(game, result))


def test_a_round_begins_when_the_last_has_ended_and_then_stays_begun():
    record = round_robin(4)
    enter(record, "1.1", "1.2")
    assert waiting(record) == ["2.1", "2.2"]
    enter(record, "1.1", result=None)
    assert waiting(record) == ["1.1", "2.1", "2.2"]


def test_a_game_can_be_played_ahead():
    record = round_robin(4)
    enter(record, "2.1", "2.2")
    assert [game.fixture.id for game in record.state.games()] == ["1.1", "1.2", "2.1", "2.2"]
    enter(record, "1.1", "1.2")
    assert waiting(record) == ["3.1", "3.2"]


def test_an_adjourned_game_holds_up_only_the_end():
    record = round_robin(3)
    enter(record, "1.1", result="adjourned")
    enter(record, "2.1", "3.1")
    assert (waiting(record), record.state.finished) == (["1.1"], False)


def test_undoing_a_rounds_last_result_takes_the_next_round_back():
    record = round_robin(4)
    enter(record, "1.1", "1.2", "2.1")
    with pytest.raises(Refusal, match=r"undo\.built_on"):
        act(record, Undo(4))
    act(record, Undo())
    act(record, Undo())
    assert waiting(record) == ["1.2"]


def test_direct_encounter_comes_first_and_a_rest_brings_nothing():
    record = play_out(round_robin(5), upsets((1, 2, "0-1"), (2, 5, "0-1")))
    rows = record.state.standings()
    assert [(row.player, row.points, row.decided_by) for row in rows[:3]] == [
        (2, 3, "DE"),
        (1, 3, "DE"),
        (3, 2, None),
    ]
    assert (rows[0].tiebreaks["SB"], rows[0].tiebreaks["KS"]) == (6, 2)


def test_players_whom_nothing_separates_share_the_win():
    assert play_out(round_robin(3, cycles=2), lambda a, b: "=").state.winners() == [1, 2, 3]


def test_two_who_withdraw_both_lose_their_coming_game():
    record = round_robin(4)
    act(record, Leave(1))
    act(record, Leave(2))
    results = {game.fixture.key: game.result for game in record.state.games()}
    assert (results[key_of(record, 1, 2)], results[key_of(record, 1, 4)]) == ("-:-", "-:+")
    assert waiting(record) == ["2.1"]


@pytest.mark.parametrize(
    ("action", "code"),
    [
        (lambda s: RecordResult("1", "1-0"), "game.unreadable"),
        (lambda s: RecordResult("1.3", "1-0"), "board.unknown"),
        (lambda s: RecordResult("9.1", "1-0"), "round.not_paired"),
        (lambda s: RecordResult("1.1/4-1", "1-0"), "board.stale"),
        (lambda s: ChangeSettings(s._replace(cycles=2)), "settings.fixed"),
        (lambda s: ChangeSettings(s._replace(tiebreaks=("BH",))), "tiebreak.round_robin"),
    ],
)
def test_refusals(action, code):
    record = round_robin(4)
    with pytest.raises(Refusal, match=code):
        act(record, action(record.state.settings))


def test_the_field_is_limited_by_the_rounds_a_record_holds():
    assert round_robin(64, cycles=4).state.planned_rounds == 252
    with pytest.raises(Refusal, match=r"players\.limit"):
        opened(RoundRobin, 65, cycles=4)
