"""Times a site with years of history: python -m benchmarks.load_history [sqlite|postgres]

One site holds 10,000 finished tournaments, 100,000 rated games and 5,000 members, and another a tenth of
each. They take turns, so that a busy moment slows both. The profile is that of a regular, who has played in
one tournament of every twenty.
"""

import json
import statistics
import subprocess
import sys
import time
from contextlib import ExitStack
from datetime import timedelta
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.community import Organiser
from benchmarks.load import MOST_MEGABYTES, databases, peak_megabytes
from tests.site.serving import TILTYARD, Site, environment

SIZES = (1000, 10_000)
TURNS = 60


def copy_past_event(years, count, members):
    """Copy the database rows of one finished tournament, since the write path would take an hour."""
    from django.core.management.color import no_style
    from django.db import connection

    from tiltyard.site.models import Entry, Game, Seat, Staff, Step, Tournament

    rng, tables = Random(1), (Tournament, Staff, Step, Entry, Game, Seat)
    originals = {table: list(table.objects.order_by("id").values()) for table in tables}
    last = {table: rows[-1]["id"] for table, rows in originals.items()}
    links = {"tournament_id": Tournament, "entry_id": Entry, "game_id": Game}
    fields = [rng.sample(members[1:], len(originals[Entry])) for _copy in range(count)]
    for field in fields[::20]:
        field[0] = members[0]
    for table, rows in originals.items():
        columns = table._meta.concrete_fields
        names = ", ".join(f'"{field.column}"' for field in columns)
        stored = [
            {f.attname: f.get_db_prep_save(row[f.attname], connection) for f in columns} for row in rows
        ]

        def copies(table=table, rows=rows, stored=stored):
            for copy in range(1, count):
                for place, (row, ready) in enumerate(zip(rows, stored, strict=True)):
                    own = {name: row[name] + copy * last[links[name]] for name in links.keys() & row}
                    own["id"] = row["id"] + copy * last[table]
                    if table is Entry:
                        own["account_id"] = fields[copy][place]
                    if table is Game:
                        played = row["played_at"] + copy * (years / count)
                        own["played_at"] = connection.ops.adapt_datetimefield_value(played)
                    yield list((ready | own).values())

        marks = ", ".join(["%s"] * len(columns))
        connection.cursor().executemany(
            f"INSERT INTO {table._meta.db_table} ({names}) VALUES ({marks})", copies()
        )
    for statement in connection.ops.sequence_reset_sql(no_style(), tables):
        connection.cursor().execute(statement)


def fill(count):
    """Fill the site, and print what the requests need. Then time an idle tick for each line of input."""
    from tiltyard.site.upkeep import starting

    starting.load()
    starting.migrate()
    from django.db import connection, transaction
    from django.test import Client
    from django.utils import timezone

    import tiltyard
    from tiltyard.site.games.ratings import lists
    from tiltyard.site.models import Account, Title
    from tiltyard.site.tournaments import creating, links, management, visit, writing
    from tiltyard.site.upkeep.tick import tick

    chess, past = Title.objects.get(name="Chess").pk, timedelta(days=3000)
    organiser = Account.objects.create(name="Organiser", email="organiser@example.org", is_administrator=True)
    members = Account.objects.bulk_create(
        Account(name=f"Member {n}x", folded_name=f"member {n}x", email=f"{n}@example.org")
        for n in range(count // 2)
    )

    def bring(event, now):
        id_ = creating.create(organiser, event.record, management.Options(chess), now)
        with visit.visiting(id_, organiser) as at:
            writing.write(at, links.LinkNamesakes(), now=now)
        return id_

    league = tiltyard.new_round_robin([member.name for member in members[:5]], seed=1, name="League")
    while games := league.fixtures():
        league.result(games[0], ("1-0", "=", "0-1")[len(league.history()) % 3])
    bring(league, timezone.now() - past - timedelta(days=1))
    with transaction.atomic():
        copy_past_event(past, count, [member.pk for member in members])
        if connection.vendor == "postgresql":  # as PostgreSQL does by itself while tables grow
            connection.cursor().execute("ANALYZE")
        lists.rerate(chess, lists.EVER)
    if connection.vendor == "postgresql":
        connection.cursor().execute("VACUUM ANALYZE")
    swiss = tiltyard.new_swiss([member.name for member in members[: 2 * TURNS + 2]], seed=1, name="Today")
    keys = [game.key for game in swiss.pair()]
    (client := Client()).force_login(organiser)
    (regular := Client()).force_login(members[0])
    sessions = [one.cookies["sessionid"].value for one in (client, regular)]
    print(json.dumps([*sessions, chess, members[0].pk, bring(swiss, timezone.now()), keys]), flush=True)
    for _line in sys.stdin:
        start = time.perf_counter()
        assert tick() == (0, 0)
        print(time.perf_counter() - start, flush=True)


def costs(site, filler, filled):
    """The timed operations by name. Each returns the seconds that it took."""
    session, own, title, member, tournament, keys = filled
    organiser, regular, stranger = (Organiser(site.port, cookie) for cookie in (session, own, ""))

    def idle_tick():
        print(file=filler.stdin, flush=True)
        return float(filler.stdout.readline())

    return {
        "the home page": lambda: stranger.timed("GET", "/")[0],
        "the regular's home page": lambda: regular.timed("GET", "/")[0],
        "a profile": lambda: stranger.timed("GET", f"/members/{member}/")[0],
        "a leaderboard": lambda: stranger.timed("GET", f"/ratings/{title}/")[0],
        "a rated result": lambda: organiser.enters(tournament, keys.pop(), "1:0"),
        "an idle tick": idle_tick,
    }


def compare(new_database):
    with ExitStack() as stack:
        places = [(stack.enter_context(TemporaryDirectory()), new_database()) for _size in SIZES]
        variables = [environment(folder, **database) for folder, database in places]
        command = [sys.executable, "-m", "benchmarks.load_history", "fill"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        fillers = [
            stack.enter_context(subprocess.Popen([*command, str(size)], env=own, **pipes))
            for size, own in zip(SIZES, variables, strict=True)
        ]
        filled = [json.loads(filler.stdout.readline()) for filler in fillers]
        sites = [stack.enter_context(Site(folder, **database)) for folder, database in places]
        small, large = map(costs, sites, fillers, filled)
        ratios = []
        print("  Each ratio's target is 2 or less.")
        for name in small:
            turns = [(small[name](), large[name]()) for _turn in range(TURNS)]
            few, many = (1000 * statistics.median(taken) for taken in zip(*turns, strict=True))
            ratios.append(many / few)
            print(f"  {name:24} {many:5.1f} ms; with a tenth {few:5.1f} ms; ratio {many / few:.2f}")
        print(f"  memory {(megabytes := peak_megabytes(sites[1])):.0f} MB (target: under {MOST_MEGABYTES})")
        subprocess.run([TILTYARD, "check"], env=variables[0], check=True)  # checks that the copies are sound
        return max(ratios) <= 2 and megabytes < MOST_MEGABYTES


def main(wanted):
    met = []
    for name, new_database in databases(wanted):
        print(f"On {name}")
        met.append(compare(new_database))
    sys.exit(not all(met))


if __name__ == "__main__":
    fill(int(sys.argv[2])) if sys.argv[1:2] == ["fill"] else main(sys.argv[1:])
