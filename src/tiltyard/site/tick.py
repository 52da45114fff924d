"""What happens with nobody asking. It can be run at any time, and by several processes at once."""

import logging
import time
from collections.abc import Callable
from datetime import timedelta
from threading import Thread

from django.contrib.sessions.backends.db import SessionStore
from django.db import close_old_connections
from django.utils import timezone

from tiltyard.site.mail.sending import send_due
from tiltyard.site.models import Mail, Receipt, Tournament
from tiltyard.site.tournaments.writing import settle

KEPT_FOR = timedelta(days=30)
"""Mail that is done with, and the keys of actions that left no step."""

log = logging.getLogger(__name__)


def settle_deadlines() -> int:
    """The number of tournaments that had one. A tournament that fails does not hold up the others."""
    due = list(Tournament.objects.filter(next_deadline__lte=timezone.now()).values_list("id", flat=True))
    for tournament in due:
        try:
            settle(tournament)
        except Exception:
            log.exception("The deadline of tournament %d could not be settled", tournament)
    return len(due)


def tidy() -> None:
    long_ago = timezone.now() - KEPT_FOR
    Mail.objects.filter(written_at__lt=long_ago).exclude(state=Mail.State.WAITING).delete()
    Receipt.objects.filter(at__lt=long_ago).delete()
    SessionStore.clear_expired()


def tick() -> tuple[int, int]:
    """Tournaments settled, and mails sent."""
    tidy()
    return settle_deadlines(), send_due()


def keep_ticking() -> None:
    """Each job has a thread of its own, so that a slow mail server delays no deadline."""
    for job, seconds in ((settle_deadlines, 2), (send_due, 1), (tidy, 3600)):
        Thread(target=_repeat, args=(job, seconds), name=job.__name__, daemon=True).start()


def _repeat(job: Callable[[], object], seconds: float) -> None:
    while True:
        try:
            close_old_connections()
            job()
        except Exception:
            log.exception("The tick failed, and will try again")
        time.sleep(seconds)
