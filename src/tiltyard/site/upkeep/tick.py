"""The tick, which settles deadlines, sends mail and tidies up. Several processes can run it at once."""

import logging
import time
from collections.abc import Callable
from datetime import datetime, timedelta
from threading import Thread

from django.contrib.sessions.backends.db import SessionStore
from django.db import close_old_connections, connection
from django.db.models import Q
from django.utils import timezone

from tiltyard.site.games.online import playing
from tiltyard.site.mail.sending import send_due
from tiltyard.site.models import Delivery, Mail, OnlineGame, Receipt, Tally, Tournament
from tiltyard.site.tournaments.leaders import update_leaders
from tiltyard.site.tournaments.writing import settle
from tiltyard.site.upkeep.outage import last_seen, note_alive
from tiltyard.site.upkeep.outage_watch import outage_watch
from tiltyard.site.web.transient_errors import is_transient
from tiltyard.site.webhooks.sending import deliver_due

KEPT_FOR = timedelta(days=30)
"""How long mail that is done with, and the keys of actions, are kept."""
_ALIVE_SECONDS = 30
_DELIVERS_SECONDS = 20
"""How long a single tick goes on with webhooks, so that it is over before cron starts the next."""
_RESTS_SECONDS = 60
"""How long `serve` waits to try again what could not be settled, which may mean reading a long record."""

log = logging.getLogger(__name__)

Due = tuple[str, int]


def settle_deadlines(due_by: datetime | None = None, failed: dict[Due, float] | None = None) -> int:
    """Settle the games and tournaments that are due, and return how many.

    One that fails does not hold up the others.
    """
    now, failed = timezone.now(), {} if failed is None else failed
    due_by = min(due_by or now, now)
    games = OnlineGame.objects.filter(
        Q(deadline__lte=due_by) | Q(warn_at__lte=due_by) | Q(hand_at__lte=due_by)
    )
    tournaments = Tournament.objects.filter(next_deadline__lte=due_by)
    due: list[Due] = [
        *(("game", id_) for id_ in games.order_by("deadline", "id").values_list("id", flat=True)),
        *(("tournament", id_) for id_ in tournaments.values_list("id", flat=True)),
    ]
    settled = 0
    for what, id_ in due:
        if failed.get((what, id_), 0) > time.monotonic():
            continue
        try:
            (playing.settle if what == "game" else settle)(id_, now)
            settled += 1
        except Exception as error:
            log.exception("The deadline of %s %d could not be settled", what, id_)
            if not is_transient(error):
                failed[what, id_] = time.monotonic() + _RESTS_SECONDS
    return settled


def tidy() -> None:
    now = timezone.now()
    Mail.objects.filter(written_at__lt=now - KEPT_FOR).exclude(state=Mail.State.WAITING).delete()
    Delivery.objects.filter(written_at__lt=now - KEPT_FOR).delete()
    Receipt.objects.filter(at__lt=now - KEPT_FOR).delete()
    Tally.objects.filter(until__lt=now - timedelta(hours=1)).delete()
    SessionStore.clear_expired()
    with connection.cursor() as cursor:  # Django would wait until the table is full
        cursor.execute(
            "DELETE FROM site_cache WHERE expires < %s", [connection.ops.adapt_datetimefield_value(now)]
        )


def tick(due_by: datetime | None = None) -> tuple[int, int]:
    """Run one tick, and return how many games and tournaments were settled, and how many mails were sent."""
    tidy()
    settled = settle_deadlines(due_by)
    update_leaders()
    return settled, _send_outbox()


def _send_outbox() -> int:
    """Send the mail and then the webhooks' messages, and return how many mails were sent."""
    sent = send_due()
    deliver_due(_DELIVERS_SECONDS)
    return sent


def tick_from_outside() -> tuple[int | None, int]:
    """Run one tick for `tiltyard tick`.

    Nobody can move while the site is not served, so then its deadlines wait, and the first number is None.
    """
    last = last_seen()
    if last and timezone.now() - last > timedelta(seconds=4 * _ALIVE_SECONDS):
        return None, _send_outbox()
    return tick(last)


def keep_ticking() -> None:
    """Start the tick's jobs, each in a thread of its own, so that a slow receiver delays nothing else."""
    failed: dict[Due, float] = {}

    def settle_once_awake() -> None:
        settle_deadlines(outage_watch.look(), failed)

    jobs = {
        settle_once_awake: 2,
        send_due: 1,
        deliver_due: 1,
        update_leaders: 10,
        note_alive: _ALIVE_SECONDS,
        tidy: 3600,
    }
    for job, seconds in jobs.items():
        Thread(target=_repeat, args=(job, seconds), name=job.__name__, daemon=True).start()


def _repeat(job: Callable[[], object], seconds: float) -> None:
    while True:
        try:
            close_old_connections()
            job()
        except Exception:
            log.exception("The tick failed, and will try again")
        time.sleep(seconds)
