"""Which instants a record can hold."""

from datetime import datetime

from tiltyard.core.refusal import Refusal


def check_instant(moment: datetime | None) -> None:
    if moment and (moment.tzinfo is None or not 1900 < moment.year < 9000):
        raise Refusal("date.unreadable", text=moment.isoformat())
