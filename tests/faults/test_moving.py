"""Backups, restores and upgrades, within one database and from one to the other."""

import gzip
import re
import subprocess
import sys
from hashlib import sha256
from urllib.parse import urlsplit
from urllib.request import urlopen

import pytest

from tests.faults.rig import contents, result
from tests.site.serving import environment

pytestmark = pytest.mark.slow

LOGO = bytes(range(256))


def resealed(data, old, new):
    body = b"".join(gzip.decompress(data).splitlines(keepends=True)[:-1])
    assert old in body
    body = body.replace(old, new, 1)
    return gzip.compress(body + b'{"sha256":"%s"}\n' % sha256(body).hexdigest().encode())


def test_a_site_moves_to_postgresql_and_back_with_everything(rigs, tmp_path):
    first, second, third = rigs(), rigs("postgres"), rigs()
    organiser, anna, ben = members = first.members(3)
    server = first.server().ready()
    swiss, boards = server.swiss(organiser, 4, members, name='Кубок "№1" 🏆\\')
    server.does(organiser, f"{swiss}/actions", asked := result(boards[0]))
    server.acts(anna, server.bao(anna, ben), "move", made=0, move="A6<", message="One\ntwo")
    deleted = server.creates(organiser, "swiss")
    assert (
        server.request(f"/api/v1{deleted}", method="DELETE", Authorization=f"Bearer {organiser.token}").status
        == 204
    )
    record = server.reads(f"{swiss}/record")
    server.kill()
    first.sql("UPDATE site_mail SET written_at = substr(written_at, 1, 19) || '.000123'")
    first.sql(f"INSERT INTO site_logo (digest, media_type, data) VALUES ('a1', 'image/png', x'{LOGO.hex()}')")

    first.does("backup", one := tmp_path / "one")
    second.does("restore", one)
    second.does("backup", two := tmp_path / "two")
    third.does("restore", two)
    third.does("backup", three := tmp_path / "three")
    assert contents(one) == contents(two) == contents(three)
    assert (b".000123+00:00" in gzip.decompress(three.read_bytes()), one.stat().st_mode & 0o077) == (True, 0)

    link = re.search(r"/unsubscribe/\S+", first.sql("SELECT body FROM site_mail")[0][0])[0]
    for rig, server in [(rig, rig.server()) for rig in (second, third)]:
        assert server.ready().reads(f"{swiss}/record") == record
        assert server.request(link).status == 200
        with urlopen(f"http://127.0.0.1:{server.port}/logo/a1") as logo:
            assert logo.read() == LOGO
        assert server.request("/waiting/", Cookie=f"sessionid={anna.session}").status == 200
        assert not server.does(organiser, f"{swiss}/actions", asked)["changed"]
        server.does(organiser, f"{swiss}/actions", result(boards[1]))
        assert server.creates(organiser, "swiss") == "/tournaments/3"
        status, said = rig.run("restore", one)
        assert (status, "not empty" in said, server.reads(f"{swiss}/fixtures")) == (1, True, [])
        rig.ends_clean()


def test_a_damaged_backup_is_refused_and_nothing_is_written(rigs, tmp_path):
    rig, fresh, path = rigs(), rigs(), tmp_path / "site.backup"
    rig.members(2)
    rig.does("backup", path)
    whole = path.read_bytes()
    lines = gzip.decompress(whole).splitlines(keepends=True)

    def refused(data, cause):
        path.write_bytes(data)
        status, said = fresh.run("restore", path)
        assert (status, said.startswith(f"Error: {path}: "), cause in said) == (1, True, True), said

    refused(b"", "not a backup")
    refused(whole[:-3], "damaged or cut short")
    refused(whole[:-200] + bytes([whole[-200] ^ 1]) + whole[-199:], "damaged or cut short")
    refused(gzip.compress(b"".join(lines[:-1])), "damaged or cut short")
    refused(gzip.compress(b"".join(lines).replace(b"Member A", b"Member Z")), "damaged or cut short")
    assert not fresh.data.exists()
    refused(resealed(whole, b'"migrations":[', b'"migrations":[["site","9999_later"],'), "A newer Tiltyard")
    refused(resealed(whole, b'"folded_name"', b'"unknown"'), "damaged")
    refused(resealed(whole, b'"member b"', b'"member a"'), "The database does not take this backup")
    assert fresh.sql("SELECT name FROM sqlite_master") == []

    status, said = rig.run("backup", rig.data / "site.sqlite3")
    assert (status, "is not a backup" in said) == (1, True)
    rig.ends_clean()


