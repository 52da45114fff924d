"""The form that sets a tournament of any format up, and starts it at once."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any, NamedTuple

from tiltyard.core.format import Enter
from tiltyard.core.info import TournamentInfo
from tiltyard.core.progress import Progress
from tiltyard.core.record import Record
from tiltyard.core.refusal import Refusal
from tiltyard.files.options import OPTIONS
from tiltyard.formats.registry import FORMATS, REGISTRY
from tiltyard.loading import Variant
from tiltyard.screens.fields import Fields
from tiltyard.screens.kit import KITS
from tiltyard.screens.list_preview import Preview, preview_of
from tiltyard.screens.lists import encoding_notes, surname_first_in
from tiltyard.screens.page import Page
from tiltyard.screens.sport_fields import has_sport, without_sport
from tiltyard.words.refusals import sentence
from tiltyard.words.translation import _


class Started(NamedTuple):
    """A tournament that the form has just started."""

    record: Record[Any]
    notes: list[str]
    """What the organiser should know about the list and the start."""
    then: tuple[str, Mapping[str, object]] | None = None


def variants() -> dict[str, Variant]:
    """The choices of format by name. A format that registers no variants is one choice."""
    return {
        name: variant
        for kind in KITS
        for own in [REGISTRY[kind]]
        for name, variant in (own.variants or {kind: Variant(kind, own.label, own.blurb)}).items()
    }


def variant_in(fields: Fields) -> tuple[str, Variant]:
    offered = variants()
    name = fields["kind"] or next(iter(offered))
    if name not in offered:
        raise Refusal("settings.choice", text=name, setting="kind", known=list(offered))
    return name, offered[name]


def list_preview(fields: Fields) -> Preview:
    """The preview of the list in a form that creates a tournament, or adds players to one."""
    return preview_of(fields, surname_first_in(fields))


def setup_page(fields: Fields, preview: Preview | None = None) -> Page:
    """Return the form for a new tournament, with a preview of its list unless one is given."""
    (name, variant), preview = variant_in(fields), preview or list_preview(fields)
    choices = KITS[kind := variant.kind].setup_at_once(
        without_sport(Fields({**fields, **variant.fields})), preview.players
    )
    context = {
        "kind": name,
        "rules": FORMATS[kind],
        "has_sport": has_sport(OPTIONS[kind]),
        "kinds": [(other, _(one.label)) for other, one in variants().items()],
        "blurb": _(variant.blurb),
        "choices": choices.template,
        "preview": preview,
        "count": preview.players,
    }
    return Page("setup.html", _("New tournament"), {**choices.context, **context})


def start(fields: Fields, seed: int, now: datetime, by: str, key: str, progress: Progress) -> Started:
    variant, chosen = variant_in(fields)[1], fields.number("seed")
    kit = KITS[kind := variant.kind]
    settings, listed = kit.settings(Fields({**fields, **variant.fields})), kit.listed(fields)
    accents = encoding_notes(fields, listed)  # the preview has shown the list's other notes
    record = Record(
        FORMATS[kind], settings, seed if chosen is None else chosen, TournamentInfo(fields["name"].strip())
    )
    record.act(Enter(tuple(listed.players)), now, by)
    first_notes = [*accents, *kit.start_notes(record)]
    if (request := kit.begin(record)) is None:
        return Started(record, first_notes)
    notices = record.act(request.action, now, by, key, progress).notices
    if following := kit.after_begin(record):
        notices = [*notices, *record.act(following.action, now, by, None, progress).notices]
        request = following
    notes = dict.fromkeys(
        [*first_notes, *request.notes, *(sentence(notice, record.roster) for notice in notices)]
    )
    return Started(record, list(notes), request.then)
