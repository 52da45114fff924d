"""What the load benchmarks share: a site on each database, and a process's memory."""

import re
import sys
from contextlib import suppress
from pathlib import Path

from tests.faults.postgres import Postgres

WITH_BARE_VIEW = (sys.executable, "-m", "benchmarks.community")
MOST_MEGABYTES = 250


def databases(wanted):
    """Each wanted database system's name, and a function that gives the variables for a new database."""
    if "postgres" not in wanted:
        yield "SQLite", dict
    if "sqlite" not in wanted:
        with Postgres(fsync="on") as postgres:
            yield "PostgreSQL", lambda: {"DATABASE_URL": postgres.new_database()}


def peak_megabytes(site):
    """The peak memory of `serve` or of its worker, whichever is larger."""
    peaks = []
    for path in Path("/proc").glob("[0-9]*/status"):
        with suppress(OSError):
            if re.search(rf"^P?Pid:\s+{site.process.pid}$", status := path.read_text(), re.MULTILINE):
                peaks.append(int(re.search(r"VmHWM:\s+(\d+)", status)[1]) * 1024 / 10**6)
    return max(peaks)
