"""What the load benchmarks share: a site on each database, and a process's memory."""

import os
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


def cpu_seconds(site):
    """The processor time that the worker of `serve` has used so far."""
    workers = Path(f"/proc/{site.process.pid}/task/{site.process.pid}/children").read_text().split()
    states = (Path(f"/proc/{worker}/stat").read_text().rpartition(")")[2].split() for worker in workers)
    return sum(int(state[11]) + int(state[12]) for state in states) / os.sysconf("SC_CLK_TCK")
