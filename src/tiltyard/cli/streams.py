"""Standard output and error."""

import io
import sys


def speak_utf8() -> None:
    """Names come in every script, whatever code page a pipe is said to have."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
