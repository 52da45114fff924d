"""What a command prints: a table in the format asked for, things to know, and what to do next."""

import json
import shutil
import sys
from collections.abc import Iterable
from datetime import date
from decimal import Decimal
from fractions import Fraction

import click

from tiltyard.api.rows import Fixture, TimetableGame
from tiltyard.cli.terminal import drawn
from tiltyard.files.exports.delimited import as_csv, as_tabs
from tiltyard.files.exports.message import as_message
from tiltyard.files.exports.sheet import Sheet
from tiltyard.words.translation import _

FORMATS = ("text", "csv", "json", "tsv", "message")


def show(table: Sheet, form: str = "text", data: object = None, event: str = "") -> None:
    """Print a table in the chosen format. `data` is its JSON, where that holds more than the rows."""
    if form == "json":
        data = table.for_programs().by_key() if data is None else data
        click.echo(json.dumps(data, ensure_ascii=False, default=_plain))
    elif form == "text":
        titled = table._replace(title=f"{event} · {table.title}") if event else table
        click.echo(drawn(titled, shutil.get_terminal_size().columns if sys.stdout.isatty() else None))
    elif form == "message":
        click.echo(as_message(table, event), nl=False)
    else:
        click.echo((as_csv if form == "csv" else as_tabs)(table).replace("\r\n", "\n"), nl=False)


def as_data(fixtures: Iterable[Fixture | TimetableGame]) -> list[dict[str, object]]:
    """Return fixtures as JSON objects. Only a format with stages or titles has the keys for them."""

    def has(game: Fixture | TimetableGame, key: str) -> object:
        return {"stage": game.stage, "group": game.stage, "title": game.title}.get(key, True)

    return [{key: value for key, value in vars(game).items() if has(game, key)} for game in fixtures]


def _plain(value: Fraction | Decimal | date) -> int | float | str:
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, Decimal):  # as text, so that it stays exact
        return f"{value:f}"
    return value.numerator if value.denominator == 1 else float(value)


def note(notices: Iterable[str], form: str = "text") -> None:
    """Print notes. Beside a table that a program reads, they go to standard error."""
    for notice in notices:
        click.echo(click.style(_("Note:"), fg="yellow", bold=True) + f" {notice}", err=form != "text")


def suggest(command: str, purpose: str = "") -> None:
    aside = click.style(f"   # {purpose}", dim=True) if purpose else ""
    click.echo("\n" + _("Next:") + f" {click.style(command, fg='cyan', bold=True)}{aside}")
