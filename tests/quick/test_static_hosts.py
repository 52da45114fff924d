"""The page on a host that redirects de.html to de, as Cloudflare Pages does."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import Error

from tests.browsing import PHONE, Organiser, running
from tests.site.serving import until
from tiltyard.quick.publishing import publish
from tiltyard.words.translation import _, speaking


class WithoutEndings(SimpleHTTPRequestHandler):
    def send_head(self):
        if self.path.endswith(".html"):
            self.send_response(308)
            self.send_header("Location", self.path.removesuffix(".html").removesuffix("index"))
            return self.end_headers()
        if Path(self.translate_path(f"{self.path}.html")).exists():
            self.path += ".html"
        return super().send_head()

    def log_message(self, *arguments):
        pass


@pytest.mark.slow
def test_a_browser_that_cached_a_redirect_recovers_and_then_opens_the_page_offline(browser, files, tmp_path):
    def opens(address):
        try:
            user.page.goto(address)
        except Error:
            return False
        return True

    # The service worker of 0.1.0 kept each response as it came.
    faulty = files["offline.js"].replace(b"response.redirected", b"false")
    publish(files | {"offline.js": faulty}, tmp_path)
    with speaking("de"):
        start = _("Start")
    with browser.new_context(viewport=PHONE, locale="de") as device:
        user = Organiser(device.new_page())
        with running(
            ThreadingHTTPServer(("127.0.0.1", 0), partial(WithoutEndings, directory=tmp_path))
        ) as root:
            user.open(f"{root}de.html").fill(players="Anna\nBen\nCarla\nDev").tap(start).result(2, "1:0")
            user.page.locator("#offline").wait_for()
            assert not opens(f"{root}de.html")
            publish(files, tmp_path)
            until(lambda: user.page.wait_for_timeout(3000) or opens(f"{root}de.html"))
            assert user.settled().results() == ["", "1:0"]
        device.new_cdp_session(user.page).send("Network.clearBrowserCache")
        for name in ("de", ""):
            user.page.goto(root + name, wait_until="commit")
            user.page.locator("html[lang=de] #board-2").wait_for()
            assert user.results() == ["", "1:0"]
