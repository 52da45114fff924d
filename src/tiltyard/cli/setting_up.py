"""Commands that start a tournament."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import click

from tiltyard.api import Tournament
from tiltyard.api.creating import new_record
from tiltyard.api.entrants import Players
from tiltyard.api.opening import CLASSES
from tiltyard.api.wording import worded
from tiltyard.cli import options
from tiltyard.cli.declared import declared_flags
from tiltyard.cli.formats import COMMAND_LINES, CommandLine, command_line
from tiltyard.cli.guidance import announce_winners, suggest_next, typed
from tiltyard.cli.lazy_group import LazyGroup
from tiltyard.cli.output import note, show, suggest
from tiltyard.cli.player_lists import ListOptions, as_options, list_options, player_list
from tiltyard.files.exports.layouts import layout_of
from tiltyard.files.exports.sheet import CellKind, Column
from tiltyard.files.exports.standings import players_sheet
from tiltyard.files.exports.views import View, sheet_of
from tiltyard.files.lists.entries import PlayerList
from tiltyard.files.options import OPTIONS, Place
from tiltyard.formats.registry import FORMATS, REGISTRY
from tiltyard.words.translation import _

listed_players = click.option(
    "--players",
    "source",
    type=options.PATH,
    metavar="LIST",
    required=True,
    help=_("A text, CSV, TSV, xlsx or TRF file; - to type or paste."),
)
event_name = click.option("--name", default="", help=_("The event's name."))

_SHOWN = 60
"""The most players that are listed. More would scroll the summary off the screen."""


def set_up(
    make: Callable[..., Tournament],
    file: Path,
    listed: PlayerList,
    chosen: dict[str, Any],
    view: View = View.PLAYERS,
) -> None:
    """Make a tournament with a format's `new_` function, save it and show it."""
    tournament = make(listed.players, **chosen)
    save_and_show(tournament, file, listed.notes + tournament.notices, view)


def save_and_show(tournament: Tournament, file: Path, notes: list[str], view: View) -> None:
    tournament.save(file)
    table = sheet_of(tournament.record, view)
    if len(table.rows) > _SHOWN:
        command = f"tiltyard {view} {typed(file)}"
        more = _(
            "And {count} more; “{command}” shows them all.",
            count=len(table.rows) - _SHOWN // 2,
            command=command,
        )
        table = table._replace(rows=table.rows[: _SHOWN // 2], notes=[more])
    show(table, event=tournament.name)
    click.echo(
        "\n"
        + _("Saved as {file}.", file=file)
        + " "
        + layout_of(tournament.record).summary(tournament.record.state)
    )
    note(notes)
    announce_winners(tournament)
    suggest_next(tournament, file)


def _plain_new(kind: str) -> click.Command:
    """Make the `new` command of a format that has not written its own."""

    @click.command(kind, help=_(REGISTRY[kind].blurb))
    @options.file
    @listed_players
    @event_name
    @declared_flags(OPTIONS[kind])
    @options.seed
    @list_options
    def command(file: Path, source: Path, how: ListOptions, **chosen: Any) -> None:
        set_up(make, file, player_list(source, how), chosen)

    @worded
    def make(players: Players, name: str, seed: int | None, **chosen: Any) -> Tournament:
        settings = OPTIONS[kind].apply(options.given(chosen), place=Place.NEW_COMMAND)
        tournament = CLASSES.get(kind, Tournament)(new_record(FORMATS[kind], settings, players, name, seed))
        command_line(tournament).start()
        return tournament

    return command


def _new_command(kind: str) -> click.Command:
    return COMMAND_LINES.get(kind, CommandLine).new or _plain_new(kind)


class _New(LazyGroup):
    """The group with one command for each format."""

    def further_commands(self) -> Iterator[click.Command]:
        return map(_new_command, REGISTRY)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _new_command(cmd_name) if cmd_name in FORMATS else None


@click.group(cls=_New, help=_("Start a tournament from a list of players."))
def new() -> None:
    pass


@click.command(help=_("Show how a list of players is read, and start nothing."))
@click.argument("source", metavar="LIST", type=options.PATH)
@list_options
@options.form
def preview(source: Path, how: ListOptions, form: str) -> None:
    listed = player_list(source, how)
    lines = [(entry.line, entry.player) for entry in listed.entries]
    show(players_sheet(_("The list as it is read"), Column("line", _("Line"), CellKind.NUMBER), lines), form)
    if listed.notes and form == "text":
        click.echo()
    note(listed.notes, form)
    if form == "text":
        given = ["-" if str(source) == "-" else typed(source), as_options(how.answers)]
        given += [f"--encoding {how.encoding}"] if how.encoding else []
        suggest(f"tiltyard new {next(iter(REGISTRY))} cup.json --players {' '.join(filter(None, given))}")
