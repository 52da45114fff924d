"""Looking at a round before publishing it, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.looks.axe import findings
from tests.site.test_journeys import creates, post_office, site, visitor  # noqa: F401

PLAYERS = "Anna 1900\nBoris 1800\nClara 1700\nDavid 1600\nEva 1500"


@pytest.mark.slow
def test_a_round_is_drafted_changed_by_hand_and_published(visitor):  # noqa: F811
    olga, spectator = visitor("Olga").sets_up(), visitor()
    home = creates(olga, PLAYERS, rounds=3).page.url
    spectator.open(f"{home}round/").sees("The pairings will appear here")

    olga.tap("Draft first").sees("Draft of round 1").tap("Anna").sees("Swap places with")
    olga.page.get_by_label("Pair with").select_option("2")
    olga.tap("Pair them").sees("2 are not paired").tap("Clara", ".boards").tap("Give the bye")
    olga.sees("2 are not paired").tap("Pair the rest").sees("Not yet published")
    assert findings(olga.page) == []
    drafted = olga.page.locator(".boards bdi").all_text_contents()
    assert drafted == ["Anna", "Boris", "David", "Eva", "Clara"]
    spectator.open(f"{home}round/").sees("The pairings will appear here")
    olga.tap("Publish round 1").sees("0 of 2 results in")
    expect(spectator.page.locator(".boards bdi")).to_have_text(drafted)

    # A rematch is named, and a corrected result makes the draft stale.
    olga.tap("1:0", "#board-1").sees("1 of 2").tap("1:0", "#board-2").sees("All results are in")
    olga.tap("Draft first").sees("Draft of round 2").tap("Anna", ".boards").sees("Swap places with")
    olga.page.get_by_label("Pair with").select_option("2")
    olga.tap("Pair them").sees("Anna and Boris already met in round 1.").tap("Pair the rest")
    olga.sees("1 warning above").go("Rounds").tap("0:1", "#board-2").sees("Round 2 has a draft")
    expect(olga.page.locator("#messages")).to_contain_text("Undo")
    olga.tap("Open the draft").sees("have changed since the draft was paired").tap("Pair again")
    olga.sees("1 warning above").tap("Discard the draft").sees("Pair round 2")
    spectator.go("History").sees("Set by hand: Anna – Boris. Clara was given the bye by hand.")
    expect(spectator.page.locator("main")).not_to_contain_text("Round 2")
