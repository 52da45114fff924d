"""`tiltyard-pair`: a pairing engine with the command lines of bbpPairings and JaVaFo.

Starting is a large part of its time, so it imports as little as it can.
"""

import gc
import os
import sys


def start() -> None:
    """The command's entry point."""
    gc.disable()  # the process is short, and collecting takes a third of a large round's time
    from tiltyard.cli.streams import write_utf8
    from tiltyard.formats.swiss.engine.main import run

    write_utf8()
    code = run(sys.argv[1:])
    if code:
        sys.exit(code)
    os._exit(0)  # everything is written and flushed, and Python's own exit would free each object first
