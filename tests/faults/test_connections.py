"""The connections that one process holds to PostgreSQL."""

import sys
from concurrent.futures import ThreadPoolExecutor
from urllib.request import urlopen

import psycopg
import pytest

from tests.site.serving import Site, until

IN_THE_MANUAL = 17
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
            assert 8 < count() <= IN_THE_MANUAL
            until(lambda: count() <= 7)
