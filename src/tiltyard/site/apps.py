"""The site as a Django application."""

import sqlite3
from typing import Any

from django.apps import AppConfig
from django.db.backends.signals import connection_created


def _whole_batches(connection: Any, **signal: object) -> None:
    """Tell Django how many parameters SQLite takes in a query.

    Django 5.2 assumes an old SQLite, and would cut a round's rows into batches of a hundred.
    """
    if connection.vendor == "sqlite":
        connection.features.max_query_params = connection.connection.getlimit(
            sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER
        )


class Site(AppConfig):
    name = "tiltyard.site"

    def ready(self) -> None:
        from tiltyard.site.subscribers import subscribe  # it needs the models, which are loaded by now

        connection_created.connect(_whole_batches)
        subscribe()
