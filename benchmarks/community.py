"""Measures the site's cost, as ratios within one run: python -m benchmarks.community [SECONDS]

It runs `tiltyard serve` on loopback, with one more route: a bare view behind the same middleware.
"""

import gzip
import json
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from http.client import HTTPConnection
from random import Random
from threading import Event, Thread
from urllib.parse import urlencode

import tiltyard
from tests.site.serving import Site, environment, own_database

CSRF = "c" * 32
CONNECTIONS = 4
TURNS = 3
SWISS, GROUPS = [200, 2000, *[20] * 10], [256, *[16] * 12]
"""The fields of the tournaments. There are several small ones, to have as many open games as a large one."""
IN_ROUND_9 = "A rated result in round 9: {large} with 2,000 players; {small} with 20"
IN_GROUPS = "A rated result in groups of four: {large} with 256 entrants; {small} with 16"


def serve():
    from tiltyard.cli.main import main
    from tiltyard.site.upkeep import starting

    load = starting.load

    def with_bare_view():
        load()
        from django.http import HttpResponse

        from tiltyard.site import access, urls

        urls.urlpatterns.insert(
            0,
            access.route("bare/", lambda request: HttpResponse("ok"), "bare", access.Who.ANYONE, access.GET),
        )

    starting.load = with_bare_view
    main()


def in_round_9(players, rng):
    """A Swiss whose round 9 has just been paired, and the keys of its open games."""
    cup = tiltyard.new_swiss(players, system="fide", rounds=10, seed=1, name="Open")
    for _round in range(8):
        for game in cup.pair():
            cup.result(game, rng.choice(["1-0", "=", "0-1"]))
    return cup, [game.key for game in cup.pair()]


