"""Times a 1,000-player open with 5,000 open pages: python -m benchmarks.load_open [sqlite|postgres] [PAGES]

Each page has a connection of its own, and reads its stream as a browser does. A fifth of them belong to
players who are logged in. The last results of round 9 arrive two a second, and then round 10 is paired.
"""

import asyncio
import json
import statistics
import subprocess
import sys
import time
from bisect import bisect_left
from collections import Counter
from functools import lru_cache
from itertools import cycle
from random import Random
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

import tiltyard
from benchmarks.community import CSRF, fill
from benchmarks.load import cpu_seconds, databases, peak_megabytes
from tests.site.following import HEADERS, event_in, patched
from tests.site.serving import Site, environment
from tiltyard.site.web.capacity import raise_file_limit

PLAYERS, PAGES = 1000, 5000
RESULTS, RESULTS_A_SECOND = 60, 2
SCREENS = ("", "", "", "standings/", "projector/")
ARRIVING = 32
"""How many pages are being opened at any moment, until all are."""
PATIENCE_SECONDS, ASK_AGAIN_SECONDS = 30, 2
MOST_SECONDS, MOST_BYTES, MOST_ENTERING_SECONDS, MOST_MEGABYTES = 3, 2000, 0.3, 500


def late_in_round_9(players, rng):
    """A Swiss with the last results of round 9 still to come, and those games' keys."""
    cup = tiltyard.new_swiss(players, system="fide", rounds=10, seed=1, name="Open")
    for number in range(1, 10):
        rng.shuffle(games := list(cup.pair()))
        for game in games[RESULTS if number == 9 else 0 :]:
            cup.result(game, rng.choice(["1-0", "=", "0-1"]))
    return cup, [game.key for game in games[:RESULTS]]


def fill_with_sessions():
    """After what `fill` prints, prints each player's session and open game. Those with one come first."""
    fill([(PLAYERS, late_in_round_9)])
    from django.db import transaction
    from django.test import Client

    from tiltyard.site.models import Account, Game, Seat

    playing = dict(
        Seat.objects.filter(game__status=Game.Status.OPEN).values_list("entry__account", "game__key")
    )
    sessions = []
    with transaction.atomic():
        for account in Account.objects.filter(is_administrator=False):
            (client := Client()).force_login(account)
            sessions.append((client.cookies["sessionid"].value, playing.get(account.pk)))
    print(json.dumps(sorted(sessions, key=lambda one: one[1] is None)))


decoded = lru_cache(64)(event_in)


class Page(asyncio.Protocol):
    """An open page on a plain socket, so that the client's own cost hides little."""

    def __init__(self, run, screen, session=None, game=None, *, checked=False):
        self.run, self.screen, self.session, self.game = run, screen, session, game
        self.lines = {} if checked else None
        self.digests, self.bytes = {}, 0
        self.revisions, self.times, self.own_times = [], [], []

    async def open(self):
        self.opened, self.raw, self.in_body = asyncio.Event(), b"", False
        await asyncio.get_running_loop().create_connection(lambda: self, "127.0.0.1", self.run.port)
        await self.opened.wait()

    def connection_made(self, transport):
        self.transport = transport
        headers = HEADERS | {
            "Host": "localhost",
            "Last-Event-ID": ",".join(map("=".join, self.digests.items())),
        }
        headers |= {"Cookie": f"sessionid={self.session}; csrftoken={CSRF}"} if self.session else {}
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        transport.write(f"GET {self.run.home}{self.screen} HTTP/1.1\r\n{lines}\r\n".encode())

    def data_received(self, data):
        self.bytes += len(data)
        self.raw += data
        if not self.in_body:
            head, ended, rest = self.raw.partition(b"\r\n\r\n")
            if not ended:
                return
            if head.startswith(b"HTTP/1.1 304"):  # the tournament is being paired, and a page asks again
                self.run.put_off += 1
                self.leave()
                self.run.reopen(self, ASK_AGAIN_SECONDS)
                return
            if not (head.startswith(b"HTTP/1.1 200") and b"chunked" in head):
                self.run.errors[f"no stream: {head[9:12].decode()}"] += 1
                self.leave()
                return
            self.raw, self.in_body = rest, True
        while (end := self.raw.find(b"\r\n")) > 0 and len(self.raw) >= end + (
            size := int(self.raw[:end], 16)
        ) + 4:
            if not size:  # the stream has had its allowance
                self.leave()
                self.run.reopen(self)
                return
            self.take(self.raw[end + 2 : end + 2 + size])
            self.raw = self.raw[end + size + 4 :]

    def take(self, chunk):
        for name, data in map(decoded, chunk.split(b"\n\n")[:-1]):
            if name == "part":
                self.digests[part := data["name"]] = data["digest"]
                self.own_times += [time.perf_counter()] if part == "top" else []
                if self.lines is not None:
                    self.lines[part] = patched(self.lines.get(part), data["lines"])
            elif name == "show":
                self.revisions.append(data["revision"])
                self.times.append(time.perf_counter())
                self.opened.set()

    def leave(self):
        self.transport.set_protocol(asyncio.Protocol())
        self.transport.close()
        self.opened.set()

    def connection_lost(self, error):
        self.run.errors["connection lost"] += 1
        self.opened.set()

    def reached(self, revision):
        """When it first showed this revision, or a later one."""
        place = bisect_left(self.revisions, revision)
        return self.times[place] if place < len(self.times) else float("inf")


