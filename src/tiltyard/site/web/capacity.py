"""How many connections a process keeps open, and turning away those past that limit.

The web server has a limit of its own, but past it a visitor waits with no answer. So ours is lower.
"""

import logging
import select
import sys
import time
from threading import Lock, Thread

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language_from_request

from tiltyard.site.web.middleware import REDRAWING, Handler
from tiltyard.words.translation import speaking

MAX_CONNECTIONS = 6000
_WANTED_FILES = 10_240
"""The limit on open files to ask for, since each connection is one. This is the most that macOS gives."""
_OWN_FILES = 128
"""The open files that are kept for the database, uploads and the like."""
_COUNT_SECONDS = 1
_REPEAT_SECONDS = 60

log = logging.getLogger(__name__)


def raise_file_limit() -> int:
    """Ask the system for enough open files, and give the number that the process may now have."""
    if sys.platform == "win32":  # its sockets are not files, and have no such limit
        return _WANTED_FILES
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = _WANTED_FILES if hard == resource.RLIM_INFINITY else min(hard, _WANTED_FILES)
    if soft != resource.RLIM_INFINITY and soft < files:
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
    return files


def most_accepted(files: int) -> int:
    """The connections that the web server accepts, including those that are then turned away."""
    return files - _OWN_FILES


def most_served(files: int) -> int:
    return min(MAX_CONNECTIONS, most_accepted(files) * 3 // 4)


def most_streams(files: int) -> int:
    """The connections that open pages may hold. The rest are for loading pages and entering results."""
    return most_served(files) * 11 // 12


class Capacity:
    """Counts the process's open files, since the web server does not say how many connections it has."""

    def __init__(self) -> None:
        self.watching = False
        self._lock = Lock()
        self._open = 0
        self._next_warning = 0.0

    def watch(self, files: int) -> None:
        if sys.platform == "win32":
            return
        self._files, self._limit = files, most_served(files)
        self._probe = select.poll()
        for descriptor in range(files):
            self._probe.register(descriptor, 0)
        self.watching = True
        Thread(target=self._keep_counting, name="capacity", daemon=True).start()

    def admits_request(self) -> bool:
        with self._lock:
            self._open += 1  # it may have come on a new connection, which only a count can tell
            if self._is_full():
                self._count()
            return not self._is_full()

    def _is_full(self) -> bool:
        return self._open > self._limit + _OWN_FILES // 2  # about so many are usually in use

    def _keep_counting(self) -> None:
        """Count the open files every second, since connections that send nothing take room too."""
        while True:
            with self._lock:
                self._count()
            time.sleep(_COUNT_SECONDS)

    def _count(self) -> None:
        # One call names every number that is not an open file. Listing /dev/fd takes seconds under load.
        unused = sum(1 for _number, state in self._probe.poll(0) if state & select.POLLNVAL)
        self._open = self._files - unused
        if self._is_full() and time.monotonic() >= self._next_warning:
            self._next_warning = time.monotonic() + _REPEAT_SECONDS
            cure = "Add a process" if self._limit == MAX_CONNECTIONS else "Raise the limit on open files"
            log.warning("More than %d connections are open, so some are turned away. %s.", self._limit, cure)


capacity = Capacity()


def within_capacity(respond: Handler) -> Handler:
    """Answer a request past the limit with a 503, without touching the database, and close its connection."""
    if not capacity.watching:
        raise MiddlewareNotUsed
    from tiltyard.site.web.errors import site_full  # it needs the models, which `serve` loads later

    def handle(request: HttpRequest) -> HttpResponse:
        if REDRAWING in request.META or capacity.admits_request():
            return respond(request)
        with speaking(get_language_from_request(request)):
            # The page that says so needs its stylesheet.
            response = (
                respond(request) if request.path.startswith(settings.STATIC_URL) else site_full(request)
            )
        response["Connection"] = "close"
        return response

    return handle