def in_groups(players, rng):
    """Football in groups of four with one round played, and the keys of round 2."""
    cup = tiltyard.new_stages(players, sport="football", groups=len(players) // 4, seed=1, name="Cup")
    for game in cup.fixtures():
        cup.result(game, f"{rng.randrange(4)}-{rng.randrange(4)}")
    return cup, [game.key for game in cup.fixtures()]


def fill(events):
    """Fill the site with tournaments of members. Each event is a size, and the function that plays it.

    Prints the organiser's session, and each tournament's id and open games.
    """
    from tiltyard.site.upkeep import starting

    starting.load()
    from django.test import Client
    from django.utils import timezone

    from tiltyard.site.models import Account, Title
    from tiltyard.site.tournaments import creating, links, management, visit, writing

    organiser = Account.objects.create(name="Organiser", email="organiser@example.org", is_administrator=True)
    (client := Client()).force_login(organiser)
    made, rng = [], Random(1)
    for place, (size, play) in enumerate(events):
        names = [f"Player {place}-{number}" for number in range(size)]
        Account.objects.bulk_create(
            Account(name=n, folded_name=n.lower(), email=f"{n[7:]}@example.org") for n in names
        )
        cup, keys = play([tiltyard.Player(name, rng.randint(1400, 2600)) for name in names], rng)
        id_ = creating.create(
            organiser, cup.record, management.Options(Title.objects.get(name="Chess").pk), timezone.now()
        )
        with visit.visiting(id_, organiser) as at:
            writing.write(at, links.LinkNamesakes())
        made.append((id_, keys))
    print(json.dumps([client.cookies["sessionid"].value, made]))


class Organiser:
    def __init__(self, port, session):
        self.connection = HTTPConnection("127.0.0.1", port)
        self.headers = {
            "Cookie": f"sessionid={session}; csrftoken={CSRF}",
            "X-CSRFToken": CSRF,
            "Accept-Encoding": "gzip",
        }

    def timed(self, method, path, body=None, **headers):
        start = time.perf_counter()
        self.connection.request(method, path, body, self.headers | headers)
        answer = self.connection.getresponse()
        data = answer.read()
        seconds = time.perf_counter() - start
        assert answer.status == 200, data
        return seconds, gzip.decompress(data) if answer.headers["Content-Encoding"] else data

    def enters(self, tournament, key, result):
        body = urlencode({"entry": f"{key} {result}", "key": time.time_ns()})
        kind = {"Content-Type": "application/x-www-form-urlencoded", "Accept": "application/json"}
        return self.timed("POST", f"/t/{tournament}/do/result/", body, **kind)[0]


def rate(port, path, seconds):
    """The whole pages served a second, with no ETag sent.

    It uses plain sockets, so that the client's own cost hides little.
    """
    request = f"GET {path} HTTP/1.1\r\nHost: localhost\r\nAccept-Encoding: gzip\r\n\r\n".encode()
    counts, end = [], time.perf_counter() + seconds

    def ask():
        with socket.create_connection(("127.0.0.1", port)) as line, closing(line.makefile("rb")) as answers:
            count = 0
            while time.perf_counter() < end:
                line.sendall(request)
                head = b"".join(iter(answers.readline, b"\r\n"))
                assert head.startswith(b"HTTP/1.1 200"), head
                answers.read(int(head.partition(b"content-length: ")[2].partition(b"\r")[0]))
                count += 1
            counts.append(count)

    threads = [Thread(target=ask) for _ in range(CONNECTIONS)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert len(counts) == CONNECTIONS
    return sum(counts) / seconds


def standings(port, session, tournament, keys, seconds):
    organiser, done, entered = Organiser(port, session), Event(), []

    def results():
        for key in keys:
            if done.wait(1):
                return
            entered.append(organiser.enters(tournament, key, "1:0"))

    rates = {"bare": [], "standings": []}
    arriving = Thread(target=results)
    arriving.start()
    for _turn in range(TURNS):
        rates["bare"].append(rate(port, "/bare/", seconds))
        rates["standings"].append(rate(port, f"/t/{tournament}/standings/", seconds))
    done.set()
    arriving.join()
    bare, page = (statistics.median(found) for found in rates.values())
    print(f"Standings of 200, with {len(entered)} results arriving: {page:.0f}/s; bare view {bare:.0f}/s")
    print(f"  ratio {page / bare:.2f} (target: 0.33 or more)")
    return page / bare >= 1 / 3


def entering(port, session, large_event, small_events, heading, most):
    """Time the first result of games in a large and a small event, in turn, so a busy moment slows both.

    `heading` has a place for each of the two times, and `most` is the target for their ratio.
    """
    organiser, costs, pages = Organiser(port, session), ([], []), ([], [])
    small_games = [(tournament, key) for tournament, keys in small_events for key in keys[1:]]
    large_games = [(large_event[0], key) for key in large_event[1]]
    for turn, games in enumerate(zip(small_games, large_games, strict=False)):
        for size, (tournament, key) in enumerate(games):
            costs[size].append(organiser.enters(tournament, key, "1:0"))
            if turn % 10 == 0:
                pages[size].append(organiser.timed("GET", f"/t/{tournament}/round/")[0])
    small, large = (1000 * statistics.median(found) for found in costs)
    print(heading.format(large=f"{large:.1f} ms", small=f"{small:.1f} ms"))
    print(f"  ratio {large / small:.2f} (target: {most} or less)")
    few, many = (1000 * statistics.median(found) for found in pages)
    print(f"The organiser's whole page, fetched afterwards: {many:.0f} ms and {few:.0f} ms")
    return large / small <= most


def main(seconds=5):
    own = (sys.executable, "-m", "benchmarks.community")
    with (
        tempfile.TemporaryDirectory() as folder,
        own_database() as database,
        Site(folder, command=own, **database) as site,
    ):
        print("On PostgreSQL" if database else "On SQLite")
        filled = subprocess.run(
            [*own, "fill"], env=environment(folder, **database), stdout=subprocess.PIPE, check=True
        )
        session, made = json.loads(filled.stdout)
        (watched, *swiss), groups = made[: len(SWISS)], made[len(SWISS) :]
        met = [
            standings(site.port, session, *watched, float(seconds)),
            entering(site.port, session, swiss[0], swiss[1:], IN_ROUND_9, 3),
            entering(site.port, session, groups[0], groups[1:], IN_GROUPS, 2),
        ]
    sys.exit(not all(met))


if __name__ == "__main__":
    if sys.argv[1:2] == ["serve"]:
        serve()
    elif sys.argv[1:] == ["fill"]:
        fill([*((size, in_round_9) for size in SWISS), *((size, in_groups) for size in GROUPS)])
    else:
        main(*sys.argv[1:])
