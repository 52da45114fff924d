"""Commands about who plays. PLAYER is a name, enough of one, or a start number."""

from pathlib import Path
from typing import Any

import click

from tiltyard.api import PyramidTournament, SwissTournament
from tiltyard.api.entrants import as_players
from tiltyard.cli import options
from tiltyard.cli.access import as_kind, reporting, viewing
from tiltyard.cli.player_lists import ListOptions, list_options, player_list
from tiltyard.files.details import with_details
from tiltyard.files.lists.entries import PlayerList
from tiltyard.formats.swiss.rules.settings import System
from tiltyard.words.translation import _

_WHO = _("A player is given by name, by enough of the name, or by start number.")


@click.command(
    help=_("Enter players late.\n\nEach PLAYER is a name and perhaps a rating, in quotes: “Zoe Ito 1500”.")
)
@options.file
@click.argument("lines", metavar="[PLAYER]...", nargs=-1)
@click.option("--players", "source", type=options.PATH, metavar="LIST", help=_("Enter everybody on a list."))
@click.option("--missed", metavar="0|0.5|1", help=_("The bye they get for each round already paired."))
@click.option("--newcomer", is_flag=True, help=_("Pyramid: with an entry challenge, not at the bottom."))
@options.player_details
@list_options
def enter(
    file: Path,
    lines: tuple[str, ...],
    source: Path | None,
    missed: str | None,
    newcomer: bool,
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
            fide = (
                isinstance(tournament, SwissTournament)
                and tournament.record.state.settings.system is System.FIDE
            )
        # Read before the file is locked, since somebody may still be typing the list.
        listed = player_list(source, how, surname_first=fide)
    with reporting(file) as tournament:
        players = [*as_players(lines), *listed.players]
        entering = [with_details(player, options.given(details)) for player in players]
        if newcomer:
            as_kind(tournament, PyramidTournament).introduce(*entering)
        elif missed is None:
            tournament.enter(*entering)
        else:
            as_kind(tournament, SwissTournament).enter(*entering, missed=missed)
        tournament.notices += listed.notes


@click.command(help=_("Leave a player out of all coming rounds."), epilog=_WHO)
@options.file
@click.argument("player")
@click.option("--later/--stay", default=None, help=_("Pyramid: after the current sets, or not after all."))
def withdraw(file: Path, player: str, later: bool | None) -> None:
    with reporting(file) as tournament:
        if later is None:
            tournament.withdraw(player)
        else:
            as_kind(tournament, PyramidTournament).leave_later(player, later)


@click.command("return", help=_("Bring back a player who withdrew."), epilog=_WHO)
@options.file
@click.argument("player")
def return_(file: Path, player: str) -> None:
    with reporting(file) as tournament:
        as_kind(tournament, SwissTournament, _("Here, undo the withdrawal instead.")).bring_back(player)


@click.command(help=_("Take a player who was never paired off the list."), epilog=_WHO)
@options.file
@click.argument("player")
def remove(file: Path, player: str) -> None:
    with reporting(file) as tournament:
        tournament.remove(player)


@click.command(help=_("Let a player miss one round."), epilog=_WHO)
@options.file
@click.argument("player")
@click.option("--round", "number", type=int, help=_("By default, the next to be paired."))
@click.option(
    "--worth", metavar="0.5|0|1", default="0.5", help=_("Half a win by default; or nothing, or a whole one.")
)
@click.option("--cancel", is_flag=True, help=_("The player will be there after all."))
def bye(file: Path, player: str, number: int | None, worth: str, cancel: bool) -> None:
    with reporting(file) as tournament:
        as_kind(tournament, SwissTournament).bye(player, None if cancel else worth, round=number)


@click.command(help=_("Correct a player's name, rating or other details."), epilog=_WHO)
@options.file
@click.argument("player")
@click.option("--name")
@options.player_details
def edit(file: Path, player: str, **details: Any) -> None:
    if not options.given(details):
        raise click.UsageError(_("Say what to change, such as --name or --rating."))
    with reporting(file) as tournament:
        tournament.edit_player(player, **options.given(details))


@click.command(
    help=_("Take points from a player.\n\nA negative number is a bonus."),
    epilog=_WHO,
    context_settings=options.DASHED_ARGUMENTS,
)
@options.file
@click.argument("player")
@click.argument("points")
def penalty(file: Path, player: str, points: str) -> None:
    with reporting(file) as tournament:
        as_kind(tournament, SwissTournament).penalise(player, points)


@click.command(help=_("Keep players from meeting, from the next round on."), epilog=_WHO)
@options.file
@click.argument("players", nargs=-1, required=True)
@click.option("--lift", is_flag=True, help=_("Let the same group meet again."))
def apart(file: Path, players: tuple[str, ...], lift: bool) -> None:
    with reporting(file) as tournament:
        as_kind(tournament, SwissTournament).keep_apart(*players, apart=not lift)
