from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tiltyard.core.clocks import DAY, Clocks, Control, check_control
from tiltyard.core.refusal import Refusal

NOON = datetime(2027, 3, 27, 12, tzinfo=UTC)
HOUR = timedelta(hours=1)


def test_fischer_in_days():
    clocks = Clocks.start(Control(), NOON)
    assert (clocks.left, clocks.deadline) == ((4 * DAY, 3 * DAY), NOON + 4 * DAY)
    moved = clocks.after_move(Control(), NOON + 6 * HOUR)
    assert (moved.left, moved.deadline) == ((4 * DAY + 18 * HOUR, 3 * DAY), NOON + 6 * HOUR + 3 * DAY)
    assert Clocks((6 * DAY + 20 * HOUR, DAY), 0, NOON).after_move(Control(), NOON).left[0] == 7 * DAY


def test_days_for_each_move_start_afresh():
    control = Control.per_move()
    clocks = Clocks.start(control, NOON).after_move(control, NOON + 6 * DAY)
    assert (clocks.left, clocks.deadline) == ((7 * DAY, 7 * DAY), NOON + 13 * DAY)


def test_the_flag_falls_at_its_instant_and_is_announced_a_day_before():
    clocks = Clocks.start(Control(), NOON)
    assert [clocks.has_fallen(NOON + 4 * DAY - gap) for gap in (timedelta(microseconds=1), timedelta())] == [
        False,
        True,
    ]
    assert (clocks.warning(NOON), Clocks.start(Control.per_move(1), NOON).warning(NOON)) == (
        NOON + 3 * DAY,
        None,
    )


def test_an_arbiters_gift_outlasts_the_most():
    clocks = Clocks.start(Control(), NOON).with_more((0, 1), 10)
    assert clocks.after_move(Control(), NOON + DAY).left == (13 * DAY, 13 * DAY)


def test_a_stopped_clock_goes_on_with_a_day_at_least():
    clocks, later = Clocks.start(Control(), NOON), NOON + 30 * DAY
    assert [clocks.at(NOON + gone * DAY).resumed(later).deadline - later for gone in (1, 9)] == [3 * DAY, DAY]


@pytest.mark.parametrize(
    "control", [Control(days=0), Control(days=8), Control(most=366), Control.per_move(366)]
)
def test_a_control_that_makes_no_sense_is_refused(control):
    with pytest.raises(Refusal):
        check_control(control)


@given(st.lists(st.floats(0, 0.999), max_size=60))
def test_whoever_moves_in_time_has_between_one_day_and_seven(shares):
    clocks = Clocks.start(Control(), NOON)
    for share in shares:
        clocks = clocks.after_move(Control(), clocks.since + share * clocks.left[clocks.running])
        assert all(DAY < left <= 7 * DAY for left in clocks.left)
