"""Nothing is lost: not to a closed tab, a second tab, full storage, a lost network or a new version."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

import tiltyard
from tests.browsing import FLAGS, Organiser, chromium, running, serving
from tests.events import NAMES
from tests.metering import FIRST_ROUND_BYTES, Line, serving_over
from tiltyard.quick import bundle
from tiltyard.quick.publishing import publish

EIGHT = [f"{name} {2000 - place}" for place, name in enumerate(NAMES[:8])]
TAP = "([board, n]) => document.querySelectorAll(`#board-${board} button`)[n].click()"
HOLD_PYTHON = "window.Worker = class { postMessage() {} }"


@pytest.mark.slow
def test_tomorrow_with_the_server_stopped_and_the_browser_restarted(launcher, files, tmp_path):
    with (
        serving(files) as address,
        launcher.launch_persistent_context(tmp_path / "profile", **chromium()) as device,
    ):
        user = Organiser(device.new_page()).open(address).start(EIGHT).result(1, "1:0")
        user.page.locator("#offline").wait_for()
        problems = device.new_cdp_session(user.page).send("Page.getInstallabilityErrors")
        assert problems == {"installabilityErrors": []}
    with launcher.launch_persistent_context(tmp_path / "profile", **chromium()) as device:
        user = Organiser(device.new_page())
        device.new_cdp_session(user.page).send("Network.clearBrowserCache")
        assert user.open(address).results() == ["1:0", "", "", ""]
        for board in (2, 3, 4):
            user.result(board, "0:1")
        assert (
            user.tap("Pair round 2").tap("Share").download("Excel", tmp_path).read_bytes().startswith(b"PK")
        )
        assert user.errors == []


@pytest.mark.slow
def test_round_one_within_the_first_download_and_a_tab_closed_straight_after_a_tap(device, files):
    line = Line(allowance=FIRST_ROUND_BYTES)
    with serving_over(line, files) as address:
        user = Organiser(device.new_page())
        user.page.goto(address)
        user.page.fill("[name=players]", "\n".join(EIGHT))
        user.page.get_by_text("Start", exact=True).click()
        user.page.locator("#board-4, #broken, #incomplete").filter(visible=True).first.wait_for()
        assert len(user.boards()) == 4, f"round 1 needs more than {FIRST_ROUND_BYTES:,} bytes"
        line.allowance = None
        user.page.evaluate(TAP, [2, 2])
        user.page.close()
        assert Organiser(device.new_page()).open(address).results() == ["", "0:1", "", ""]


@pytest.mark.slow
def test_the_saved_screen_takes_taps_without_python_and_they_are_kept(organiser, device, address, tmp_path):
    organiser.start(EIGHT).result(1, "1:0").go("Rounds").page.close()
    for board in (2, 3):
        early = Organiser(device.new_page())
        early.page.add_init_script(HOLD_PYTHON)
        early.page.goto(address)
        early.page.locator(f"#board-{board}").get_by_text("½:½").click()
        assert early.results() == ["1:0", "½:½", "½:½" * (board == 3), ""]
        early.page.close()
    user = Organiser(device.new_page()).open(address)
    assert [game.board for game in tiltyard.load(user.record(tmp_path)).fixtures()] == [4]


@pytest.mark.slow
def test_a_list_typed_and_started_without_python_is_kept(device, address):
    early = device.new_page()
    early.add_init_script(HOLD_PYTHON)
    early.goto(address)
    early.fill("[name=players]", "\n".join(EIGHT))
    for _ in range(2):
        early.reload()
        early.get_by_text("Start", exact=True).click()
    early.close()
    user = Organiser(device.new_page()).open(address)
    assert (len(user.boards()), len(user.tap("Tournaments").texts(".people li"))) == (4, 1)


@pytest.mark.slow
def test_two_tabs_on_one_tournament(organiser, device, address, tmp_path):
    first = organiser.start([f"Player {number}x" for number in range(40)])
    second = Organiser(device.new_page()).open(address)
    burst = (
        "side => { for (let n = 1 + side; n <= 20; n += 2) setTimeout(() => (TAP)([n, 2 * side]), 20 * n) }"
    )
    for side, tab in enumerate((first, second)):
        tab.page.evaluate(burst.replace("TAP", TAP), side)
    for tab in (first, second):
        tab.page.get_by_text("All results are in").wait_for()
        assert tab.results() == ["1:0", "0:1"] * 10
    for tab in (first, second):
        tab.page.evaluate("document.querySelector('#next .primary').click()")
    second.settled()
    saved = tiltyard.load(first.settled().record(tmp_path))
    assert (saved.round, len(saved.history())) == (2, 23)


@pytest.mark.slow
def test_full_storage_is_reported_and_the_file_offered(device, address, tmp_path):
    user = Organiser(device.new_page())
    chrome, origin = device.new_cdp_session(user.page), {"origin": address.rstrip("/")}
    chrome.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    user.open(address).start(EIGHT)
    user.result(1, "1:0").result(2, "0:1")
    assert "storage is full" in user.texts("#unsaved:visible")[0]
    assert len(tiltyard.load(user.download("Save the file", tmp_path)).fixtures()) == 2
    chrome.send("Storage.overrideQuotaForOrigin", origin)
    user.page.reload()
    assert (user.settled().results(), user.texts("#unsaved:visible")) == (["1:0", "0:1", "", ""], [])


@pytest.mark.slow
def test_refused_storage_still_runs_the_tournament(device, address, tmp_path):
    refuse = "{ get() { throw new DOMException('denied', 'SecurityError') } }"
    device.add_init_script(
        f"for (const name of ['indexedDB', 'localStorage']) Object.defineProperty(window, name, {refuse})"
    )
    user = Organiser(device.new_page()).open(address).start(EIGHT[:2]).result(1, "0:1")
    assert user.tap("See the winner").texts(".verdict") == ["Ben wins"]
    assert tiltyard.load(user.download("Save the file", tmp_path)).winners() == ["Ben"]


@pytest.mark.slow
def test_what_the_first_release_stored_still_opens(device, address):
    """Never change this layout: it stands for what is in users' browsers."""
    record = (Path(__file__).parents[1] / "files" / "record" / "version_1.json").read_text("utf-8")
    summary = {
        "name": "Every fact",
        "file": "a.json",
        "players": 9,
        "round": 3,
        "rounds": 3,
        "finished": False,
    }
    stored = {
        "id": "abc",
        "stamp": "s",
        "record": record,
        "summary": summary,
        "done": [],
        "changed": "2026-03-29T09:00:00Z",
    }
    waiting = (
        '{"id":"abc","action":"result","fields":{"entry":"3.2 0:1"},"key":"k","at":1774774800000,"seed":1}'
    )
    page = device.new_page()
    page.goto(f"{address}manifest.json")
    page.evaluate(
        """([stored, waiting]) => new Promise(done => {
            localStorage.setItem("tiltyard:todo:k", waiting);
            const request = indexedDB.open("tiltyard", 1);
            request.onupgradeneeded = () => {
                request.result.createObjectStore("tournaments", { keyPath: "id" }).put(stored);
                request.result.createObjectStore("screens", { keyPath: "route" }).createIndex("at", "at");
            };
            request.onsuccess = () => done(request.result.close());
        })""",
        [stored, waiting],
    )
    assert Organiser(page).open(f"{address}#/saved").tap("Every fact").results()[:2] == ["1:0", "0:1"]


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@pytest.mark.slow
def test_on_a_static_host_a_new_version_replaces_the_old_and_tournaments_stay(
    device, files, tmp_path, monkeypatch
):
    publish(files, tmp_path / "club" / "swiss")
    with running(ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=tmp_path))) as root:
        user = Organiser(device.new_page()).open(f"{root}club/swiss/").start(EIGHT).result(3, "1:0")
        user.page.locator("#offline").wait_for()
        user.page.reload()
        before = user.settled().page.evaluate("caches.keys()")
        monkeypatch.setattr(bundle, "__version__", "99.0")
        monkeypatch.setattr(bundle, "styles", lambda: ("base.css", "screens.css"))
        publish(bundle.page_files(), tmp_path / "club" / "swiss")
        user.page.evaluate("navigator.serviceWorker.ready.then(found => found.update()).then(() => {})")
        user.page.locator("#update").wait_for()
    with user.page.expect_navigation():
        user.page.get_by_text("Reload").click()
    assert (user.settled().results(), user.texts(".colophon a")) == (["", "", "1:0", ""], ["Tiltyard 99.0"])
    after = user.page.evaluate("caches.keys()")
    assert (len(after), after != before, user.errors) == (1, True, [])


