"""What to tell the organiser after a form, and which buttons to offer with it."""

from tiltyard.rules.format import DetailsChanged
from tiltyard.rules.record import Change, Record, Undone
from tiltyard.rules.refusal import Refusal, TiltyardError
from tiltyard.rules.swiss.facts import ResultRecorded
from tiltyard.rules.swiss.tournament import Swiss
from tiltyard.screens.page import Button, Page, Request, message
from tiltyard.words.history import describe_step
from tiltyard.words.refusals import sentence
from tiltyard.words.translation import _


def after_change(record: Record[Swiss], change: Change, request: Request) -> Page | None:
    lines = [*(sentence(notice, record.roster) for notice in change.notices), *request.notes]
    if (step := change.step) is None:
        return None if request.quiet else message("done", [_("Nothing to change: it is so already.")])
    if request.quiet and not lines:
        return None
    fact = step.facts[0]
    if isinstance(fact, Undone):
        return message(
            "done", [_("Undone: {what}", what=describe_step(record.steps[fact.step - 1], record.roster))]
        )
    offers = [] if isinstance(fact, DetailsChanged) else [(_("Undo"), "undo", {"step": step.number})]
    tone = "warning" if lines and not isinstance(fact, ResultRecorded) else "done"
    return message(tone, [describe_step(step, record.roster), *lines], offers)


def in_words(error: TiltyardError, record: Record[Swiss] | None) -> str:
    return sentence(error, record.roster if record else {}) if isinstance(error, Refusal) else str(error)


def after_refusal(record: Record[Swiss] | None, error: TiltyardError) -> Page:
    offers: list[Button] = []
    code, paired = error.code if isinstance(error, Refusal) else "", len(record.state.rounds) if record else 0
    if code in ("pair.deadlock", "pair.no_bye_left"):
        offers.append((_("Allow rematches"), "pair", {"round": paired + 1, "rematches": 1}))
    if paired and (offers or code in ("pair.too_few", "pair.kept_apart")):
        offers.append((_("Finish here"), "finish", {}))
    return message("problem", [in_words(error, record)], offers)