def migrate_back(rig, migration):
    command = [
        sys.executable,
        "-m",
        "django",
        "migrate",
        "site",
        migration,
        "--settings",
        "tiltyard.site.settings",
    ]
    subprocess.run(command, env=environment(rig.data, **rig.variables), check=True, capture_output=True)


def test_two_processes_upgrade_at_once_and_the_backup_from_before_restores(rig, rigs):
    migrate_back(rig, "0002")
    rig.sql("UPDATE site_community SET name = 'Before'")
    assert "which upgrades it" in rig.run("check")[1]
    on_postgres = "DATABASE_URL" in rig.variables
    if on_postgres:
        rig.does("backup", before := rig.folder / "before")
    servers = [rig.server(), rig.server(rig.folder / "second" if on_postgres else None)]
    assert ["Before" in server.ready().request("/").text for server in servers] == [True, True]
    assert len({re.search(r"/setup/\S+", server.said)[0] for server in servers}) == 1
    rig.ends_clean()
    if not on_postgres:
        (before,) = (rig.data / "backups").iterdir()
        assert sum(str(before) in server.said for server in servers) == 1
    assert "site_onlinegame" not in contents(before)

    other = rigs("sqlite" if on_postgres else "postgres")
    other.does("restore", before)
    assert other.sql("SELECT name FROM site_community UNION ALL SELECT max(plays) FROM site_title") == [
        ("Before",),
        ("bao",),
    ]
    other.sql(
        "INSERT INTO django_migrations (app, name, applied) VALUES ('site', '9999_later', '2030-01-01')"
    )
    assert "A newer Tiltyard has upgraded" in other.run("serve", "--port", 0)[1]


def test_machines_share_logins_and_links_and_forget_what_a_restore_took_back(rigs, postgres):
    rig = rigs("postgres")
    (organiser,) = rig.members(1)
    here, there = [server.ready() for server in (rig.server(), rig.server(rig.folder / "second"))]
    assert there.request("/waiting/", Cookie=f"sessionid={organiser.session}").status == 200
    swiss, boards = here.swiss(organiser, 4)
    rig.does("backup", rig.folder / "early")
    here.does(organiser, f"{swiss}/actions", result(boards[0], "1:0"))
    lost = there.request("/t/1/standings/")

    name = urlsplit(rig.variables["DATABASE_URL"]).path[1:]
    postgres.execute(f"DROP DATABASE {name} WITH (FORCE)")
    postgres.execute(f"CREATE DATABASE {name}")
    assert there.request("/").status == 503
    rig.does("restore", rig.folder / "early")
    here.does(organiser, f"{swiss}/actions", result(boards[0], "0:1"))  # the same revision again
    assert there.reads(f"{swiss}/fixtures?round=1")[0]["result"] == "0:1"
    page = there.request("/t/1/standings/", If_None_Match=lost.headers["ETag"])
    assert (page.status, page.text) == (200, here.request("/t/1/standings/").text)
    rig.ends_clean()


def test_a_site_that_has_no_member_yet_takes_a_backup(rig):
    rig.members(0)
    rig.does("backup", rig.folder / "none")
    rig.sql("UPDATE site_community SET name = 'Tried out'")
    rig.does("restore", rig.folder / "none")
    assert rig.sql("SELECT name FROM site_community") == [("Tiltyard",)]
    rig.ends_clean()
