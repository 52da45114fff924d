"""What a site does on finding that it was off."""

from datetime import timedelta

import pytest
from django.utils import timezone

from tests.site.upkeep.test_check import offered
from tiltyard.site.models import Account, OnlineGame, Step
from tiltyard.site.tournaments import live
from tiltyard.site.upkeep.checking import disagreements
from tiltyard.site.upkeep.outage import last_seen, make_up_for_outage, note_alive
from tiltyard.site.upkeep.tick import tick, tick_from_outside

DAY = timedelta(days=1)


@pytest.fixture
def clock(time_machine):
    time_machine.move_to(timezone.now().replace(microsecond=0), tick=False)
    return time_machine


@pytest.fixture
def game(clock, anna, ben):
    """The site was last seen half an hour before Anna's time runs out."""
    board = offered(anna, ben)
    clock.move_to(board.row.deadline - timedelta(minutes=30), tick=False)
    tick()
    note_alive()
    anna.mail()
    return board


@pytest.mark.parametrize(("off", "state"), [(7 * DAY, "playing"), (timedelta(minutes=59), "time")])
def test_an_outage_of_over_an_hour_costs_nobody_a_game(game, clock, anna, olga, off, state):
    later = offered(anna, olga)
    OnlineGame.objects.filter(pk=later.id).update(
        first_left=30 * DAY, deadline=timezone.now() + 30 * DAY, warn_at=None
    )
    clock.shift(off)
    moved = make_up_for_outage(timezone.now())
    tick()
    assert (game.row.state, moved, later.row.first_left) == (state, state == "playing", 30 * DAY)
    if moved:
        assert game.row.deadline == timezone.now() + DAY
        assert anna.mail()[-1] == "The site was off, so a deadline against Ben has moved"


def test_neither_a_sign_of_life_nor_cron_hides_an_outage(game, clock):
    for gap in (timedelta(minutes=40), 7 * DAY):
        clock.shift(gap)
        assert (tick_from_outside(), game.row.state) == ((None, 0), "playing")
    note_alive()
    assert (make_up_for_outage(timezone.now()), last_seen()) == (1, timezone.now())


def test_cron_settles_what_fell_while_the_site_was_served(game, clock):
    clock.shift(timedelta(minutes=29, seconds=50))
    note_alive()
    clock.shift(timedelta(seconds=20))
    assert tick_from_outside() == (0, 0)
    note_alive()
    assert (tick_from_outside(), game.row.state) == ((1, 0), "time")


def test_a_cup_starts_late_and_an_unreadable_record_holds_up_no_other(game, clock, olga, caplog):
    start = (timezone.now() + DAY).isoformat()
    cup = {
        "format": "cup",
        "name": "Cup",
        "settings": {"start": start},
        "players": [{"name": name} for name in "UVWXYZ"],
    }
    broken, sound = (olga.api("/tournaments", cup).json()["id"] for _ in range(2))
    Step.objects.filter(tournament=broken).update(line="{")
    live.forget_all()
    clock.shift(7 * DAY)
    make_up_for_outage(timezone.now())
    assert (tick(), olga.api(f"/tournaments/{sound}").json()["phase"]) == ((1, 0), "running")
    assert f"tournament {broken} could not be moved" in caplog.text
    assert [line.split(":")[0] for line in disagreements()] == [f"Tournament {broken}"]


def test_an_unreadable_ladder_leaves_its_members_their_home_page(duel, olga, anna, caplog):
    ladder = olga.creates("Ladder", kind="pyramid", players="Anna\nWalter")
    olga.named().does(ladder, "link_namesakes")
    Step.objects.filter(tournament=ladder.id).update(line="{")
    live.forget_all()
    Account.objects.update(seen_at=timezone.now() - DAY)  # so the ladder is to be told of her visit
    assert "play Ben" in anna.sees("/")
    assert f"Tournament {ladder.id} could not be asked" in caplog.text
