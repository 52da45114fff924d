"""What the fault tests run in the site's own surroundings: python -m tests.faults.inside COMMAND.

`members COUNT` and `demo` make a site.
Anything else is `tiltyard`, with three levers for the test:
a clock that it can put forward, pairings that it can make last, and death just after a commit.
Some variables make the limits of open pages small.
"""

import json
import os
import signal
import sys
from datetime import timedelta
from pathlib import Path
from threading import current_thread

from django.conf import global_settings
from django.db import transaction
from django.utils import timezone

from tiltyard.cli.main import main
from tiltyard.core.record import Record
from tiltyard.formats.swiss.rules.actions import Pair
from tiltyard.quick import bundle
from tiltyard.site.upkeep import starting

_TICKS = ("settle_once_awake", "send_due", "note_alive", "tidy")


def make_site():
    starting.load()
    with starting.alone():
        starting.migrate()


def make_small_demo():
    """Of each format, the tournament with the most kinds of fact. Prints a login."""
    make_site()
    from tiltyard.site.demo.community import logins
    from tiltyard.site.models import Account, Mail, Receipt, Tournament
    from tiltyard.site.tournaments import management, visit

    def variety(tournament):
        with visit.visiting(tournament.pk, None) as (live, _nobody):
            facts = {type(fact) for step in live.record.steps for fact in step.facts}
            return live.record.state.started, tournament.market, len(facts), tournament.pk

    email, password, _role = logins()[0]
    kept = {tournament.kind: tournament.pk for tournament in sorted(Tournament.objects.all(), key=variety)}
    for other in Tournament.objects.exclude(pk__in=kept.values()):
        with visit.visiting(other.pk, Account.objects.get(is_administrator=True)) as at:
            management.delete(at)
    for table in (Mail, Receipt):
        table.objects.filter(pk__lt=table.objects.order_by("-pk")[5].pk).delete()
    print(json.dumps({"login": email, "password": password}))


def make_members(count):
    """Prints their tokens and sessions. The first is the administrator."""
    make_site()
    from allauth.account.models import EmailAddress
    from django.test import Client

    from tiltyard.site.models import Account
    from tiltyard.site.web import tokens

    made = []
    for number in range(count):
        name, email = f"Member {chr(65 + number)}", f"member{number}@private.example"
        account = Account.objects.create(name=name, email=email, is_administrator=number == 0)
        EmailAddress.objects.create(user=account, email=email, primary=True, verified=True)
        (client := Client()).force_login(account)
        made.append(
            [account.pk, name, email, tokens.issue(account, "tests"), client.cookies["sessionid"].value]
        )
    print(json.dumps(made))


def follow_clock(days_ahead):
    true_now = timezone.now

    def now():
        return true_now() + timedelta(days=float(days_ahead.read_text()))

    timezone.now = now


def draw_out_pairings(lever):
    """While the file is there, a pairing keeps the interpreter busy, as a hard one does."""
    decide = Record.decide

    def slowly(record, action, *arguments, **options):
        if isinstance(action, Pair) and lever.exists():
            lever.write_text("begun")
            while lever.exists():
                sum(number * number for number in range(200_000))
        return decide(record, action, *arguments, **options)

    Record.decide = slowly


def die_after_a_commit(lever):
    """Once the file is there, a request's next transaction is the last thing that the process does."""
    leave = transaction.Atomic.__exit__

    def left(block, *error):
        leave(block, *error)
        answering = current_thread().name not in _TICKS
        if lever.exists() and answering and not transaction.get_connection().in_atomic_block:
            lever.unlink()
            os.killpg(0, signal.SIGKILL)  # `serve` and its worker, which have a session to themselves

    transaction.Atomic.__exit__ = left


def set_limits_of_pages(variables):
    load = starting.load

    def with_limits():
        load()
        from tiltyard.site.push import feeds
        from tiltyard.site.upkeep import serving
        from tiltyard.site.web import changes

        feeds.ALLOWANCE = int(variables.get("ALLOWANCE", feeds.ALLOWANCE))
        changes.POSTGRES_SECONDS = int(variables.get("UNASKED_SECONDS", changes.POSTGRES_SECONDS))
        if most := variables.get("MOST_STREAMS"):
            serving.most_streams = lambda files: int(most)

    starting.load = with_limits


if __name__ == "__main__":
    if sys.argv[1] == "members":
        make_members(int(sys.argv[2]))
    elif sys.argv[1] == "demo":
        make_small_demo()
    else:
        follow_clock(Path(os.environ["LEVERS"], "clock"))
        draw_out_pairings(Path(os.environ["LEVERS"], "slow"))
        if sys.argv[1] == "serve":
            die_after_a_commit(Path(os.environ["LEVERS"], "die"))
            set_limits_of_pages(os.environ)
        global_settings.PASSWORD_HASHERS.insert(0, "django.contrib.auth.hashers.MD5PasswordHasher")  # quick
        bundle.page_files = lambda site: {"offline.js": b""}  # bundling the quick page is half of a start
        main()
