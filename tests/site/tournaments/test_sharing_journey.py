"""Sharing a tournament, and embedding it in a website on another port, in Chromium."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.browsing import running
from tests.looks.axe import findings
from tests.site.test_journeys import creates, post_office, site, visitor  # noqa: F401

SHARE_SHEET = "navigator.share = async (sent) => { window.sent = sent }"


def copies(person, button):
    person.tap(button).sees("Copied.", "#messages")
    person.page.evaluate("document.getElementById('messages').replaceChildren()")
    return person.page.evaluate("navigator.clipboard.readText()")


@pytest.mark.slow
def test_a_clubs_website_follows_a_tournament_until_it_is_closed(visitor, tmp_path_factory):  # noqa: F811
    olga, reader = visitor("Olga", permissions=["clipboard-read", "clipboard-write"]).sets_up(), visitor()
    olga.page.add_init_script(SHARE_SHEET)
    home = creates(olga, "Walter 1500\nXenia 1400").page.url
    assert copies(olga.tap("Share"), "Copy the link") == home
    assert olga.tap("Share").tap("Send").page.evaluate("sent") == {"title": "Club night", "url": home}
    assert findings(olga.tap("Share").page) == []
    snippet = copies(olga.tap("Embed in a website"), "Copy the code")
    assert findings(olga.page) == []

    folder = tmp_path_factory.mktemp("website")
    (folder / "index.html").write_text(snippet, "utf-8")
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with running(ThreadingHTTPServer(("127.0.0.1", 0), handler)) as website:
        embed = reader.open(website).page.frame_locator("iframe")
        expect(embed.locator("main")).to_contain_text("The pairings will appear here")
        olga.go("Rounds").tap("Pair round 1")
        with reader.page.expect_popup() as opened:
            embed.get_by_text("Walter").first.click()
        expect(opened.value).to_have_url(f"{home}player/?player=1")
        opened.value.close()

        olga.go("Settings").tap("Change who can see it").page.select_option("[name=audience]", "members")
        olga.tap("Save", "#audience")
        expect(embed.locator("main")).to_contain_text("There is no such tournament")
    assert (reader.errors, reader.page.context.cookies()) == ([], [])
