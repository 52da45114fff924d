"""The encoding of standard output and standard error."""

import io
import sys


def write_utf8() -> None:
    """Write UTF-8 whatever code page a pipe claims to have, since names come in every script."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
