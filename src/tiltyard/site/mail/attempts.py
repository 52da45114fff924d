"""The attempts at sending a row of the outbox, which are the same for mail and for webhooks."""

from datetime import timedelta
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from tiltyard.site.models.outbox import Queued

CLAIM = timedelta(minutes=5)
"""How long a sender may hold a row. If it dies meanwhile, another takes the row after that."""
FIRST_PAUSE = timedelta(seconds=30)
LONGEST_PAUSE = timedelta(hours=1)
GIVE_UP = 100
"""The number of attempts at one row, which come to about four days."""


def _stored(row: Queued) -> QuerySet[Any]:
    return type(row)._default_manager.filter(pk=row.pk)


def claim(row: Queued) -> bool:
    """Take a row for one attempt, unless another sender has been quicker."""
    untouched = _stored(row).filter(state=Queued.State.WAITING, attempts=row.attempts)
    row.attempts += 1
    return bool(untouched.update(attempts=row.attempts, in_hand=True, due_at=timezone.now() + CLAIM))


def note_sent(row: Queued, **columns: object) -> None:
    """Mark a row as sent and erase its words, of which the site keeps no copy."""
    _stored(row).update(
        state=Queued.State.SENT, due_at=timezone.now(), in_hand=False, error="", body="", **columns
    )


def put_off(
    row: Queued, reason: str, *, final: bool, pause: timedelta | None = None, **columns: object
) -> None:
    """Note a failed attempt. Each pause is twice the last, unless the receiver has asked for one."""
    pause = min(pause or FIRST_PAUSE * 2 ** min(row.attempts - 1, 10), LONGEST_PAUSE)
    _stored(row).update(
        state=Queued.State.FAILED if final or row.attempts >= GIVE_UP else Queued.State.WAITING,
        due_at=timezone.now() + pause,
        in_hand=False,
        error=reason.replace("\0", "")[:500],
        **columns,
    )


def start_again(rows: QuerySet[Any], **columns: object) -> int:
    """Make rows due now, with all their attempts before them, and return how many."""
    now = timezone.now()
    idle = rows.exclude(in_hand=True, due_at__gt=now)  # one that is going out this moment would go twice
    return idle.update(state=Queued.State.WAITING, attempts=0, due_at=now, error="", **columns)
