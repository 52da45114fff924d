"""Writing every table into a backup, in a form that either database can take."""

from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator
from datetime import date, datetime, timedelta
from decimal import Decimal
from pathlib import Path
from typing import Any

from django.db import connection, models
from django.utils import timezone

from tiltyard import __version__
from tiltyard.site.upkeep import archive, schema

Convert = Callable[[Any], object]

_MICROSECOND = timedelta(microseconds=1)
SPELLINGS: dict[str, tuple[Convert, Convert]] = {
    "DateTimeField": (datetime.isoformat, datetime.fromisoformat),
    "DateField": (date.isoformat, date.fromisoformat),
    "DurationField": (lambda span: span // _MICROSECOND, lambda count: count * _MICROSECOND),
    "DecimalField": (str, Decimal),
    "BinaryField": (lambda data: b64encode(data).decode(), b64decode),
}
"""The conversions to JSON and back, for the fields whose values JSON lacks."""


def back_up(path: Path) -> None:
    """Back the site up as it stood at one moment.

    Its tables are taken as they are, even if this version has newer ones.
    """
    with schema.snapshot():
        migrations = sorted(schema.applied())
        heading = {"tiltyard": __version__, "made": timezone.now().isoformat(), "migrations": migrations}
        lines = (line for table in schema.tables(migrations).values() for line in _lines(table))
        archive.write(path, dict(heading), lines)


def _lines(table: type[models.Model]) -> Iterator[object]:
    fields = table._meta.concrete_fields
    yield {"table": table._meta.db_table, "columns": [f.column for f in fields], "last_id": _last_id(table)}
    spelt = [
        (place, SPELLINGS[kind][0])
        for place, field in enumerate(fields)
        if (kind := field.get_internal_type()) in SPELLINGS
    ]
    rows = table._base_manager.order_by("pk").values_list(*(field.attname for field in fields))
    for row in map(list, rows.iterator(500)):
        for place, spell in spelt:
            if row[place] is not None:
                row[place] = spell(row[place])
        yield row


def _last_id(table: type[models.Model]) -> int | None:
    """The highest id that a table ever gave out.

    A link to a deleted tournament must not lead to a new one.
    """
    if not table._meta.auto_field:
        return None
    if connection.vendor == "sqlite":
        query = "SELECT max(seq) FROM sqlite_sequence WHERE name = %s"
    else:
        query = "SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, 'id'))"
    with connection.cursor() as cursor:
        cursor.execute(query, [table._meta.db_table])
        return cursor.fetchone()[0] or None
