"""What to tell the organiser after a form, and which buttons to offer with it."""

from collections.abc import Sequence
from typing import Any

from tiltyard.core.facts import ResultRecorded
from tiltyard.core.format import DetailsChanged
from tiltyard.core.record import Change, Record, Step, Undone
from tiltyard.core.refusal import Refusal, TiltyardError
from tiltyard.screens.page import Page, Request, message
from tiltyard.words.corrections import consequences
from tiltyard.words.history import describe_step
from tiltyard.words.refusals import sentence
from tiltyard.words.translation import _


def after_change(record: Record[Any], change: Change, request: Request) -> Page | None:
    lines = [*(sentence(notice, record.roster) for notice in change.notices), *request.notes]
    if (step := change.step) is None:
        return None if request.quiet else message("done", [_("Nothing to change: it is so already.")])
    if request.quiet and not lines and not step.corrects:
        return None
    return tell_of(record, step, lines)


def tell_of(record: Record[Any], step: Step, lines: Sequence[str] = (), opening: Sequence[str] = ()) -> Page:
    """The message about the latest step, with a button that undoes it. `lines` are warnings."""
    fact = step.facts[0]
    if isinstance(fact, Undone):
        undone = _(
            "Undone: {what}",
            what=describe_step(record.steps[fact.step - 1], record.roster, record.state.sport),
        )
        return message("warning" if lines else "done", [undone, *lines])
    offers = [] if isinstance(fact, DetailsChanged) else [(_("Undo"), "undo", {"step": step.number})]
    tone = "warning" if lines and not all(isinstance(f, ResultRecorded) for f in step.facts) else "done"
    further = consequences(record, step)
    if further.first_place_changed:
        tone = "warning"  # so that it stays until it has been read
    return message(
        tone,
        [*opening, describe_step(step, record.roster, record.state.sport), *further.lines, *lines],
        offers,
    )


def in_words(error: TiltyardError, record: Record[Any] | None) -> str:
    return sentence(error, record.roster if record else {}) if isinstance(error, Refusal) else str(error)


def after_refusal(record: Record[Any] | None, error: TiltyardError) -> Page:
    return message("problem", [in_words(error, record)])
