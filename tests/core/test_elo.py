import pytest
from hypothesis import given
from hypothesis import strategies as st

from tiltyard.core.elo import Formula, after_game, expected


def test_a_lead_of_d_is_ten_to_one():
    assert expected([2200, 1800], 400) == pytest.approx([10 / 11, 1 / 11])
    assert after_game([1800, 1800], [1, 0], Formula()) == [1816, 1784]
    assert after_game([2000, 1800], [0.5, 0.5], Formula(22, 200)) == pytest.approx([1991, 1809])


@given(st.lists(st.floats(-1e6, 1e6), min_size=2, max_size=6), st.integers(50, 5000))
def test_a_game_gives_out_one_point_however_far_apart_the_players_are(ratings, d):
    assert sum(expected(ratings, d)) == pytest.approx(1)
