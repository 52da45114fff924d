"""Loading a backup into an empty database, all of it or none."""

import secrets
from collections.abc import Iterator
from datetime import datetime
from itertools import groupby, islice
from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError, connection, connections, models, transaction
from django.db.migrations.executor import MigrationExecutor

from tiltyard.files.errors import FileError
from tiltyard.files.reading import about
from tiltyard.site.environment import SetupError
from tiltyard.site.upkeep import archive, schema
from tiltyard.site.upkeep.backup import SPELLINGS
from tiltyard.words.translation import _

_BATCH = 1000
_MISSHAPEN = (ValueError, TypeError, LookupError, OverflowError, RecursionError, ValidationError)


def restore(path: Path) -> datetime:
    """Load a backup, and return when it was made. Its tables are of that time, and may need migrating."""
    with about(path):
        try:
            lines = archive.read(path)
            heading = next(lines)
            migrations, made = _migrations_of(heading), datetime.fromisoformat(heading["made"])
            with connection.constraint_checks_disabled(), transaction.atomic():
                _make_room()
                _make_tables(migrations)
                _fill(tables := schema.tables(migrations), lines)
                if installation := tables.get("site_installation"):
                    installation._base_manager.update_or_create(
                        pk=1, defaults={"restored": secrets.token_hex(4)}
                    )
        except (IntegrityError, DataError) as error:
            reason = str(error).partition("\n")[0]
            raise FileError(
                _("The database does not take this backup: {reason}. Nothing was restored.", reason=reason)
            ) from None
        except _MISSHAPEN:
            raise archive.damaged() from None
    return made


def _migrations_of(heading: dict[str, Any]) -> schema.Migrations:
    migrations = {(app, name) for app, name in heading["migrations"]}
    if heading["version"] > archive.VERSION or migrations - schema.known():
        raise FileError(
            _(
                "A newer Tiltyard, {version}, made this backup. Update Tiltyard to restore it.",
                version=heading["tiltyard"],
            )
        )
    if ("site", "0001_initial") not in migrations:
        raise archive.damaged()
    return migrations


def _make_tables(migrations: schema.Migrations) -> None:
    # The check leaves PostgreSQL's constraints as a commit after each migration would.
    executor = MigrationExecutor(connection, lambda *progress: connection.check_constraints())
    everything = executor.migration_plan(executor.loader.graph.leaf_nodes())
    wanted = [(step, back) for step, back in everything if (step.app_label, step.name) in migrations]
    executor.migrate(sorted(migrations), wanted)


def _make_room() -> None:
    """Drop the tables of a site that has no member yet, and refuse any other database that is not empty."""
    if not (found := set(connection.introspection.table_names())):
        return
    ours = {*schema.tables(schema.applied() & schema.known()), "django_migrations", "site_cache"}
    with connection.cursor() as cursor:
        if "site_account" in found:
            cursor.execute("SELECT 1 FROM site_account LIMIT 1")
        if found - ours or ("site_account" in found and cursor.fetchall()):
            raise SetupError(
                _(
                    "The database is not empty, and was left as it is. "
                    "Restore into a new data folder (TILTYARD_DATA) or a new database (DATABASE_URL)."
                )
            )
    with connection.schema_editor() as editor:
        for table in sorted(found):
            editor.execute(editor.sql_delete_table % {"table": editor.quote_name(table)})


def _fill(tables: dict[str, type[models.Model]], lines: Iterator[Any]) -> None:
    for name in tables:  # migrations put in first rows, of which the backup has its own
        connection.cursor().execute(f"DELETE FROM {connection.ops.quote_name(name)}")
    table, missing = None, dict(tables)
    for are_rows, group in groupby(lines, lambda line: isinstance(line, list)):
        if are_rows:
            if table is None:
                raise archive.damaged()
            _insert(*table, group)
            continue
        for heading in group:
            table = missing.pop(heading["table"]), heading["columns"]
            _continue_ids(table[0], heading["last_id"])
    if missing:
        raise archive.damaged()
    connection.check_constraints()


def _insert(table: type[models.Model], columns: list[str], rows: Iterator[list[Any]]) -> None:
    database, by_column = connections["default"], {f.column: f for f in table._meta.concrete_fields}
    fields = [by_column[column] for column in columns]
    readers = [SPELLINGS.get(field.get_internal_type(), (None, None))[1] for field in fields]
    name, *names = map(database.ops.quote_name, [table._meta.db_table, *columns])
    statement = f"INSERT INTO {name} ({', '.join(names)}) VALUES ({', '.join(['%s'] * len(names))})"

    def stored(row: list[Any]) -> list[Any]:
        return [
            None
            if value is None and field.null
            else field.get_db_prep_value(read(value) if read else value, database)
            for field, read, value in zip(fields, readers, row, strict=True)
        ]

    with database.cursor() as cursor:
        while batch := [stored(row) for row in islice(rows, _BATCH)]:
            cursor.executemany(statement, batch)


def _continue_ids(table: type[models.Model], last_id: int | None) -> None:
    if last_id is None:
        return
    given: list[Any] = [table._meta.db_table, int(last_id)]
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", given[:1])
            cursor.execute("INSERT INTO sqlite_sequence (name, seq) VALUES (%s, %s)", given)
        else:
            cursor.execute("SELECT setval(pg_get_serial_sequence(%s, 'id'), %s)", given)
