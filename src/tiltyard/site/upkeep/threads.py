"""The threads that answer requests. They start when needed, and when idle end with their connections."""

from collections.abc import Callable
from queue import Empty, SimpleQueue
from threading import Lock, Thread

from django.db import connections

Job = Callable[[], None]


class Threads:
    """A pool of threads. The standard library's ends none, so each would keep its database connection."""

    def __init__(self, most: int, idle_seconds: float) -> None:
        self._most, self._idle_seconds = most, idle_seconds
        self._jobs: SimpleQueue[Job] = SimpleQueue()
        self._counting = Lock()
        self._threads = self._unfinished = 0

    def run(self, job: Job) -> None:
        """Have a job done. It must not raise."""
        with self._counting:
            self._unfinished += 1
            if self._threads < min(self._unfinished, self._most):
                Thread(target=self._work, name="request", daemon=True).start()
                self._threads += 1
        self._jobs.put(job)

    def _work(self) -> None:
        while True:
            try:
                self._jobs.get(timeout=self._idle_seconds)()
            except Empty:
                with self._counting:
                    if self._unfinished < self._threads:
                        self._threads -= 1
                        break
            else:
                with self._counting:
                    self._unfinished -= 1
        connections.close_all()
