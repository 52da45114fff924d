"""The connections that one process holds to its database."""

import json
import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.request import urlopen

import psycopg
import pytest

from tests.site.serving import Site, until

IN_THE_MANUAL = 20
SOON_IDLE = "import tiltyard.site.upkeep.serving as s, tiltyard.cli.main as c; s._IDLE_SECONDS = 5; c.main()"
COUNT = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"


@pytest.mark.slow
def test_a_thread_that_ends_gives_its_connection_back(tmp_path, postgres):
    def visit(_number):
        with urlopen(f"http://127.0.0.1:{site.port}/healthz") as reply:
            return reply.status

    def count():
        return database.execute(COUNT).fetchone()[0]

    url = postgres.new_database()
    with (
        Site(tmp_path, command=(sys.executable, "-c", SOON_IDLE), DATABASE_URL=url) as site,
        psycopg.connect(url, autocommit=True) as database,
        ThreadPoolExecutor(30) as crowd,
    ):
        for _burst in range(2):
            assert set(crowd.map(visit, range(150))) == {200}
            assert 9 < count() <= IN_THE_MANUAL
            until(lambda: count() <= 8)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="it counts open files in /proc")
def test_the_server_outlives_its_idle_threads_on_sqlite(tmp_path):
    def visit(_number):
        with urlopen(f"http://127.0.0.1:{site.port}/healthz") as reply:
            return reply.status

    def count():
        """The workers' connections, each of which has the database's write-ahead log open."""
        workers = Path(f"/proc/{site.process.pid}/task/{site.process.pid}/children").read_text().split()
        files = (file for worker in workers for file in Path(f"/proc/{worker}/fd").glob("*"))
        return sum(os.path.realpath(file).endswith("-wal") for file in files)

    with Site(tmp_path, command=(sys.executable, "-c", SOON_IDLE)) as site, ThreadPoolExecutor(30) as crowd:
        assert set(crowd.map(visit, range(150))) == {200}
        assert count() > 8
        until(lambda: count() <= 7)
        assert visit(0) == 200


@pytest.mark.slow
@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_that_arrives_in_many_pieces_is_read_whole(rigs, chunked):
    rig = rigs()
    (organiser,) = rig.members(1)
    server = rig.server().ready()
    players = [{"name": f"Player {number}", "club": "A long name " * 5} for number in range(2000)]
    body = json.dumps({"format": "swiss", "name": "Open", "players": players}).encode()
    headers = {"Host": "localhost", "Authorization": f"Bearer {organiser.token}"}
    headers |= {} if chunked else {"Content-Length": str(len(body))}

    def pieces():
        for start in range(0, len(body), 30_000):
            yield body[start : start + 30_000]
            time.sleep(0.02)  # so that the server cannot join them

    with closing(HTTPConnection("127.0.0.1", server.port)) as line:  # a sender who gives up half way
        line.putrequest("POST", "/api/v1/tournaments", skip_host=True)
        for name, value in (headers | ({"Transfer-Encoding": "chunked"} if chunked else {})).items():
            line.putheader(name, value)
        line.endheaders(b"7530\r\n" * chunked + body[:20_000])
    with closing(HTTPConnection("127.0.0.1", server.port)) as line:
        line.request("POST", "/api/v1/tournaments", pieces(), headers)
        assert line.getresponse().status == 201
    assert len(server.reads("/tournaments/1/players")) == 2000
    rig.ends_clean()
