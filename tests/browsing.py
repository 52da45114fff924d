"""A real Chromium, and the quick page as its user sees it."""

import os
import re
import shutil
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

from tiltyard.quick.server import page_server

FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"]
PHONE = {"width": 360, "height": 740}
PATIENCE_MILLISECONDS = 90_000


def chromium():
    """Options for Playwright's launch, or None if there is no browser."""
    names = (os.environ.get("TILTYARD_CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    return path and {"executable_path": path, "args": FLAGS}


def thrifty_chromium(launcher):
    """The same, without work that no test needs. A measurement of speed must not use it."""
    # Only the last --disable-features counts, so ours has to repeat Playwright's.
    with launcher.launch(**chromium()) as plain:
        command = plain.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
    features = re.findall(r"--disable-features=(\S+)", command)
    # Each new context would load the address bar's popups, which takes a second.
    features += [
        "WebUIOmniboxPopup",
        "WebUIOmniboxAimPopup",
        "WebUIOmniboxFullPopup",
        "PreloadTopChromeWebUI",
    ]
    # Optimising Pyodide takes longer than it saves in the few seconds of a test.
    wasm = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"
    return chromium() | {"args": [*FLAGS, f"--disable-features={','.join(features)}", wasm]}


@contextmanager
def running(server):
    Thread(target=server.serve_forever, daemon=True).start()
    try:
        yield f"http://localhost:{server.server_port}/"
    finally:
        server.shutdown()
        server.server_close()


def serving(files):
    return running(page_server(files, "127.0.0.1", 0))


def open_tab(page, name):
    """By the row's menu, if the row has no room for it."""
    page.locator(".tabs").wait_for()
    page.wait_for_load_state()  # the stylesheets decide which tabs show
    tab = page.locator(".tabs").get_by_role("link", name=re.compile(rf"^{name}( \d+)?$"))
    if not tab.count():
        page.click(".tabs summary")
    tab.click()


class Organiser:
    def __init__(self, page):
        self.page = page
        self.errors = []
        page.set_default_timeout(PATIENCE_MILLISECONDS)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        page.on("dialog", lambda dialog: dialog.accept())

    def open(self, address):
        self.page.goto(address)
        return self.settled()

    def settled(self):
        self.page.evaluate(
            "new Promise(done => setTimeout(done))"
        )  # a link's hashchange comes after its click
        self.page.wait_for_selector('main[aria-busy="false"]', state="attached")
        return self

    def tap(self, text, within="body"):
        self.page.locator(within).get_by_text(text, exact=True).filter(visible=True).first.click()
        return self.settled()

    def go(self, tab):
        open_tab(self.page, tab)
        return self.settled()

    def round(self, name):
        """From the menu that a phone has for the rounds."""
        self.page.click(".rounds summary")
        return self.tap(name, ".rounds.menu")

    def fill(self, **fields):
        for name, value in fields.items():
            self.page.locator(f"[name={name}]").filter(visible=True).fill(str(value))
        return self.settled()

    def start(self, players, **fields):
        return self.fill(players="\n".join(players), **fields).tap("Start")

    def result(self, board, result):
        return self.tap(result, f"#board-{board}")

    def texts(self, selector):
        return [" ".join(text.split()) for text in self.page.locator(selector).all_inner_texts()]

    def boards(self):
        names = self.page.locator("[data-board] bdi").all_text_contents()
        return [list(pair) for pair in zip(names[::2], names[1::2], strict=True)]

    def results(self):
        script = (
            "boards => boards.map(board => board.querySelector('[aria-pressed=true]')?.textContent ?? '')"
        )
        return self.page.locator("[data-board]").evaluate_all(script)

    def message(self):
        return " ".join(self.texts("#messages p"))

    def download(self, text, folder):
        with self.page.expect_download() as arriving:
            self.tap(text)
        path = Path(folder, arriving.value.suggested_filename)
        arriving.value.save_as(path)
        return path

    def record(self, folder):
        return self.go("Settings").download("Save the tournament's file", folder)
