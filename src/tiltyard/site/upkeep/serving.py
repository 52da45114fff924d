"""The web server, with the tick beside it."""

import ctypes
import gc
import multiprocessing
import os
import platform
import sys
from collections.abc import Callable
from functools import partial
from threading import Thread
from typing import Any

from django.db import connections
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.http import HTTP1Settings
from granian.log import LogLevels

from tiltyard.files.reading import MEGABYTE
from tiltyard.site.upkeep import starting
from tiltyard.site.upkeep.threads import Threads
from tiltyard.site.web.capacity import capacity, most_accepted, most_streams, raise_file_limit
from tiltyard.site.web.locks import THREADS

_SWITCH_SECONDS = 0.0005
"""How long a request waits after each query while other work has the interpreter. Python's own is 0.005."""
_OBJECTS_BETWEEN_COLLECTIONS = 20_000
"""With Python's own 700, drawing a large round has the collector walk through all open streams."""
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_IDLE_SECONDS = 30
"""The time after which a thread that has nothing to do ends, and closes its database connection."""
_KEEP_ALIVE_SECONDS = 30
"""The time after which the web server closes a connection that has sent no request."""
_BACKLOG = 4096
"""Connections that wait to be accepted, as when a whole hall opens the new round at once."""


def serve(host: str, port: int, greeting: Callable[[], object]) -> None:
    """Serve the site until Ctrl+C. `greeting` is called once requests are being taken."""
    connections.close_all()  # the worker must not inherit one
    _return_free_memory()
    files = raise_file_limit()
    server = Granian(
        "tiltyard",
        host,
        port,
        interface=Interfaces.RSGI,
        http=HTTPModes.http1,
        http1_settings=HTTP1Settings(header_read_timeout=_KEEP_ALIVE_SECONDS * 1000),
        websockets=False,
        backlog=_BACKLOG,
        backpressure=most_accepted(
            files
        ),  # it counts open connections, and every phone in the room keeps one
        log_level=LogLevels.error,
        workers_kill_timeout=3,
    )
    server.serve(target_loader=partial(_application, files, greeting), wrap_loader=False)


def _application(files: int, greeting: Callable[[], object]) -> Any:
    _keep_heap_small()
    starting.load()
    from django.urls import get_resolver

    from tiltyard.site.upkeep.gateway import Gateway
    from tiltyard.site.upkeep.outage_watch import outage_watch
    from tiltyard.site.upkeep.tick import keep_ticking

    outage_watch.begin()
    capacity.watch(files)
    application = Gateway(Threads(THREADS, _IDLE_SECONDS), most_streams(files), greeting)
    get_resolver().check()  # imports every view now, not on the first request
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    sys.setswitchinterval(_SWITCH_SECONDS)
    keep_ticking()
    Thread(target=_end_with_parent, daemon=True).start()
    return application


def _return_free_memory() -> None:
    """Give back the memory that migrating and bundling the quick page left, before the worker inherits it."""
    gc.collect()
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)


def _keep_heap_small() -> None:
    """Have glibc give freed memory back.

    Otherwise each thread keeps the memory of its largest pages, and the process that of its largest upload.
    """
    if platform.libc_ver()[0] == "glibc":
        tune = ctypes.CDLL(None).mallopt
        tune(_M_ARENA_MAX, 1)  # the threads take turns at the interpreter anyway
        tune(_M_MMAP_THRESHOLD, 4 * MEGABYTE)
        tune(_M_TRIM_THRESHOLD, 8 * MEGABYTE)


def _end_with_parent() -> None:
    """End this worker with its parent, so that a killed `serve` leaves nothing holding the port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
