"""Measures what a ladder's age costs the running site: python -m benchmarks.pyramid

Two ladders of 1,000 members, after 2,000 rated sets and after 20,000, take the same actions turn about.
"""

import json
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from random import Random
from urllib.parse import urlencode

from benchmarks.community import Organiser
from benchmarks.load import MOST_MEGABYTES, peak_megabytes
from tests.site.serving import Site, environment, own_database

PLAYERS = 1000
AGES = (2000, 20_000)
SETS_TIMED = 40


def aged(sets):
    from tiltyard.core.format import Enter, RecordResult
    from tiltyard.core.info import TournamentInfo
    from tiltyard.core.players import Player
    from tiltyard.core.record import Record
    from tiltyard.formats.pyramid.rules import actions, challenge, reach, settings, tournament

    rng, start = Random(1), datetime.now(UTC) - timedelta(days=3700)
    record = Record(tournament.Pyramid, settings.PyramidSettings(), 1, TournamentInfo("Ladder"))
    record.act(Enter(tuple(Player(f"Player {sets}-{n}") for n in range(PLAYERS))), start, "warden")
    order = record.state.ladder.order
    for number in range(1, sets + 1):
        now, rank = start + timedelta(days=3600 * number / sets), rng.randint(2, PLAYERS)
        pair = order[rank - 1], order[rng.randint(reach.best_target(rank), rank - 1) - 1]
        record.act(actions.Issue(*pair, challenge.Terms(rated=True), accepted=True), now, "warden")
        for game in (1, 2):
            record.act(RecordResult(f"{number}.{game}", rng.choice(["1-0", "=", "0-1"])), now, "warden")
    return record


def fill():
    from tiltyard.site.upkeep import starting

    starting.load()
    starting.migrate()
    from django.test import Client

    from tiltyard.site.models import Account, Title
    from tiltyard.site.tournaments import creating, links, management, visit, writing

    warden = Account.objects.create(name="Warden", email="warden@example.org", is_administrator=True)
    (client := Client()).force_login(warden)
    made = []
    for sets in AGES:
        record, chess = aged(sets), management.Options(Title.objects.get(name="Chess").pk)
        names = [player.name for player in record.roster.values()]
        Account.objects.bulk_create(
            Account(name=n, folded_name=n.lower(), email=f"{n[7:]}@example.org") for n in names
        )
        id_ = creating.create(warden, record, chess, datetime.now(UTC))
        with visit.visiting(id_, warden) as at:
            writing.write(at, links.LinkNamesakes())
        made.append((id_, sets, record.state.ladder.order))
    print(json.dumps([client.cookies["sessionid"].value, made]))


def actions_for(number, challenger, defender):
    return {
        "challenge": ("challenge", {"player": challenger, "defender": defender, "rated": "on"}),
        "accept": ("accept", {"number": number, "rating": "on"}),
        "first result": ("result", {"entry": f"{number}.1 1-0"}),
        "second result, which moves a rank": ("result", {"entry": f"{number}.2 ="}),
    }


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        own_database() as database,
        ExitStack() as stack,
    ):
        print("On PostgreSQL" if database else "On SQLite")
        own = [sys.executable, "-m", "benchmarks.pyramid", "fill"]
        filled = subprocess.run(own, env=environment(folder, **database), stdout=subprocess.PIPE, check=True)
        session, ladders = json.loads(filled.stdout)
        site = stack.enter_context(Site(folder, **database))  # only now: filling holds SQLite's lock
        warden, costs = Organiser(site.port, session), defaultdict(list)
        kind = {"Content-Type": "application/x-www-form-urlencoded", "Accept": "application/json"}
        for id_, sets, _order in ladders:
            seconds, _page = warden.timed("GET", f"/t/{id_}/")
            print(f"A process opens the ladder of {sets:,} sets once, in {seconds:.1f} s")
        for turn in range(1, SETS_TIMED + 1):
            for id_, sets, order in ladders:
                for name, (form, fields) in actions_for(
                    sets + turn, order[20 * turn], order[20 * turn - 1]
                ).items():
                    seconds, _answer = warden.timed("POST", f"/t/{id_}/do/{form}/", urlencode(fields), **kind)
                    costs[name, sets].append(seconds)
        results = (
            warden.timed("GET", f"/api/v1/tournaments/{id_}/challenges?ended=1") for id_, *_ in ladders
        )
        ended = [json.loads(page)["count"] for _seconds, page in results]
        met = report(costs, peak_megabytes(site))
        assert ended == [sets + SETS_TIMED for sets in AGES], ended
    sys.exit(not met)


def report(costs, megabytes):
    ratios = []
    print(f"Medians after {AGES[1]:,} sets and after {AGES[0]:,}:")
    for name in actions_for(0, 0, 0):
        young, old = (1000 * statistics.median(costs[name, sets]) for sets in AGES)
        print(f"{name}: {old:.1f} ms and {young:.1f} ms, ratio {old / young:.2f}")
        ratios.append(old / young)
    print("Target: 2 or less")
    print(f"Memory, with both open: {megabytes:.0f} MB (target: under {MOST_MEGABYTES})")
    return max(ratios) <= 2 and megabytes < MOST_MEGABYTES


if __name__ == "__main__":
    fill() if sys.argv[1:] == ["fill"] else main()