@pytest.mark.slow
def test_plain_http_on_a_clubs_network(launcher, address, tmp_path):
    flags = [*FLAGS, "--host-resolver-rules=MAP club.test 127.0.0.1", "--no-proxy-server"]
    with launcher.launch(**chromium() | {"args": flags}) as browser:
        device = browser.new_context(permissions=["clipboard-read"])
        user = Organiser(device.new_page()).open(address.replace("localhost", "club.test"))
        assert user.page.evaluate("isSecureContext") is False
        user.start(EIGHT).result(1, "1:0").page.reload()
        assert user.settled().results()[0] == "1:0"
        assert user.tap("Share").download("CSV", tmp_path).read_text("utf-8-sig").startswith("Board,")
        user.tap("Share").tap("Copy as text").page.get_by_text("Copied.").wait_for()
        reader = device.new_page()
        reader.goto(f"{address}manifest.json")
        assert "1. Anna 1–0 Eva" in reader.evaluate("navigator.clipboard.readText()")
        assert user.errors == []


@pytest.mark.slow
@pytest.mark.parametrize("missing", ["pyodide.asm.wasm", "start.pack", "folder-swiss.pack"])
def test_a_download_that_fails_is_said_so(device, files, missing):
    with serving({name: data for name, data in files.items() if not name.endswith(missing)}) as address:
        page = device.new_page()
        page.goto(address)
        page.locator("#broken").wait_for()
        assert page.get_by_role("button", name="Try again").is_visible()
