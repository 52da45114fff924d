"""Telling every process that a tournament or a game has a new revision, so that its open pages follow."""

import logging
import time
from contextlib import suppress
from threading import Event, Thread

from django.db import Error as DatabaseError
from django.db import connection, transaction

SQLITE_SECONDS = 0.5
"""How often revisions are read on SQLite, which cannot tell of another process's write. It is one query."""
POSTGRES_SECONDS = 5
"""The same on PostgreSQL, in case notifications do not arrive, as through a pool of connections."""
_CHANNEL = "tiltyard_changes"
_AGAIN_SECONDS = 1

heard = Event()
"""Set when something may have changed. It says nothing of what: the revisions in the database do."""

log = logging.getLogger(__name__)


def announce_change() -> None:
    """Wake the processes once the current transaction is committed, and not at all if it is rolled back."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(f"NOTIFY {_CHANNEL}")
    transaction.on_commit(heard.set)


def start_listening() -> float:
    """Listen for other processes, and return the seconds after which to look for changes unasked."""
    if connection.vendor != "postgresql":
        return SQLITE_SECONDS
    Thread(target=_keep_listening, name="listener", daemon=True).start()
    return POSTGRES_SECONDS


def _keep_listening() -> None:
    while True:
        try:
            with connection.cursor() as cursor:
                cursor.execute(f"LISTEN {_CHANNEL}")
            heard.set()  # for whatever happened while nobody listened
            with connection.wrap_database_errors:
                for _notice in connection.connection.notifies():
                    heard.set()
        except DatabaseError:
            log.exception("Changes cannot be listened for, which is tried again")
            with suppress(DatabaseError):
                connection.close()
            time.sleep(_AGAIN_SECONDS)
