"""The form that sets a tournament of any format up, and starts it at once."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any, NamedTuple

from tiltyard.core.format import Enter
from tiltyard.core.info import TournamentInfo
from tiltyard.core.progress import Progress
from tiltyard.core.record import Record
from tiltyard.core.refusal import Refusal
from tiltyard.formats.registry import FORMATS, REGISTRY
from tiltyard.screens.fields import Fields
from tiltyard.screens.kit import KITS
from tiltyard.screens.list_preview import Preview, preview_of
from tiltyard.screens.lists import encoding_notes, surname_first_in
from tiltyard.screens.page import Page
from tiltyard.words.refusals import sentence
from tiltyard.words.translation import _


class Started(NamedTuple):
    """A tournament that the form has just started."""

    record: Record[Any]
    notes: list[str]
    """What the organiser should know about the list and the start."""
    then: tuple[str, Mapping[str, object]] | None = None


def kind_in(fields: Fields) -> str:
    kind = fields["kind"] or next(iter(KITS))
    if kind not in KITS:
        raise Refusal("settings.choice", text=kind, setting="kind", known=list(KITS))
    return kind


def list_preview(fields: Fields) -> Preview:
    """The preview of the list in a form that creates a tournament, or adds players to one."""
    return preview_of(fields, surname_first_in(fields))


def setup_page(fields: Fields, preview: Preview | None = None) -> Page:
    """Return the form for a new tournament, with a preview of its list unless one is given."""
    kit, preview = KITS[kind := kind_in(fields)], preview or list_preview(fields)
    choices = kit.setup_at_once(fields, preview.players)
    context = {
        "kind": kind,
        "rules": FORMATS[kind],
        "kinds": [(name, _(REGISTRY[name].label)) for name in KITS],
        "blurb": _(REGISTRY[kind].blurb),
        "choices": choices.template,
        "preview": preview,
        "count": preview.players,
    }
    return Page("setup.html", _("New tournament"), {**choices.context, **context})


def start(fields: Fields, seed: int, now: datetime, by: str, key: str, progress: Progress) -> Started:
    kit, chosen = KITS[kind := kind_in(fields)], fields.number("seed")
    settings, listed = kit.settings(fields), kit.listed(fields)
    accents = encoding_notes(fields, listed)  # the preview has shown the list's other notes
    record = Record(
        FORMATS[kind], settings, seed if chosen is None else chosen, TournamentInfo(fields["name"].strip())
    )
    record.act(Enter(tuple(listed.players)), now, by)
    if (request := kit.begin(record)) is None:
        return Started(record, accents)
    notices = record.act(request.action, now, by, key, progress).notices
    notes = dict.fromkeys(
        [*accents, *request.notes, *(sentence(notice, record.roster) for notice in notices)]
    )
    return Started(record, list(notes), request.then)
