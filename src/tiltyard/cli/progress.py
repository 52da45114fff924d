"""A line that shows how far a long pairing has come."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from tiltyard.core.progress import Progress
from tiltyard.words.translation import _

_PATIENCE_SECONDS = 0.5


@contextmanager
def progress_line() -> Iterator[Progress]:
    """Give a function that shows progress, but only in a terminal and once the wait is noticeable."""
    started, width = time.monotonic(), 0

    def show(done: int, total: int) -> None:
        nonlocal width
        if time.monotonic() - started > _PATIENCE_SECONDS and sys.stderr.isatty():
            line = _("Pairing: {done} of {total} players. Ctrl+C cancels.", done=done, total=total)
            width = max(width, len(line))
            print(f"\r{line}", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if width:
            print("\r" + " " * width, end="\r", file=sys.stderr, flush=True)
