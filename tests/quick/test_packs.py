"""The packs of the page's Python: what each holds, and what happens while one has not arrived."""

import gzip
import json
import sys
from importlib import import_module
from io import BytesIO
from zipfile import ZipFile

import pytest

from tests.browsing import Organiser
from tests.events import NAMES
from tests.metering import Line, serving_over
from tiltyard.formats.registry import REGISTRY
from tiltyard.games.registry import GAMES
from tiltyard.quick.worker import INDEX, PackFinder, unless_packs_are_missing


@pytest.fixture(scope="module")
def index(files):
    start = next(data for name, data in files.items() if name.endswith("/start.pack"))
    with ZipFile(BytesIO(gzip.decompress(start))) as archive:
        return json.loads(archive.read(INDEX))


def test_each_format_and_game_has_its_rules_in_the_pack_of_its_folder(index):
    for registry in (REGISTRY, GAMES):
        for name in registry:
            module = registry.load(name, "rules").__module__
            assert module in index[f"folder-{module.split('.')[2]}"]["modules"]


def test_modules_that_are_imported_by_name_come_later_and_unused_ones_never(index):
    later = {module for pack in index.values() for module in pack["modules"]}
    assert {"encodings.cp1251", "encodings.shift_jis", "_pylong", "openpyxl", "tzdata"} <= later
    assert later.isdisjoint({"pdb", "sqlite3", "unittest", "json"})


def test_an_import_that_lacks_a_pack_is_abandoned_and_can_be_repeated(tmp_path, monkeypatch):
    contents = {
        "a": {"spread/__init__.py": "import spread.near, spread.far\nSUM = spread.near.N + spread.far.N"},
        "b": {"spread/near.py": "N = 1"},
        "c": {"spread/far.py": "N = 2"},
        "d": {},
    }

    def arrive(*packs):
        for pack in packs:
            with ZipFile(tmp_path / f"{pack}.zip", "w") as archive:
                for path, source in contents[pack].items():
                    archive.writestr(path, source)
        return json.loads(unless_packs_are_missing(lambda: json.dumps(import_module("spread").SUM)))

    index = {
        "a": {"modules": ["spread"], "needs": ["b"]},
        "b": {"modules": ["spread.near"], "needs": []},
        "c": {"modules": ["spread.far"], "needs": ["d"]},
    }
    monkeypatch.setattr(sys, "meta_path", [PackFinder(index, tmp_path), *sys.meta_path])
    assert arrive() == {"missing": ["a", "b"]}
    assert arrive("a", "b") == {"missing": ["c", "d"]}
    assert arrive("c", "d") == 3


@pytest.mark.slow
def test_a_pack_that_fails_is_said_so_holds_up_nothing_else_and_is_tried_again(device, files, tmp_path):
    def try_again():
        line.refused = line.refused[1:]
        user.tap("Try again")
        assert user.texts("#incomplete:visible") == []

    line = Line()
    line.refused = ("folder-pyramid.pack", "stdlib.pack", "files.pack")
    with serving_over(line, files) as address:
        user = Organiser(device.new_page()).open(address).fill(players="\n".join(NAMES[:4])).tap("Pyramid")
        assert "could not be downloaded" in user.texts("#incomplete:visible")[0]
        try_again()
        assert user.page.locator("#choices-pyramid").count() == 1

        listed = tmp_path / "list.txt"
        listed.write_bytes("Жанна Орлова\nЛев Тихонов\nАнна Смирнова\nПётр Иванов".encode("cp1251"))
        user.tap("Swiss").page.set_input_files("[data-list]", listed)
        user.page.locator("#incomplete").wait_for()
        user.settled().tap("Start").result(1, "1:0").tap("Share").tap("Excel")
        user.page.locator("#incomplete").wait_for()
        assert user.result(2, "0:1").results() == ["1:0", "0:1"]
        line.refused = ()
        assert user.download("Try again", tmp_path).read_bytes().startswith(b"PK")

        user.page.locator("#offline").wait_for()
        user.tap("New").page.set_input_files("[data-list]", listed)
        assert user.settled().texts("#preview td.is-name")[:2] == ["Жанна Орлова", "Лев Тихонов"]


@pytest.mark.slow
def test_taps_wait_in_their_order_for_the_pack_of_their_tournament(browser, files):
    line = Line()
    with serving_over(line, files) as address, browser.new_context(service_workers="block") as device:
        user = Organiser(device.new_page()).open(address).tap("Round robin").start(NAMES[:4])
        line.refused = ("folder-groups.pack",)
        device.new_cdp_session(user.page).send("Network.clearBrowserCache")
        user.page.reload()
        for result in ("1:0", "0:1"):
            user.page.locator("[data-board]").first.get_by_text(result).click()
        user.page.locator("#incomplete, #broken").filter(visible=True).wait_for()
        line.refused = ()
        assert user.tap("Try again").results() == ["0:1", ""]
        user.page.reload()
        assert user.settled().results() == ["0:1", ""]


@pytest.mark.slow
def test_the_first_download_shows_its_bytes_in_the_readers_language(device, files):
    with serving_over(Line(bits_a_second=20_000_000), files) as address:
        page = Organiser(device.new_page()).page
        page.add_init_script(
            """window.seen = [];
            new MutationObserver(() => {
                const bar = document.querySelector("#loading:not([hidden]) progress");
                if (bar?.ariaValueText) seen.push([bar.value, bar.max, bar.ariaValueText]);
            }).observe(document, { attributes: true, subtree: true })"""
        )
        page.goto(f"{address}de.html")
        page.wait_for_selector('main[aria-busy="false"]')
        done, totals, texts = zip(*page.evaluate("seen"), strict=True)
        assert (list(done), done[0] < done[-1], {done[-1]}) == (sorted(done), True, set(totals))
        assert texts[-1].split()[-2:] == [f"{done[-1] / 1e6:.1f}".replace(".", ","), "MB"]
        assert page.locator("#loading").is_hidden()
