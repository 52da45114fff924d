"""The files that a tournament's `export` address gives."""

from typing import Any

from tiltyard.core.record import Record
from tiltyard.core.refusal import Refusal
from tiltyard.core.standings.categories import check_public
from tiltyard.files.exports.endings import exported, sheet_file
from tiltyard.files.exports.layouts import layout_of
from tiltyard.files.exports.public import public_copy
from tiltyard.screens.fields import Fields
from tiltyard.screens.page import Download, file_name
from tiltyard.screens.pages import chosen_standings
from tiltyard.words.translation import _

_MEDIA_TYPES = {
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "csv": "text/csv",
    "tsv": "text/tab-separated-values",
    "txt": "text/plain",
    "trf": "application/octet-stream",  # or a phone adds .txt to the name
    "json": "application/json",
    "ics": "text/calendar",
}


def download(record: Record[Any], params: Fields, for_staff: bool = True) -> Download:
    """The file that the parameters ask for. Anybody but the staff gets only what the public screens show."""
    kind, table, number = params["as"], params.text("table"), params.number("round")
    if kind not in _MEDIA_TYPES:
        raise Refusal("screen.unknown")
    if kind == "ics" and (player := params.number("player")) is not None:
        if player not in record.roster:
            raise Refusal("player.unknown")
        (data, notes), part = exported(record, ".ics", player=player), record.roster[player].name
    elif kind not in ("trf", "json") and params.keys() & {"after", "category", "clubs"}:
        if not for_staff:
            check_public(params["category"], record.roster.values())
            # Standings by sex or age are public only in the formats whose screens offer them.
            record = record if "category" in layout_of(record).public else public_copy(record)
        _rows, shown = chosen_standings(record, params)
        data = sheet_file(f".{kind}", [shown], record.event.name, localised=True)
        notes, part = list[str](), shown.title
    else:
        record = record if for_staff else public_copy(record)
        data, notes = exported(record, f".{kind}", table, number, params["trf"] or "26", localised=True)
        part = " ".join(str(word) for word in (table, number) if word)
    return Download(
        f"{file_name(record.event.name or _('Tournament'), part)}.{kind}", _MEDIA_TYPES[kind], data, notes
    )
