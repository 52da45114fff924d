"""Faults that pass, such as a database that is away or a full disk. They get a line, not a traceback."""

import errno
import logging
import time

from django.db import InterfaceError, OperationalError

from tiltyard.site.web.locks import Busy

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_NO_TABLE = "42P01"  # PostgreSQL, in the middle of a restore
_REPEATED_SECONDS = 60


def is_transient(error: BaseException | None) -> bool:
    return (
        isinstance(error, OperationalError | InterfaceError | Busy)
        or (isinstance(error, OSError) and error.errno in _NO_ROOM)
        or getattr(error and error.__cause__, "sqlstate", None) == _NO_TABLE
    )


class TransientErrorFilter(logging.Filter):
    """A log filter that lets each cause through once a minute, since every request meets the same one."""

    def __init__(self) -> None:
        super().__init__()
        self._said: set[str] = set()
        self._since = time.monotonic()

    def filter(self, record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        if not is_transient(error):
            return error is not None or getattr(record, "status_code", None) != 503
        if time.monotonic() > self._since + _REPEATED_SECONDS:
            self._said, self._since = set(), time.monotonic()
        cause = str(error).partition("\n")[0]
        if isinstance(error, Busy) or cause in self._said:
            return False
        self._said.add(cause)
        record.msg, record.args, record.exc_info = (
            "The database or the disk cannot be used: %s",
            (cause,),
            None,
        )
        return True
