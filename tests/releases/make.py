"""Keeps what this version writes, for every later one to open: python -m tests.releases.make

It writes the folder named after the version, from the demo's invented people, and needs Chromium.
Run it as often as you like before a release, and never for that version afterwards.
"""

import gzip
import json
import shutil
import sqlite3
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browsing import Organiser, chromium, serving
from tests.faults.rig import Rig
from tests.quick.test_keeping import HOLD_PYTHON
from tests.releases.holdings import FOLDER, ORIGIN, SECRET_KEY, of_record, open_saved
from tiltyard import __version__
from tiltyard.formats.registry import FORMATS
from tiltyard.quick.bundle import page_files

_LISTS = ("/tournaments", "/titles", "/games", "/played", "/forecasters")
_PARTS = ("", "/players", "/fixtures", "/standings")


def as_json(value):
    return json.dumps(value, ensure_ascii=False, indent=1) + "\n"


def keep_site(rig, folder):
    """Gives the login, and what the API answers."""
    login = json.loads(rig.does("demo").splitlines()[-1])
    server = rig.server().ready()
    events = server.reads("/tournaments")["items"]
    assert {event["format"] for event in events} == FORMATS.keys(), "the demo must show every format"
    for event in events:
        text = server.request(f"/api/v1/tournaments/{event['id']}/record").text
        (folder / "records" / f"{event['format']}.json").write_text(text, "utf-8")
    paths = [
        *_LISTS,
        *(f"/titles/{title['id']}/ratings" for title in server.reads("/titles")),
        *(f"/tournaments/{event['id']}{part}" for event in events for part in _PARTS),
    ]
    answers = {path: server.reads(path) for path in paths}
    rig.ends_clean()
    server.kill()
    rig.does("backup", backup := rig.folder / "backup")
    (folder / "backup.jsonl").write_bytes(gzip.decompress(backup.read_bytes()))
    with closing(sqlite3.connect(rig.data / "site.sqlite3")) as database:
        (folder / "site.sql").write_text("\n".join(database.iterdump()) + "\n", "utf-8")
    return {"login": login, "api": answers}


def keep_browser(folder, scratch):
    """Every record opened on the quick page, and a new tournament with a tap that Python has yet to see."""
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(**chromium()) as browser,
        serving(page_files()) as address,
    ):
        user = Organiser((device := browser.new_context()).new_page()).open(address)
        user.start(["Anna", "Ben", "Carla", "Dmitri"]).result(1, "1:0").go("Rounds").page.close()
        user = Organiser(device.new_page()).open(address)
        route = user.page.url
        for path in sorted((folder / "records").iterdir()):
            user.tap("Tournaments").page.set_input_files("[data-open]", path)
            user.page.wait_for_url("**/#/t/**")
            user.settled()
        user.open(route).page.close()
        (early := device.new_page()).add_init_script(HOLD_PYTHON)
        early.goto(route)
        early.locator("#board-2").get_by_text("0:1").click()
        (origin,) = device.storage_state(indexed_db=True)["origins"]
        early.close()
        for store in origin["indexedDB"][0]["stores"]:
            if store["name"] == "screens":  # which can always be done without
                store["records"] = []
        (folder / "browser.json").write_text(as_json(origin | {"origin": ORIGIN}), "utf-8")
        user = Organiser(device.new_page()).open(route)
        assert user.results() == ["1:0", "0:1"]
        return of_record(open_saved(user, "Tournament").record(scratch).read_bytes())


def main():
    folder = FOLDER / __version__
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "records").mkdir(parents=True)
    with (
        tempfile.TemporaryDirectory() as scratch,
        closing(Rig(Path(scratch), TILTYARD_SECRET_KEY=SECRET_KEY)) as rig,
    ):
        expected = keep_site(rig, folder) | {"made": datetime.now(UTC).isoformat()}
        expected["tapped"] = keep_browser(folder, scratch)
    records = sorted((folder / "records").iterdir())
    expected["records"] = {path.name: of_record(path.read_bytes()) for path in records}
    (folder / "expected.json").write_text(as_json(expected), "utf-8")
    print(f"Written to {folder}")


if __name__ == "__main__":
    main()
