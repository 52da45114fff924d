"""The pyramid in a real browser, run by its warden alone."""

import pytest

import tiltyard
from tests.events import NAMES
from tests.widths import too_wide


@pytest.mark.slow
def test_from_the_clubs_order_to_a_promotion_in_a_real_time_zone(organiser, tmp_path):
    organiser.tap("Pyramid").fill(zone="kathmandu").start(NAMES[:6])
    organiser.tap(NAMES[4], ".pyramid").tap("Carla", ".targets").tap("Carla has accepted already").tap(
        "Challenge"
    )
    organiser.tap("Carla", ".sets").tap("1:0", "#game-1").tap("½:½", "#game-2")
    assert "goes up from rank 5 to rank 3" in organiser.message()
    assert too_wide(organiser.page) == []
    saved = tiltyard.load(organiser.record(tmp_path))
    assert (saved.standings()[2].name, str(saved.record.state.settings.zone)) == (NAMES[4], "Asia/Kathmandu")
