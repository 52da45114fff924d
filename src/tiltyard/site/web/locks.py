"""The lock on a tournament, which keeps a slow pairing from leaving every thread waiting for it."""

import time
from contextvars import ContextVar
from threading import BoundedSemaphore, Lock

THREADS = 12
"""The number of threads that one process answers requests with."""
SLOW_SECONDS = 1.0

_seats = BoundedSemaphore(THREADS // 2)
never_wait_long = ContextVar("never_wait_long", default=False)
"""Set by a thread that would rather come back later than queue behind a slow holder."""


class Busy(Exception):
    """Raised when a tournament is taken up with something slow, and enough threads are waiting already."""


class FairLock:
    """A lock with a limited queue.

    Any number may wait while it changes hands quickly, but only a few behind a slow holder.
    """

    def __init__(self) -> None:
        self._lock = Lock()
        self._moved_at = time.monotonic()

    def __enter__(self) -> None:
        if not (self._lock.acquire(blocking=False) or self._soon()):
            if never_wait_long.get() or not _seats.acquire(blocking=False):
                raise Busy
            try:
                self._lock.acquire()
            finally:
                _seats.release()
        self._moved_at = time.monotonic()

    def _soon(self) -> bool:
        while not self._lock.acquire(timeout=max(self._moved_at + SLOW_SECONDS - time.monotonic(), 0.002)):
            if time.monotonic() > self._moved_at + SLOW_SECONDS:
                return False
        return True

    def __exit__(self, *error: object) -> None:
        self._moved_at = time.monotonic()
        self._lock.release()
