"""A link is accepted, a playing organiser's result is appealed, and the link is declined, in Chromium."""

import pytest

from tests.site.test_journeys import creates, post_office, site, visitor  # noqa: F401


@pytest.mark.slow
def test_a_member_keeps_the_last_word_on_her_rating(visitor, post_office):  # noqa: F811
    admin = visitor("Admin").sets_up()
    olga, anna = (visitor(name).signs_up(post_office) for name in ("Olga", "Anna"))
    home = creates(olga, "Olga 1600\nAnna 1500").page.url
    olga.tap("Ask them").sees("with no answer yet: Anna")
    anna.open("/waiting/").tap("Are you Anna? Accept or decline the link")
    anna.tap("Yes, that is me").sees("You are in.")

    olga.tap("Pair round 1").sees("0 of 1 result")
    olga.page.locator("[name=entry]").nth(1).click()
    anna.tap("Round 1: Olga and Anna drew. Is that wrong?").fill(comment="She resigned.")
    anna.tap("Appeal").sees("not rated until this is decided by Admin")
    admin.open("/waiting/").tap("1 disputed result to decide").sees("She resigned.")
    admin.tap("Anna beat Olga").sees("No report is waiting")
    anna.open("/ratings/").sees("1816")

    anna.open(f"{home}about/").tap("Decline the link to my account")
    anna.tap("That is not me").sees("You have declined the link to Anna")
    assert "1816" not in anna.open("/ratings/").page.inner_text("main")
