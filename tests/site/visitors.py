"""People at a running site, each in a browser session of their own."""

from playwright.sync_api import Error, expect

from tests.browsing import PATIENCE_MILLISECONDS, PHONE, open_tab
from tests.site.club import PASSWORD
from tests.site.serving import link_in, until
from tests.widths import too_wide

expect.set_options(timeout=PATIENCE_MILLISECONDS / 3)

# What a browser says of every refusal, and of every page on plain HTTP.
_NO_FAULTS = ("Failed to load resource", "Cross-Origin-Opener-Policy header has been ignored")

# `site.js` imports the scripts of a tournament's page, and they may arrive after the page has loaded.
_IS_READY = """async () => {
  if (document.readyState !== "complete") return false;
  const fetched = name => performance.getEntriesByType("resource").find(one => one.name.endsWith(name));
  if (!fetched("/site.js")?.responseStatus || !document.querySelector("main[data-stamp]")) return true;
  const late = ["/acting.js", "/previews.js", ...(document.getElementById("alert") ? ["/alerts.js"] : [])]
    .map(fetched);
  return late.every(Boolean) && Boolean(await Promise.allSettled(late.map(one => import(one.name))));
}"""


class Visitor:
    def __init__(self, browser, site, name=None, **options):
        self.site, self.name, self.email = site, name, f"{name}@private.example".lower()
        self.page = browser.new_context(**{"viewport": PHONE} | options).new_page()
        self.page.set_default_timeout(PATIENCE_MILLISECONDS / 3)
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._heard)
        self.page.on("dialog", lambda dialog: dialog.accept())

    def _heard(self, said):
        if said.type == "error" and not any(usual in said.text for usual in _NO_FAULTS):
            self.errors.append(said.text)

    def ready(self):
        """Wait until the page has its styles and its scripts."""

        def is_ready():
            try:
                return self.page.evaluate(_IS_READY)
            except Error:  # another page may be taking its place
                assert not self.page.is_closed()
                return False

        until(is_ready)
        return self

    def open(self, path):
        self.page.goto(path if "://" in path else self.site.address + path)
        return self.ready()

    def tap(self, text, within="body"):
        target = self.ready().page.locator(within).get_by_text(text, exact=True).filter(visible=True).last
        target.wait_for()
        self.ready()  # the target may be on a page that was still to come
        target.click()
        return self

    def go(self, tab):
        open_tab(self.ready().page, tab)
        return self.ready()

    def reports(self, words, within="main"):
        """From the line with their own game."""
        self.page.locator(within).locator(".slim > summary").first.click()
        return self.tap(words, within)

    def fill(self, **fields):
        for name, value in fields.items():
            self.page.locator(f"[name={name}]").filter(visible=True).fill(str(value))
        return self

    def sees(self, text, within="main"):
        expect(self.page.locator(within)).to_contain_text(text)
        wide = too_wide(self.ready().page)
        assert not wide, wide
        assert not self.errors, self.errors
        return self

    def link_for(self, kind):
        """From the staff's screen of links."""
        return self.page.locator(f"[data-kind={kind}] [data-copy-text]").get_attribute("data-copy-text")

    def sets_up(self):
        self.open(self.site.setup_link).fill(name=self.name, email=self.email, password=PASSWORD)
        return self.tap("Create my account").sees("Administration")

    def signs_up(self, post_office):
        self.open("/account/signup/").fill(name=self.name, email=self.email, password1=PASSWORD)
        self.tap("Sign up", "main").sees("Look in your mail")
        self.open(link_in(post_office.awaits(self.email, "Confirm your address"))).tap("Confirm")
        return self.sees(self.name, ".masthead")

    def picks(self, move):
        """On a Bao board, from its full form."""
        self.page.emulate_media(reduced_motion="reduce")
        self.ready().page.click(f'[data-hole="{move[:2]}"]')
        if not self.page.input_value("[name=move]"):
            self.page.click(f'[data-from="{move[:2]}"][data-way="{move[2]}"]')
        expect(self.page.locator("[name=move]")).to_have_value(move)
        return self

    def logs_in(self, email, password):
        self.open("/account/login/").fill(login=email, password=password).tap("Log in", "main")
        return self.sees("What waits for me")
