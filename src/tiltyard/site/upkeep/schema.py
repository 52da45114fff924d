"""The database's tables: which version they are of, and bringing them up to this one's."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from django.db import connection, models, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

Migrations = Collection[tuple[str, str]]

_LOCK = int.from_bytes(b"tiltyard")


def applied() -> set[tuple[str, str]]:
    return set(MigrationRecorder(connection).applied_migrations())


def known() -> set[tuple[str, str]]:
    return set(MigrationLoader(None).graph.nodes)


def tables(migrations: Migrations) -> dict[str, type[models.Model]]:
    """The tables by name, as they are after these migrations, whatever the models have become since."""
    state = MigrationLoader(None).graph.make_state(sorted(migrations))
    found = {model._meta.db_table: model for model in state.apps.get_models(include_auto_created=True)}
    return dict(sorted(found.items()))


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """Hold a lock among all machines that use the database. On SQLite, the data folder's lock does this."""
    if connection.vendor == "sqlite":
        yield
        return
    connection.cursor().execute("SELECT pg_advisory_lock(%s)", [_LOCK])
    try:
        yield
    finally:
        connection.close()  # which lets go of the lock, in whatever state the session is


@contextmanager
def snapshot() -> Iterator[None]:
    """Read the database as it is at one moment, without holding up any writer."""
    if connection.vendor == "sqlite":
        begin = ["BEGIN DEFERRED", "PRAGMA query_only = ON"]  # Django's own would take the write lock
    else:
        begin = ["SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY"]
    transaction.set_autocommit(False)
    try:
        for statement in begin:
            connection.cursor().execute(statement)
        yield
    finally:
        connection.close()
