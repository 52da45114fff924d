"""A time control as the fields of a form."""

from tiltyard.core.clocks import ClockKind, Control
from tiltyard.screens.fields import Fields


def control_in(fields: Fields) -> Control | None:
    """The time control in a form, or None for games that are played elsewhere and reported."""
    if fields["clock"] == ClockKind.PER_MOVE:
        return Control.per_move(fields.needed("per_move"))
    if fields["clock"] == ClockKind.FISCHER:
        return Control(ClockKind.FISCHER, *map(fields.needed, ("days", "added", "most")))
    return None


def control_as_fields(control: Control | None) -> Fields:
    """A form's fields for a time control. The kind of clock that it is not gets its default figures."""
    kind = control.kind if control else ""
    fischer = control if control and kind == ClockKind.FISCHER else Control()
    per_move = control if control and kind == ClockKind.PER_MOVE else Control.per_move()
    return Fields({**fischer._asdict(), "clock": kind, "per_move": per_move.days})
