"""A TRF file as a tournament that can go on here."""

from datetime import datetime
from typing import Any

from tiltyard.core.record import Record
from tiltyard.files.encodings import Picker, accents_note
from tiltyard.files.trf.report import TrfReport
from tiltyard.formats.registry import REGISTRY
from tiltyard.words.translation import _


class Irregular(Exception):
    """The games that were played do not fit the format that the file names.

    The message is the note for the user: why not, and what becomes of the event.
    """


def import_report(
    report: TrfReport, system: str | None, seed: int, now: datetime, by: str
) -> tuple[Record[Any], list[str]]:
    """The record, with a step for each round so that undo goes back round by round; and things to know.

    `system` says how the coming rounds are paired, in a format that has a choice.
    """
    notes = []
    if list(report.table.turns) != list(range(1, len(report.table.turns) + 1)):
        notes.append(_("The start numbers now run from 1 without gaps, in the file's order of rank."))
    importers = REGISTRY.parts("trf_importer")
    fitting = [name for name in importers if REGISTRY[name].trf_system in report.system]
    general, *particular = sorted(fitting, key=lambda name: len(REGISTRY[name].trf_system))
    if particular:
        try:
            record, more = importers[particular[-1]](report, system, seed, now, by)
            return record, notes + more
        except Irregular as irregular:
            notes.append(str(irregular))  # the general format can hold any games
            report = report._replace(planned_rounds=report.table.rounds)
    record, more = importers[general](report, system, seed, now, by)
    return record, notes + more


def encoding_notes(report: TrfReport, detected: str, picker: Picker) -> list[str]:
    """What to say of a report whose encoding was not named, but detected."""
    players = report.players.values()
    event = report.event
    names = [*(p.name for p in players), *(p.club for p in players), event.name, event.place]
    note = accents_note([*names, event.chief_arbiter, *event.deputy_arbiters], detected, picker)
    return [note] if note else []
