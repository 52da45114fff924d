"""A tournament's downloads. They are made from a copy of the record, so that no result waits for one."""

import json
from collections.abc import Callable, Hashable
from functools import partial
from threading import Lock
from typing import Any
from weakref import WeakValueDictionary

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation

from tiltyard.core.record import Record
from tiltyard.core.refusal import TiltyardError
from tiltyard.files.exports.public import public_copy
from tiltyard.files.record.document import write_record
from tiltyard.screens.kit import KITS
from tiltyard.screens.page import Download, file_name
from tiltyard.site.games.online.move_lists import move_lists_of, moves_made
from tiltyard.site.models import Account
from tiltyard.site.pages.tournaments.screens import cached, kept
from tiltyard.site.tournaments.live import opened
from tiltyard.site.tournaments.visit import visiting
from tiltyard.site.web.errors import refused
from tiltyard.site.web.locks import FairLock
from tiltyard.site.web.members import account_of
from tiltyard.site.web.rendering import fields_of
from tiltyard.site.web.responses import attachment

Maker = Callable[[Record[Any], bool], Download]
"""Makes a file from a record, for the staff or else for the public."""

_CHOICES = ("as", "table", "round", "after", "category", "clubs", "trf", "part", "player")
"""The parameters that choose an export. Any other would only get round the cache."""

_queues: WeakValueDictionary[int, FairLock] = WeakValueDictionary()
_finding_queue = Lock()


def export(request: HttpRequest, tournament: int) -> HttpResponse:
    params = fields_of(request)

    def make(record: Record[Any], for_staff: bool) -> Download:
        return KITS[record.kind.name].download(record, params, for_staff)

    choices = tuple(params.get(name) for name in _CHOICES)
    try:
        return _download(tournament, account_of(request), choices, make, with_moves=params["as"] == "json")
    except TiltyardError as error:
        with opened(tournament) as live:
            return refused(request, error, live, looking=True)


def record_file(request: HttpRequest, tournament: int) -> HttpResponse:
    return record_for(tournament, account_of(request))


def record_for(tournament: int, account: Account | None) -> HttpResponse:
    def make(record: Record[Any], for_staff: bool) -> Download:
        data = write_record(record if for_staff else public_copy(record))
        return Download(f"{file_name(record.event.name)}.json", "application/json", data, [])

    return _download(tournament, account, "record", make, with_moves=True)


def _download(
    tournament: int, account: Account | None, which: Hashable, make: Maker, *, with_moves: bool
) -> HttpResponse:
    """Answer with a file.

    A tournament's files are made one at a time, so a crowd that asks for one shares it.
    """
    with visiting(tournament, account) as visit:
        row, revision, for_staff = visit.live.tournament, visit.live.revision, visit.is_staff
    moves = with_moves and moves_made(row)
    key = settings.EDITION, "download", tournament, which, for_staff, translation.get_language(), moves

    def made_from(replay: Callable[[], Record[Any]]) -> bytes:
        record = replay()
        record.move_lists = move_lists_of(row) if with_moves else {}
        return _packed(make(record, for_staff))

    if (held := cached(key, revision, or_later=True)) is None:
        with _queue_of(tournament):
            if (held := cached(key, revision, or_later=True)) is None:
                revision, replay = _snapshot(tournament)
                held = kept(key, revision, partial(made_from, replay))
    return attachment(_unpacked(held))


def _snapshot(tournament: int) -> tuple[int, Callable[[], Record[Any]]]:
    """The latest revision, and what replays it. Steps and players never change in place, so this is quick."""
    with opened(tournament) as live:
        held = live.record
        parts = held.kind, held.settings, held.seed, held.event, dict(held.roster), list(held.steps)
        return live.revision, lambda: Record(*parts)


def _queue_of(tournament: int) -> FairLock:
    with _finding_queue:
        return _queues.setdefault(tournament, FairLock())


def _packed(made: Download) -> bytes:
    """A download as the cache holds it: a line that describes the file, and then the file."""
    return json.dumps([made.name, made.media_type, made.notes]).encode() + b"\n" + made.data


def _unpacked(held: bytes) -> Download:
    description, _newline, data = held.partition(b"\n")
    name, media_type, notes = json.loads(description)
    return Download(name, media_type, data, notes)
