"""A TRF file as a tournament that can go on here."""

from datetime import datetime
from typing import Any

from tiltyard.core.record import Record
from tiltyard.files.encodings import Picker, accents_note
from tiltyard.files.trf.importing_round_robin import Irregular, import_round_robin
from tiltyard.files.trf.importing_swiss import import_swiss
from tiltyard.files.trf.report import Report
from tiltyard.formats.swiss.rules.settings import System
from tiltyard.words.translation import _


def import_report(
    report: Report, system: System | None, seed: int, now: datetime, by: str
) -> tuple[Record[Any], list[str]]:
    """The record, with a step for each round so that undo goes back round by round; and things to know.

    `system` says how a Swiss goes on.
    """
    notes = []
    if list(report.table.turns) != list(range(1, len(report.table.turns) + 1)):
        notes.append(_("The start numbers now run from 1 without gaps, in the file's order of rank."))
    if report.is_round_robin:
        try:
            record, more = import_round_robin(report, seed, now, by)
            return record, notes + more
        except Irregular as irregular:
            # A Swiss record can hold any games, and it ranks them by a round robin's rules too.
            ranked = _("The event is ranked as a round robin, but no further round is planned.")
            notes.append(f"{irregular} {ranked}")
            report = report._replace(planned_rounds=report.table.rounds)
    swiss, more = import_swiss(report, system, seed, now, by)
    return swiss, notes + more


def encoding_notes(report: Report, detected: str, picker: Picker) -> list[str]:
    """What to say of a report whose encoding was not named, but detected."""
    players = report.players.values()
    event = report.event
    names = [*(p.name for p in players), *(p.club for p in players), event.name, event.place]
    note = accents_note([*names, event.chief_arbiter, *event.deputy_arbiters], detected, picker)
    return [note] if note else []
