"""The messages after a form, including the offer to undo the games that are in the way of a correction."""

from contextlib import AbstractContextManager, nullcontext
from typing import cast

from tiltyard.core.format import Game, RecordResult
from tiltyard.core.record import Change, Record, Step, Undone
from tiltyard.core.refusal import Refusal, TiltyardError
from tiltyard.formats.stages.rules.facts import InStage
from tiltyard.formats.stages.rules.stage import Part
from tiltyard.formats.stages.rules.tournament import Stages
from tiltyard.formats.stages.screens.held import as_record, name_of
from tiltyard.formats.stages.words.refusals import to_be_undone
from tiltyard.screens import messages
from tiltyard.screens.kit import KITS
from tiltyard.screens.page import Button, Page, Request, message
from tiltyard.words.history import describe_step
from tiltyard.words.translation import _


def _part_of(record: Record[Stages], step: Step | None) -> Part | None:
    """The part that a step is about, or else the main part of the current stage."""
    state = record.state
    if step and isinstance(undo := step.facts[0], Undone):
        step = record.steps[undo.step - 1]
    if step and isinstance(fact := step.facts[0], InStage):
        return state.part_at(fact.stage, fact.part)
    return state.current.main if state.started else None


def in_words(record: Record[Stages], step: Step | None = None) -> AbstractContextManager[None]:
    part = _part_of(record, step)
    return KITS[part.kind].in_words(as_record(record, part)) if part else nullcontext()


def describe(record: Record[Stages], step: Step) -> str:
    with in_words(record, step):
        return describe_step(step, record.roster, record.state.sport)


def after_change(record: Record[Stages], change: Change, request: Request) -> Page | None:
    with in_words(record, change.step):
        return messages.after_change(record, change, request)


def after_refusal(record: Record[Stages] | None, error: TiltyardError) -> Page:
    if record is None or not isinstance(error, Refusal):
        return messages.after_refusal(record, error)
    if isinstance(part := error.params.get("part"), Part):
        told = KITS[part.kind].after_refusal(as_record(record, part), error)
        offers = cast(list[Button], told.context["offers"])
        return told.given(
            offers=[(words, form, {**own, "part": name_of(part)}) for words, form, own in offers]
        )
    if error.code != "stages.in_the_way":
        return messages.after_refusal(record, error)
    games = cast(list[Game], error.params["games"])
    lines = [_("That would change who goes on, or where, and later games already have results.")]
    if not isinstance(asked := error.params.get("asked"), RecordResult):
        return message("problem", [*lines, _("Clear those results first.")])
    again = {"entry": f"{asked.fixture} {asked.result or ''}".strip(), "previewed": record.version}
    lines += to_be_undone(games, record.roster, ids=False)
    return message("problem", lines, [(_("Undo these too"), "correct_result", again)])
