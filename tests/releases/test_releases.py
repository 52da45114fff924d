"""What each release stored still opens, and holds what it did. Never edit those files: mend the code."""

import gzip
import json
import sqlite3
from collections import Counter
from contextlib import closing
from datetime import UTC, datetime, timedelta
from urllib.parse import urlencode

import pytest

from tests.browsing import Organiser, serving
from tests.faults.conftest import compiled, postgres, rigs  # noqa: F401
from tests.faults.test_crowds import FORM
from tests.releases.holdings import FOLDER, SECRET_KEY, as_far_as, of_record, open_saved
from tiltyard.formats.registry import FORMATS
from tiltyard.quick.bundle import page_files

RELEASES = sorted(path.parent for path in FOLDER.glob("*/expected.json"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def expected(release):
    return json.loads((release / "expected.json").read_bytes())


def games_by_name(ratings):
    return Counter({row["member"]["name"]: row["games"] for row in ratings["items"]})


def test_a_file_of_every_format_is_kept():
    assert {path.stem for path in FOLDER.glob("*/records/*.json")} == FORMATS.keys()


@pytest.mark.parametrize("path", sorted(FOLDER.glob("unreleased/records/*.json")), ids=lambda path: path.stem)
def test_a_file_of_a_format_that_is_newer_than_the_last_release_opens(path):
    assert of_record(path.read_bytes()) == json.loads((path.parents[1] / path.name).read_bytes())


def test_its_records_open(release, expected):
    found = {path.name: of_record(path.read_bytes()) for path in (release / "records").iterdir()}
    assert found == expected["records"]


@pytest.mark.slow
@pytest.mark.parametrize("source", ["site.sql", "backup.jsonl"])
def test_its_database_and_its_backup_open(release, expected, source, rigs):  # noqa: F811
    rig = rigs("sqlite" if source == "site.sql" else "postgres", TILTYARD_SECRET_KEY=SECRET_KEY)
    rig.days_ahead((datetime.fromisoformat(expected["made"]) - datetime.now(UTC)) / timedelta(days=1))
    if source == "site.sql":
        rig.data.mkdir()
        with closing(sqlite3.connect(rig.data / "site.sqlite3")) as database:
            database.executescript((release / source).read_text("utf-8"))
    else:
        (backup := rig.folder / "backup").write_bytes(gzip.compress((release / source).read_bytes()))
        rig.does("restore", backup)
    server = rig.server().ready()
    now = {path: server.reads(path) for path in expected["api"]}
    for game in expected["api"]["/played"]["items"]:
        if game["disputed"] and not game["tournament"]:  # it counted then, and is suspended now
            path = f"/titles/{game['title']}/ratings"
            lost = games_by_name(expected["api"].pop(path)) - games_by_name(now.pop(path))
            assert lost == Counter(player["name"] for player in game["players"])
    assert as_far_as(now, expected["api"]) == expected["api"]
    for event in expected["api"]["/tournaments"]["items"]:
        found = of_record(server.request(f"/api/v1/tournaments/{event['id']}/record").text.encode())
        assert found == expected["records"][f"{event['format']}.json"]
        assert server.request(f"/t/{event['id']}/").status == 200
    login = urlencode(expected["login"] | {"csrfmiddlewaretoken": "c" * 32})
    assert server.request("/account/login/", login, **FORM).status == 302
    rig.ends_clean()


@pytest.mark.slow
def test_its_browser_store_opens(release, expected, browser, tmp_path):
    with serving(page_files()) as address:
        origin = json.loads((release / "browser.json").read_bytes()) | {"origin": address.rstrip("/")}
        with browser.new_context(storage_state={"cookies": [], "origins": [origin]}) as device:
            device.clock.set_system_time(datetime.fromisoformat(expected["made"]) + timedelta(minutes=10))
            user = Organiser(device.new_page()).open(address)
            for held in (expected["tapped"], *expected["records"].values()):
                saved = open_saved(user, held["name"] or "Tournament").record(tmp_path)
                assert of_record(saved.read_bytes()) == held
            assert user.errors == []