class Run:
    def __init__(self, site, organiser, tournament, keys, sessions, pages):
        self.site, self.port, self.home, self.keys = site, site.port, f"/t/{tournament}/", keys
        self.errors, self.put_off, self.rng, self.tasks = Counter(), 0, Random(1), []
        self.organiser = Page(self, "", organiser)
        readers = sessions[: pages // 5] + [(None, None)] * (pages - pages // 5)
        self.pages = [
            Page(self, screen, *reader, checked=number < len(SCREENS) or number >= pages - len(SCREENS))
            for number, (screen, reader) in enumerate(zip(cycle(SCREENS), readers))
        ]

    def reopen(self, page, pause=None):
        async def later():
            await asyncio.sleep(pause or self.rng.random())
            await page.open()

        self.tasks.append(asyncio.ensure_future(later()))

    async def act(self, form, **fields):
        """Send a form, and return when that began and how long it took."""
        start, body = time.perf_counter(), urlencode(fields | {"key": time.time_ns()})
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        writer.write(
            f"POST {self.home}do/{form}/ HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n"
            f"Cookie: sessionid={self.organiser.session}; csrftoken={CSRF}\r\nX-CSRFToken: {CSRF}\r\n"
            "Accept: application/json\r\nContent-Type: application/x-www-form-urlencoded\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        if (status := (await reader.read())[9:12].decode()) != "200":
            self.errors[f"{form}: {status}"] += 1
        writer.close()
        return start, time.perf_counter() - start

    async def keep_desk_fresh(self, acted):
        """The organiser's own page asks anew after each answer, as its script does."""
        while await acted.wait():
            acted.clear()
            self.organiser.leave()
            await self.organiser.open()

    async def settle(self, revision, pages):
        end = time.perf_counter() + PATIENCE_SECONDS
        while any(page.revisions[-1:] < [revision] for page in pages) and time.perf_counter() < end:
            await asyncio.sleep(0.2)

    async def check(self):
        """Compare what the patches have made of some pages with what a new page is sent."""
        for page in (page for page in self.pages if page.lines is not None):
            await (fresh := Page(self, page.screen, page.session, checked=True)).open()
            fresh.leave()
            end = time.perf_counter() + PATIENCE_SECONDS  # a player's own panel may still be on its way
            while fresh.lines != page.lines and time.perf_counter() < end:
                await asyncio.sleep(0.2)
            if fresh.lines != page.lines:
                self.errors["wrong page"] += 1

    async def measure(self):
        async def keep_opening():
            for page in waiting:
                await page.open()

        await self.organiser.open()  # which has the process read the tournament
        start, waiting = time.perf_counter(), iter(self.pages)
        await asyncio.gather(*(keep_opening() for _ in range(ARRIVING)))
        print(f"  {len(self.pages)} pages were opened in {time.perf_counter() - start:.1f} s", flush=True)
        figures = {}
        first, rounds = self.organiser.revisions[-1] + 1, [page for page in self.pages if not page.screen]
        had, acted, sent = {page: page.bytes for page in self.pages}, asyncio.Event(), []
        self.tasks.append(asyncio.ensure_future(self.keep_desk_fresh(acted)))
        start, cpu = time.perf_counter(), cpu_seconds(self.site)
        for number, key in enumerate(self.keys):
            await asyncio.sleep(start + number / RESULTS_A_SECOND - time.perf_counter())
            sent.append(await self.act("result", entry=f"{key} {self.rng.choice(['1:0', '=', '0:1'])}"))
            acted.set()
        figures["busy"] = (cpu_seconds(self.site) - cpu) / (time.perf_counter() - start)
        await self.settle(first + len(sent) - 1, rounds)
        await asyncio.sleep(MOST_SECONDS)  # for the last players' own panels
        figures["entering"] = [taken for _began, taken in sent]
        figures["round"] = [p.reached(first + n) - began for p in rounds for n, (began, _) in enumerate(sent)]
        entered = {key: began for key, (began, _taken) in zip(self.keys, sent, strict=True)}
        figures["own"] = [
            next((at for at in page.own_times if at > entered[page.game]), float("inf")) - entered[page.game]
            for page in rounds
            if page.game
        ]
        figures["bytes"] = {
            screen or "round": max(page.bytes - had[page] for page in self.pages if page.screen == screen)
            / len(sent)
            for screen in SCREENS
        }
        began, figures["pairing"] = await self.act("pair", round=10)
        await self.settle(first + len(sent), self.pages)
        figures["paired"] = [page.reached(first + len(sent)) - began for page in rounds]
        players, end = [page for page in rounds if page.session], time.perf_counter() + PATIENCE_SECONDS
        while any(page.own_times[-1] < began for page in players) and time.perf_counter() < end:
            await asyncio.sleep(0.2)
        figures["boards"] = [
            p.own_times[-1] - began if p.own_times[-1] > began else float("inf") for p in players
        ]
        await self.check()
        for page in (self.organiser, *self.pages):
            page.leave()
        return figures


def p95(values):
    return sorted(values)[int(0.95 * len(values))]


def report(run, figures, megabytes):
    def line(words, name, target=None):
        taken, wanted = figures[name], f" (target: under {target} s)" if target else ""
        print(f"  {words:46} median {statistics.median(taken):6.3f} s, p95 {p95(taken):6.3f} s{wanted}")

    line("entering a result", "entering", MOST_ENTERING_SECONDS)
    line("a result reaches a round page", "round", MOST_SECONDS)
    line("a result reaches its player's own panel", "own")
    costs = ", ".join(f"{screen.rstrip('/')} {cost:.0f}" for screen, cost in figures["bytes"].items())
    print(f"  bytes a result, for the page that got most: {costs} (target: round under {MOST_BYTES})")
    print(f"  the process used {figures['busy']:.0%} of a core; pairing took {figures['pairing']:.2f} s")
    line("from Pair until a round page shows round 10", "paired")
    line("from Pair until a player's panel has the board", "boards")
    print(f"  errors: {dict(run.errors) or 0} (target: 0); told to ask again: {run.put_off}")
    print(f"  memory {megabytes:.0f} MB (target: under {MOST_MEGABYTES})")
    return (
        p95(figures["entering"]) < MOST_ENTERING_SECONDS
        and p95(figures["round"]) < MOST_SECONDS
        and figures["bytes"]["round"] < MOST_BYTES
        and megabytes < MOST_MEGABYTES
        and not run.errors
    )


def main(wanted):
    met, pages = [], next((int(word) for word in wanted if word.isdigit()), PAGES)
    raise_file_limit()
    for name, new_database in databases(wanted):
        print(f"On {name}")
        database = new_database()
        with TemporaryDirectory() as folder, Site(folder, **database) as site:
            command = [sys.executable, "-m", "benchmarks.load_open", "fill"]
            filled = subprocess.check_output(command, env=environment(folder, **database))
            (organiser, [event]), sessions = map(json.loads, filled.splitlines())
            run = Run(site, organiser, *event, sessions, pages)
            met.append(report(run, asyncio.run(run.measure()), peak_megabytes(site)))
    sys.exit(not all(met))


if __name__ == "__main__":
    fill_with_sessions() if sys.argv[1:] == ["fill"] else main(sys.argv[1:])
