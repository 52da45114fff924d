"""The text for time controls and for the time left on a clock."""

from datetime import timedelta

from tiltyard.core.clocks import ClockKind, Control
from tiltyard.words.translation import _, ngettext


def days(count: int) -> str:
    return ngettext("{count} day", "{count} days", count)


def control_words(control: Control) -> str:
    if control.kind is ClockKind.PER_MOVE:
        return _("{days} for each move", days=days(control.days))
    return _(
        "{days}, and {added} more with each move, up to {most}",
        days=days(control.days),
        added=control.added,
        most=control.most,
    )


def time_left(left: timedelta) -> str:
    """The time left as text, rounded down."""
    hours, minutes = divmod(max(left, timedelta()).seconds // 60, 60)
    if left.days > 0:
        return _("{days}\xa0d\xa0{hours}\xa0h", days=left.days, hours=hours)
    return _("{hours}\xa0h\xa0{minutes}\xa0min", hours=hours, minutes=minutes)
