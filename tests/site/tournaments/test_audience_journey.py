"""A tournament for those with its link, in Chromium."""

import pytest

from tests.site.test_journeys import creates, post_office, site, visitor  # noqa: F401


@pytest.mark.slow
def test_a_spectator_follows_by_the_link_until_it_is_replaced(visitor):  # noqa: F811
    olga, spectator = visitor("Olga").sets_up(), visitor()
    home = creates(olga, "Walter 1500\nXenia 1400").page.url
    spectator.open(home).sees("2 players")
    olga.go("Settings").tap("Change who can see it").page.select_option("[name=audience]", "link")
    olga.tap("Save", "#audience").sees("Only those with this link can watch")
    spectator.sees("There is no such tournament")

    link = olga.page.locator(".share-link .address").text_content()
    spectator.open(link).sees("2 players").open("/").tap("Club night").sees("2 players")
    olga.page.reload()
    olga.tap("Change who can see it").tap("Replace the link").sees("has a new link", "#messages")
    spectator.sees("There is no such tournament")
