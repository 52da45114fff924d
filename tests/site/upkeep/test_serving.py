"""Starting the site, as its host does."""

import json
import re
import socket
import subprocess
import sys
from urllib.request import Request, urlopen

import pytest
import segno
from django.core.management import call_command

from tests.site.serving import TILTYARD, Site, environment, own_database, until
from tests.site.visitors import Visitor
from tiltyard.quick.server import room_addresses


def fetch(site, path, **headers):
    with urlopen(Request(f"http://127.0.0.1:{site.port}{path}", headers=headers)) as answer:
        return answer.read().decode(errors="replace"), answer.headers


def run(folder, *arguments, **variables):
    done = subprocess.run(
        [TILTYARD, *arguments],
        env=environment(folder, **variables),
        capture_output=True,
        text=True,
        timeout=120,
    )
    return done.returncode, done.stdout + done.stderr


@pytest.mark.slow
def test_it_starts_with_nothing_and_again_with_what_it_made(tmp_path):
    folder = tmp_path / "new" / "data"
    with own_database() as database:
        with Site(folder, **database) as site:
            assert (site.said.splitlines()[0], fetch(site, "/healthz")[0]) == (
                f"Open {site.address}/",
                "ok\n",
            )
            page, headers = fetch(site, "/quick/")
            assert "wasm-unsafe-eval" in headers["Content-Security-Policy"]
            headers = fetch(
                site,
                "/quick/" + re.search(r'src="(app-\w+/page.js)"', page)[1],
                **{"Accept-Encoding": "gzip"},
            )[1]
            assert (headers["Content-Encoding"], "immutable" in headers["Cache-Control"]) == ("gzip", True)
            for address in ("/", "/api/v1/docs"):
                sheet = re.search(r'href="(/static/[^"]+css)"', fetch(site, address)[0])[1]
                plain, packed = (fetch(site, sheet, **{"Accept-Encoding": way})[1] for way in ("", "gzip"))
                assert (packed["Content-Encoding"], "immutable" in packed["Cache-Control"]) == ("gzip", True)
                assert int(packed["Content-Length"]) < int(plain["Content-Length"]) / 2
            assert run(folder, "serve", "--port", str(site.port)) == (
                1,
                f"Error: Port {site.port} is taken. Choose another with --port.\n",
            )
        secret = (folder / "secret.key").read_text()
        assert [(folder / name).stat().st_mode & 0o077 for name in ("", "secret.key")] == [0, 0]
        assert run(folder, "tick", **database) == (0, "0 deadlines were settled. 0 mails were sent.\n")
        assert (folder / "secret.key").read_text() == secret


@pytest.mark.slow
def test_a_killed_serve_gives_up_its_port(tmp_path):
    def is_free():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", site.port)) != 0

    with Site(tmp_path) as site:
        assert not is_free()
        site.process.kill()
        assert until(is_free)


@pytest.mark.slow
def test_its_worker_starts_without_fork_as_on_windows_and_macos(tmp_path):
    start = "import multiprocessing as m, tiltyard.cli.main as c; m.set_start_method('spawn'); c.main()"
    with Site(tmp_path, command=(sys.executable, "-c", start)) as site:
        assert "Tournaments" in fetch(site, "/")[0]


@pytest.mark.slow
def test_the_demo_keeps_to_its_own_folder_and_its_logins_work(tmp_path, browser):
    real = {"DATABASE_URL": "postgres://nobody@127.0.0.1:1/real", "EMAIL_URL": "smtp://127.0.0.1:1"}
    with Site(tmp_path, "--demo", "--lan", **real) as site:
        listed = json.loads(fetch(site, "/api/v1/tournaments")[0])["items"]
        assert {event["phase"] for event in listed} == {"registration", "running", "finished"}
        room = f"http://{[*room_addresses(), 'localhost'][0]}:{site.port}"
        code = segno.make(f"{room}/t/1/", micro=False).svg_inline(border=2, omitsize=True)
        assert re.search(r' d="([^"]+)"', code)[1] in fetch(site, "/t/1/projector/", Host=room[7:])[0]
        player = Visitor(browser, site).logs_in(*re.search(r"(player@\S+) +(\w+)", site.said).groups())
        player.open("/tournaments/?q=Riverside").tap("Riverside Open").sees("I won").page.context.close()
    assert [path.name for path in tmp_path.iterdir()] == ["demo"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "variables", "cause"),
    [
        ("serve --port 0", {"TILTYARD_URL": "games.example.org/club"}, "TILTYARD_URL must look like"),
        (
            "serve --port 0",
            {"DATABASE_URL": "mysql://me:s3cret@localhost/x"},
            "DATABASE_URL must look like postgres://",
        ),
        (
            "serve --port 0",
            {"DATABASE_URL": "postgres://me:s3cret@127.0.0.1:1/x"},
            "The database cannot be used",
        ),
        ("serve --port 0", {"EMAIL_URL": "smtp://me:s3cret@localhost:port"}, "EMAIL_URL must look like"),
        ("serve --port 0", {"TILTYARD_DATA": __file__}, "The data folder"),
        ("serve --lan --host ::1", {}, "not both"),
        ("serve --lan", {"TILTYARD_URL": "http://localhost:8000"}, "no phone can reach"),
        ("tick", {}, "There is no site in"),
    ],
)
def test_what_stops_it_from_starting_is_named(tmp_path, command, variables, cause):
    status, said = run(tmp_path, *command.split(), **variables)
    assert (status > 0, cause in said, "Traceback" in said, "s3cret" in said) == (True, True, False, False), (
        said
    )


@pytest.mark.slow
def test_the_deployment_check_is_clean_under_https(tmp_path):
    def check(url):
        command = [
            sys.executable,
            "-m",
            "django",
            "check",
            "--deploy",
            "--fail-level",
            "WARNING",
            "--settings",
            "tiltyard.site.settings",
        ]
        return subprocess.run(
            command, env=environment(tmp_path, TILTYARD_URL=url), capture_output=True, text=True
        )

    assert check("https://games.example.org").stdout == "System check identified no issues (0 silenced).\n"
    assert check("http://games.example.org").returncode == 1


def test_the_migrations_are_those_of_the_models(db, capsys):
    call_command("makemigrations", "site", "--check", "--dry-run")
    assert "No changes detected" in capsys.readouterr().out
