"""Commands that start a tournament."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from tiltyard.api import Tournament, new_cup, new_knockout, new_round_robin, new_swiss, new_tables
from tiltyard.api.creating import imported
from tiltyard.cli import options
from tiltyard.cli.guidance import announce_winners, suggest_next, typed
from tiltyard.cli.output import note, show, suggest
from tiltyard.cli.player_lists import ListOptions, as_options, list_options, player_list
from tiltyard.files.exports.layouts import layout_of
from tiltyard.files.exports.sheet import CellKind, Column
from tiltyard.files.exports.standings import players_sheet
from tiltyard.files.exports.views import View, sheet_of
from tiltyard.files.lists.entries import PlayerList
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
"""More players than this would scroll the summary off the screen."""


def set_up(
    make: Callable[..., Tournament],
    file: Path,
    listed: PlayerList,
    chosen: dict[str, Any],
    view: View = View.PLAYERS,
) -> None:
    tournament = make(listed.players, **chosen)
    _save_and_show(tournament, file, listed.notes + tournament.notices, view)


def _save_and_show(tournament: Tournament, file: Path, notes: list[str], view: View) -> None:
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


@click.group(help=_("Start a tournament from a list of players."))
def new() -> None:
    pass


@new.command(help=_("Start a Swiss in FILE, which must not exist yet."))
@options.file
@listed_players
@click.option("--rounds", type=int, help=_("By default, enough to leave one winner."))
@event_name
@options.swiss_settings
@options.seed
@list_options
def swiss(file: Path, source: Path, how: ListOptions, **chosen: Any) -> None:
    listed = player_list(source, how, surname_first=chosen["system"] == "fide")
    set_up(new_swiss, file, listed, chosen)


@new.command("round-robin", help=_("Start an all-play-all in FILE, which must not exist yet."))
@options.file
@listed_players
@event_name
@options.table
@options.seeding
@options.points
@options.tiebreaks
@options.colours
@options.at_once
@options.seed
@list_options
def round_robin(file: Path, source: Path, how: ListOptions, **chosen: Any) -> None:
    set_up(new_round_robin, file, player_list(source, how), chosen)


@new.command(
    "cup",
    help=_("Start a cup of 6 to 34 players in FILE: groups, two semifinal groups and a final."),
    short_help=_("Start a cup in FILE: groups, two semifinal groups and a final."),
)
@options.file
@listed_players
@event_name
@options.stage_tiebreaks
@options.colours
@options.at_once
@options.seed
@list_options
def cup_(file: Path, source: Path, how: ListOptions, **chosen: Any) -> None:
    set_up(new_cup, file, player_list(source, how), chosen, View.CROSSTABLE)


@new.command(help=_("Start a knockout between two in FILE, seeded by rating."))
@options.file
@listed_players
@event_name
@options.double
@click.option("--third-place", is_flag=True, help=_("The losers of the semifinals play too."))
@click.option(
    "--second-final", is_flag=True, help=_("With --double: if the unbeaten finalist loses the first.")
)
@click.option("--best-of", type=int, metavar="N", help=_("Games in a match. One that ends level plays on."))
@options.seeding
@options.colours
@options.deadline
@options.seed
@list_options
def knockout(file: Path, source: Path, how: ListOptions, **chosen: Any) -> None:
    set_up(new_knockout, file, player_list(source, how), chosen, View.ROUND)


@new.command(help=_("Start a knockout at tables for several players in FILE."))
@options.file
@listed_players
@options.titles
@event_name
@options.double
@options.plan
@options.deadline
@click.option("--w", metavar="W", help=_("The reward for winning a game, from 0.1 to 5; by default 1."))
@click.option("--k", type=int, metavar="K", help=_("For the arena's rating; by default 32."))
@click.option("--d", type=int, metavar="D", help=_("For the arena's rating; by default 400."))
@options.seed
@list_options
def tables(file: Path, source: Path, how: ListOptions, **chosen: Any) -> None:
    if not chosen["titles"]:
        raise click.UsageError(_("Name a game and how many can play it, like --title Azul:2-4."))
    set_up(new_tables, file, player_list(source, how), chosen, View.ROUND)


@click.command("import", help=_("Take over a tournament from another program's TRF file."))
@click.argument("report", type=options.PATH)
@options.file
@click.option("--rounds", type=int, help=_("The total of rounds, if the report does not give it."))
@options.system
@options.scoring
@options.seed
@options.encoding
def import_(report: Path, file: Path, **chosen: Any) -> None:
    tournament = imported(report, "option", **chosen)
    _save_and_show(tournament, file, tournament.notices, View.STANDINGS if tournament.round else View.PLAYERS)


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
        suggest(f"tiltyard new swiss cup.json --players {' '.join(filter(None, given))}")
