"""What happens with nobody asking. It can be run at any time, and by several processes at once."""

import logging
import time
from collections.abc import Callable
from datetime import datetime, timedelta
from threading import Thread

from django.contrib.sessions.backends.db import SessionStore
from django.db import close_old_connections
from django.db.models import Q
from django.utils import timezone

from tiltyard.site.mail.sending import send_due
from tiltyard.site.models import Mail, OnlineGame, Receipt, Tournament
from tiltyard.site.online import playing
from tiltyard.site.online.outage import note_alive
from tiltyard.site.tournaments.writing import settle

KEPT_FOR = timedelta(days=30)
"""Mail that is done with, and the keys of actions that left no step."""

log = logging.getLogger(__name__)


def settle_deadlines() -> int:
    """The number of games and tournaments that had one. One that fails does not hold up the others."""
    now = timezone.now()
    games = OnlineGame.objects.filter(Q(deadline__lte=now) | Q(warn_at__lte=now) | Q(hand_at__lte=now))
    due: list[tuple[str, int, Callable[[int, datetime], None]]] = [
        *(
            ("game", id_, playing.settle)
            for id_ in games.order_by("deadline", "id").values_list("id", flat=True)
        ),
        *(
            ("tournament", id_, settle)
            for id_ in Tournament.objects.filter(next_deadline__lte=now).values_list("id", flat=True)
        ),
    ]
    for what, id_, settle_it in due:
        try:
            settle_it(id_, now)
        except Exception:
            log.exception("The deadline of %s %d could not be settled", what, id_)
    return len(due)


def tidy() -> None:
    long_ago = timezone.now() - KEPT_FOR
    Mail.objects.filter(written_at__lt=long_ago).exclude(state=Mail.State.WAITING).delete()
    Receipt.objects.filter(at__lt=long_ago).delete()
    SessionStore.clear_expired()


def tick() -> tuple[int, int]:
    """Tournaments settled, and mails sent."""
    note_alive()
    tidy()
    return settle_deadlines(), send_due()


def keep_ticking() -> None:
    """Each job has a thread of its own, so that a slow mail server delays no deadline."""
    for job, seconds in ((settle_deadlines, 2), (send_due, 1), (note_alive, 60), (tidy, 3600)):
        Thread(target=_repeat, args=(job, seconds), name=job.__name__, daemon=True).start()


def _repeat(job: Callable[[], object], seconds: float) -> None:
    while True:
        try:
            close_old_connections()
            job()
        except Exception:
            log.exception("The tick failed, and will try again")
        time.sleep(seconds)
