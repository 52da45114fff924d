"""Limits on how often something may be done, counted from the rows that it leaves."""

from datetime import datetime, timedelta
from typing import Any

from django.db.models import QuerySet

from tiltyard.core.refusal import Refusal


def check_hourly(rows: QuerySet[Any], limit: int, now: datetime, column: str = "at") -> None:
    if rows.filter(**{f"{column}__gt": now - timedelta(hours=1)}).count() >= limit:
        raise Refusal("rate.limit", limit=limit)
