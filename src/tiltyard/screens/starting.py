"""The form that sets a tournament of any format up, and starts it at once."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any, NamedTuple

from tiltyard.files.errors import FileError
from tiltyard.files.lists.entries import PlayerList
from tiltyard.rules.event import Event
from tiltyard.rules.format import Enter
from tiltyard.rules.formats import FORMATS
from tiltyard.rules.progress import Progress
from tiltyard.rules.record import Record
from tiltyard.rules.refusal import Refusal
from tiltyard.screens.fields import Fields
from tiltyard.screens.kits import KITS
from tiltyard.screens.lists import as_table
from tiltyard.screens.page import Page
from tiltyard.words.refusals import sentence
from tiltyard.words.translation import _

_PREVIEWED = 300


class Started(NamedTuple):
    record: Record[Any]
    notes: list[str]
    """All that the organiser should know."""
    then: tuple[str, Mapping[str, object]] | None = None


def kind_in(fields: Fields) -> str:
    kind = fields["kind"] or next(iter(KITS))
    if kind not in KITS:
        raise Refusal("settings.choice", text=kind, setting="kind", known=list(KITS))
    return kind


def setup_page(fields: Fields) -> Page:
    """With a preview of the list in `fields`."""
    kit, listed, problem = KITS[kind := kind_in(fields)], PlayerList([], []), None
    if fields.text("players"):
        try:
            listed = kit.listed(fields)
        except FileError as error:
            problem = str(error)
    choices = kit.setup_at_once(fields, len(listed.entries))
    context = {
        "kind": kind,
        "kinds": [(name, _(other.label)) for name, other in KITS.items()],
        "blurb": _(kit.blurb),
        "choices": choices.template,
        "preview": as_table([(entry.line, entry.player) for entry in listed.entries[:_PREVIEWED]]),
        "count": len(listed.entries),
        "notes": listed.notes,
        "problem": problem,
    }
    return Page("setup.html", _("New tournament"), {**choices.context, **context})


def start(fields: Fields, seed: int, now: datetime, by: str, key: str, progress: Progress) -> Started:
    kit, chosen = KITS[kind := kind_in(fields)], fields.number("seed")
    settings, players = kit.settings(fields), tuple(kit.listed(fields).players)
    record = Record(
        FORMATS[kind], settings, seed if chosen is None else chosen, Event(fields["name"].strip())
    )
    record.act(Enter(players), now, by)
    if (request := kit.begin(record)) is None:
        return Started(record, [])
    notices = record.act(request.action, now, by, key, progress).notices
    notes = dict.fromkeys([*request.notes, *(sentence(notice, record.roster) for notice in notices)])
    return Started(record, list(notes), request.then)
