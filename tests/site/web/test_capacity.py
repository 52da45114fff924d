"""Many open connections to a real `tiltyard serve`, on loopback."""

import json
import resource
import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from tests.site.serving import PATIENCE_SECONDS, Site, until
from tiltyard.site.web.capacity import most_served, raise_file_limit

pytestmark = pytest.mark.slow

# Or else a slow machine would close the first connections before the last were open.
KEEP_ALL = (
    "import tiltyard.site.upkeep.serving as s, tiltyard.cli.main as c; s._KEEP_ALIVE_SECONDS = 900; c.main()"
)


def under(limit):
    return ("sh", "-c", f'ulimit {limit} && exec "$@"', "sh", sys.executable, "-c", KEEP_ALL)


def ask(stack, site, path="/icon.svg"):
    line = stack.enter_context(closing(HTTPConnection("127.0.0.1", site.port, timeout=PATIENCE_SECONDS)))
    line.request("GET", path)
    return line


def answer(line):
    reply = line.getresponse()
    return reply.status, reply.read(), reply.headers


def test_five_thousand_are_answered_from_the_usual_limit_on_open_files(tmp_path):
    if raise_file_limit() < 8000:
        pytest.skip(f"this machine allows only {resource.getrlimit(resource.RLIMIT_NOFILE)} open files")
    with Site(tmp_path, command=under("-Sn 1024")) as site, ExitStack() as stack:
        lines = [ask(stack, site) for _ in range(5000)]
        assert {answer(line)[0] for line in lines} == {200}
        # They were answered side by side, and none had to wait for another to be closed.
        lines[0].request("GET", "/healthz")
        assert answer(lines[0])[:2] == (200, b"ok\n")


def test_past_the_limit_a_visitor_is_turned_away_and_the_host_is_told_once(tmp_path):
    limit = most_served(512)
    with Site(tmp_path, command=under("-n 512")) as site:
        with ExitStack() as stack:
            statuses = [answer(ask(stack, site))[0] for _ in range(600)]
            assert (set(statuses[:limit]), statuses.count(200) < limit + 100, set(statuses)) == (
                {200},
                True,
                {200, 503},
            )
            status, body, headers = until(
                lambda: (found := answer(ask(stack, site, "/api/v1/tournaments")))[0] == 503 and found
            )
            assert (status, json.loads(body)["code"], headers["Retry-After"]) == (503, "site.full", "3")
        with ExitStack() as stack:
            assert until(lambda: answer(ask(stack, site, "/"))[0] == 200)
        site.said, _stop, logged = site.said.partition("Ctrl+C stops it.")
    assert logged.count(f"More than {limit} connections are open") == len(logged.strip().splitlines()) == 1
