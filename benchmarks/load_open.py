"""Times a 1,000-player open under load: python -m benchmarks.load_open [sqlite|postgres]

Spectators poll its pages as fast as they are answered, each with the ETag that it last got, while the 500
results of round 9 arrive and round 10 is paired. They take turns with a bare view behind the same middleware.
"""

import asyncio
import json
import statistics
import subprocess
import sys
import time
from collections import Counter, defaultdict
from random import Random
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

from benchmarks.community import CSRF, fill
from benchmarks.load import MOST_MEGABYTES, WITH_BARE_VIEW, databases, peak_megabytes
from tests.site.serving import Site, environment

PLAYERS = 1000
SPECTATORS = 900
LOGGED_IN = 100
"""The number of logged-in players, whose pages have a panel of their own."""
CONNECTIONS = 16
TURNS, SECONDS = 5, 10
RESULTS_A_SECOND = 2
SCREENS = ("", "", "standings/", "projector/")


def fill_with_sessions():
    fill([PLAYERS])
    from django.test import Client

    from tiltyard.site.models import Account

    sessions = []
    for account in Account.objects.filter(is_administrator=False)[:LOGGED_IN]:
        (client := Client()).force_login(account)
        sessions.append(client.cookies["sessionid"].value)
    print(json.dumps(sessions))


class Line:
    """An HTTP connection on a plain socket, so that the client's own cost hides little."""

    def __init__(self, run):
        self.run = run

    async def __aenter__(self):
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.run.port, limit=2**20)
        return self

    async def __aexit__(self, *error):
        self.writer.close()

    async def ask(self, kind, path, headers="", body=""):
        """Send a request, record its time and status under `kind`, and return the answer's ETag."""
        start = time.perf_counter()
        opening = (
            f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\nHost: localhost\r\nAccept-Encoding: gzip\r\n"
        )
        self.writer.write(f"{opening}{headers}Content-Length: {len(body)}\r\n\r\n{body}".encode())
        head = (await self.reader.readuntil(b"\r\n\r\n")).decode()
        if (status := int(head[9:12])) != 304:
            await self.reader.readexactly(int(_header(head, "content-length")))
        self.run.times[kind].append(time.perf_counter() - start)
        self.run.statuses[kind, status] += 1
        return _header(head, "etag")


def _header(head, name):
    return head.partition(f"\r\n{name}: ")[2].partition("\r")[0]


class Run:
    def __init__(self, port, organiser, tournament, keys, sessions):
        self.port, self.home, self.keys, self.rng = port, f"/t/{tournament}/", keys, Random(1)
        self.times, self.statuses = defaultdict(list), Counter()
        self.organiser = (
            f"Cookie: sessionid={organiser}; csrftoken={CSRF}\r\nX-CSRFToken: {CSRF}\r\n"
            "Accept: application/json\r\nContent-Type: application/x-www-form-urlencoded\r\n"
        )
        cookies = [""] * SPECTATORS + [f"Cookie: sessionid={session}\r\n" for session in sessions]
        self.watchers = [[self.home + self.rng.choice(SCREENS), cookie, ""] for cookie in cookies]

    async def bare(self, line):
        await line.ask("bare view", "/bare/")

    async def poll(self, line):
        path, cookie, stamp = watcher = self.rng.choice(self.watchers)
        headers = f"{cookie}X-Poll: 1\r\nIf-None-Match: {stamp}\r\n"
        watcher[2] = await line.ask("players" if cookie else "spectators", path, headers) or stamp

    async def act(self, line, kind, form, **fields):
        await line.ask(
            kind, f"{self.home}do/{form}/", self.organiser, urlencode(fields | {"key": time.time_ns()})
        )

    async def results(self, count, pause, kind="results"):
        async with Line(self) as line:
            for _result in range(count):
                entry = f"{self.keys.pop()} {self.rng.choice(['1:0', '=', '0:1'])}"
                await asyncio.gather(self.act(line, kind, "result", entry=entry), asyncio.sleep(pause))

    async def pairing(self):
        async with Line(self) as line:
            await self.act(line, "pairing", "pair", round=10)

    async def during(self, work, ask):
        """Run `work` while every connection keeps calling `ask`, and return the seconds that it took."""

        async def keep_asking():
            async with Line(self) as line:
                while not task.done():
                    await ask(line)

        start, task = time.perf_counter(), asyncio.ensure_future(work)
        await asyncio.gather(task, *(keep_asking() for _ in range(CONNECTIONS)))
        return time.perf_counter() - start

    async def measure(self):
        """The seconds spent on the bare view, and on polls."""
        bare = polled = 0
        for _turn in range(TURNS):
            bare += await self.during(asyncio.sleep(SECONDS / 4), self.bare)
            polled += await self.during(
                self.results(SECONDS * RESULTS_A_SECOND, 1 / RESULTS_A_SECOND), self.poll
            )
        await self.results(len(self.keys), 0, "results, with no polls")
        return bare, polled + await self.during(self.pairing(), self.poll)


def report(run, bare, polled, megabytes):
    times = run.times
    polls, plain = (len(times["spectators"]) + len(times["players"])) / polled, len(times["bare view"]) / bare
    whole = sum(run.statuses[kind, 200] for kind in ("spectators", "players")) / polled
    errors = {found: count for found, count in run.statuses.items() if found[1] not in (200, 304)}
    print(f"  polls {polls:.0f}/s, of which {whole:.0f}/s got a whole page; bare view {plain:.0f}/s")
    print(f"  ratio {polls / plain:.2f}")
    for kind, taken in times.items():
        median, p95 = statistics.median(taken), sorted(taken)[int(0.95 * len(taken))]
        print(
            f"  {kind:24} {len(taken):6} requests, median {1000 * median:6.1f} ms, p95 {1000 * p95:6.1f} ms"
        )
    print(f"  errors: {errors or 0} (target: 0); memory {megabytes:.0f} MB (target: under {MOST_MEGABYTES})")
    return not errors and megabytes < MOST_MEGABYTES


def main(wanted):
    met = []
    for name, new_database in databases(wanted):
        print(f"On {name}")
        database = new_database()
        with TemporaryDirectory() as folder, Site(folder, command=WITH_BARE_VIEW, **database) as site:
            command = [sys.executable, "-m", "benchmarks.load_open", "fill"]
            filled = subprocess.check_output(command, env=environment(folder, **database))
            (organiser, [event]), sessions = map(json.loads, filled.splitlines())
            run = Run(site.port, organiser, *event, sessions)
            met.append(report(run, *asyncio.run(run.measure()), peak_megabytes(site)))
    sys.exit(not all(met))


if __name__ == "__main__":
    fill_with_sessions() if sys.argv[1:] == ["fill"] else main(sys.argv[1:])
