"""A full disk, as a limit on the size of the process's files, which needs no privilege."""

import resource
from functools import partial
from random import Random

import pytest

from tests.faults.rig import result

pytestmark = pytest.mark.slow

_USUAL, _HARD = resource.getrlimit(resource.RLIMIT_FSIZE)


def room(server, size):
    for pid in server.pids():
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, _HARD))


def test_writes_are_refused_whole_and_the_site_goes_on_once_there_is_room(rigs):
    rig, rng = rigs(), Random(3)
    members = rig.members(12)
    server = rig.server().ready()
    swiss, boards = server.swiss(members[0], 200, members)
    for _time in range(5):  # so that it runs out at different points of a write
        room(server, (rig.data / "site.sqlite3-wal").stat().st_size + rng.randrange(150_000))
        while (
            answer := server.api(members[0], f"{swiss}/actions", asked := result(boards[0]))
        ).status == 200:
            del boards[0]
        assert (answer.status, answer.json["code"]) == (503, "site.away")
        assert [game["key"] for game in server.reads(f"{swiss}/fixtures")] == boards
        assert server.request("/t/1/standings/").status == 200
        room(server, _USUAL)
        assert server.does(members[0], f"{swiss}/actions", asked)["changed"]
        del boards[0]
    rig.sql("UPDATE site_account SET seen_at = '2020-01-01 00:00:00'")  # a visit is due to be noted
    room(server, 1000)
    assert server.request("/t/1/", Cookie=f"sessionid={members[1].session}").status == 200
    upload = b'--b\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\n%s\r\n--b--\r\n'
    headers = {
        "Content-Type": "multipart/form-data; boundary=b",
        "Cookie": f"sessionid={members[0].session}; csrftoken={'c' * 32}",
    }
    assert server.request("/tournaments/upload/", upload % bytes(2_700_000), **headers).status in (0, 503)
    server.kill()
    assert [game["key"] for game in server.start().ready().reads(f"{swiss}/fixtures")] == boards
    rig.ends_clean()


def test_a_backup_or_restore_that_does_not_fit_leaves_nothing_behind(rigs, tmp_path):
    def within(size):
        return {"preexec_fn": partial(resource.setrlimit, resource.RLIMIT_FSIZE, (size, _HARD))}

    rig, fresh, path = rigs("postgres"), rigs(), tmp_path / "site.backup"
    rig.members(3)
    rig.does("backup", path)
    earlier = path.read_bytes()
    assert rig.run("backup", path, **within(1000)) == (
        1,
        f"Error: {path}: The system says: File too large.\n",
    )
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], earlier)
    status, said = fresh.run("restore", path, **within(100_000))
    assert (status, "The database cannot be used" in said) == (1, True)
    assert fresh.sql("SELECT name FROM sqlite_master") == []
    fresh.does("restore", path)
    fresh.ends_clean()
