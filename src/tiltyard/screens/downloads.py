"""What the `export` address of a tournament gives."""

from typing import Any

from tiltyard.files.exports.endings import exported, table_file
from tiltyard.rules.record import Record
from tiltyard.rules.refusal import Refusal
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
}


def download(record: Record[Any], params: Fields, birth_dates: bool = True) -> Download:
    kind, table, number = params["as"], params.text("table"), params.number("round")
    if kind not in _MEDIA_TYPES:
        raise Refusal("screen.unknown")
    if kind not in ("trf", "json") and params.keys() & {"after", "category", "clubs"}:
        _rows, shown = chosen_standings(record, params)
        data, notes, part = table_file(f".{kind}", [shown], record.event.name), list[str](), shown.title
    else:
        record = record if birth_dates else record.without_birth_dates()
        data, notes = exported(record, f".{kind}", table, number, params["trf"] or "26")
        part = " ".join(str(word) for word in (table, number) if word)
    return Download(
        f"{file_name(record.event.name or _('Tournament'), part)}.{kind}", _MEDIA_TYPES[kind], data, notes
    )
