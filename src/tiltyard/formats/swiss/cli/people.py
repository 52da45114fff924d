"""The commands about a Swiss's players."""

from pathlib import Path

import click

from tiltyard.cli import options
from tiltyard.cli.access import as_kind, reporting
from tiltyard.cli.people import WHO
from tiltyard.formats.swiss.api import SwissTournament
from tiltyard.words.translation import _


@click.command("return", help=_("Bring back a player who withdrew."), epilog=WHO)
@options.file
@click.argument("player")
def return_(file: Path, player: str) -> None:
    with reporting(file) as tournament:
        as_kind(tournament, SwissTournament, _("Here, undo the withdrawal instead.")).bring_back(player)


@click.command(help=_("Let a player miss one round."), epilog=WHO)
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


@click.command(
    help=_("Take points from a player.\n\nA negative number is a bonus."),
    epilog=WHO,
    context_settings=options.DASHED_ARGUMENTS,
)
@options.file
@click.argument("player")
@click.argument("points")
def penalty(file: Path, player: str, points: str) -> None:
    with reporting(file) as tournament:
        as_kind(tournament, SwissTournament).penalise(player, points)


@click.command(help=_("Keep players from meeting, from the next round on."), epilog=WHO)
@options.file
@click.argument("players", nargs=-1, required=True)
@click.option("--lift", is_flag=True, help=_("Let the same group meet again."))
def apart(file: Path, players: tuple[str, ...], lift: bool) -> None:
    with reporting(file) as tournament:
        as_kind(tournament, SwissTournament).keep_apart(*players, apart=not lift)


@click.command(help=_("Give a player the same board in every round."), epilog=WHO)
@options.file
@click.argument("player")
@click.argument("number", type=int, required=False)
@click.option("--cancel", is_flag=True, help=_("The player no longer has a fixed board."))
def board(file: Path, player: str, number: int | None, cancel: bool) -> None:
    if cancel == (number is not None):
        raise click.UsageError(_("Give either the number of a board, or --cancel."))
    with reporting(file) as tournament:
        as_kind(tournament, SwissTournament).fix_board(player, number)
