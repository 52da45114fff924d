"""Commands about who plays. PLAYER is a name, enough of one, or a start number."""

from pathlib import Path
from typing import Any

import click

from tiltyard.api.entrants import as_players
from tiltyard.cli import options
from tiltyard.cli.access import reporting, viewing
from tiltyard.cli.formats import SharedCommand, command_line
from tiltyard.cli.player_lists import ListOptions, list_options, player_list
from tiltyard.files.details import with_details
from tiltyard.files.lists.entries import PlayerList
from tiltyard.words.translation import _

WHO = _("A player is given by name, by enough of the name, or by start number.")


@click.command(
    cls=SharedCommand,
    help=_("Enter players late.\n\nEach PLAYER is a name and perhaps a rating, in quotes: “Zoe Ito 1500”."),
)
@options.file
@click.argument("lines", metavar="[PLAYER]...", nargs=-1)
@click.option("--players", "source", type=options.PATH, metavar="LIST", help=_("Enter everybody on a list."))
@options.player_details
@list_options
def enter(
    file: Path,
    lines: tuple[str, ...],
    source: Path | None,
    flags: dict[str, Any],
    how: ListOptions,
    **details: Any,
) -> None:
    if not lines and not source:
        raise click.UsageError(_("Name a player, or give a list with --players."))
    if any(line.isdecimal() for line in lines[1:]):
        raise click.UsageError(_("Put a name and its rating together in quotes, like “Zoe Ito 1500”."))
    if not source and how.answers.given():
        raise click.UsageError(_("Columns, lines and sheets belong to a list that is given with --players."))
    listed = PlayerList([], [])
    if source:
        with viewing(file) as tournament:
            surname_first = command_line(tournament).surname_first()
        # Read before the file is locked, since somebody may still be typing the list.
        listed = player_list(source, how, surname_first=surname_first)
    with reporting(file) as tournament:
        players = [*as_players(lines), *listed.players]
        entering = [with_details(player, options.given(details)) for player in players]
        command_line(tournament, "enter", flags).enter(entering, **flags)
        tournament.notices += listed.notes


@click.command(cls=SharedCommand, help=_("Leave a player out of all coming rounds."), epilog=WHO)
@options.file
@click.argument("player")
def withdraw(file: Path, player: str, flags: dict[str, Any]) -> None:
    with reporting(file) as tournament:
        command_line(tournament, "withdraw", flags).withdraw(player, **flags)


@click.command(help=_("Take a player who was never paired off the list."), epilog=WHO)
@options.file
@click.argument("player")
def remove(file: Path, player: str) -> None:
    with reporting(file) as tournament:
        tournament.remove(player)


@click.command(help=_("Correct a player's name, rating or other details."), epilog=WHO)
@options.file
@click.argument("player")
@click.option("--name")
@options.player_details
def edit(file: Path, player: str, **details: Any) -> None:
    if not options.given(details):
        raise click.UsageError(_("Say what to change, such as --name or --rating."))
    with reporting(file) as tournament:
        tournament.edit_player(player, **options.given(details))
