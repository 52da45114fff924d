"""Open pages in a real browser, on a real server."""

from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.faults.rig import result
from tests.site.visitors import Visitor

pytestmark = pytest.mark.slow

HIDE = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_pages_follow_in_many_tabs_while_typing_after_a_sleep_and_after_a_restart(rigs, browser):
    rig = rigs()
    (organiser,) = rig.members(1)
    server = rig.server().ready()
    path, boards = server.swiss(organiser, 12)
    site = SimpleNamespace(address=f"http://localhost:{server.port}")
    olga = Visitor(browser, site, viewport={"width": 1280, "height": 800})
    with olga.page.context as context:
        context.add_cookies([{"name": "sessionid", "value": organiser.session, "url": site.address}])
        page, asked = olga.open("/t/1/round/").page, []
        page.on("request", lambda request: asked.append(request.url))
        page.fill("#jump", "5")
        server.does(organiser, f"{path}/actions", result(boards[0]))
        olga.sees("1 of 6")
        expect(page.locator("#jump")).to_be_focused()
        expect(page.locator("#jump")).to_have_value("5")
        asked.clear()
        server.does(organiser, f"{path}/actions", result(boards[1]))
        olga.sees("2 of 6")
        assert asked == []

        # More pages than a browser has connections: all load, all follow, and a form still gets through.
        tabs = [context.new_page() for _ in range(6)]
        for tab, address in zip(tabs, ["/t/1/projector/", *["/embed/1/round/"] * 5], strict=True):
            tab.goto(site.address + address)
        olga.tap("0:1", "#board-3").sees("3 of 6")
        for tab in tabs:
            expect(tab.locator("main")).to_contain_text("0–1")
            tab.close()

        page.evaluate(HIDE, True)
        server.does(organiser, f"{path}/actions", result(boards[3]))
        page.evaluate(HIDE, False)
        olga.sees("4 of 6")

        server.kill()
        expect(page.locator("#offline")).to_be_visible()
        server.start().ready().does(organiser, f"{path}/actions", result(boards[4]))
        olga.sees("5 of 6")
        expect(page.locator("#offline")).to_be_hidden()
        olga.tap("1:0", "#board-6").sees("All results are in")
