"""The command that lists and orders the ties that remain."""

from pathlib import Path

import click

from tiltyard.cli import options
from tiltyard.cli.access import reporting, viewing
from tiltyard.words.figures import listing
from tiltyard.words.translation import _


@click.command(
    help=_(
        "Order players whom no tie-break separates.\n\n"
        "Name all who are level, best first, or draw lots among them. Without names, it lists the ties."
    )
)
@options.file
@click.argument("players", metavar="[PLAYER]...", nargs=-1)
@click.option("--lot", is_flag=True, help=_("Draw lots: for the named player's tie, or else the highest."))
def tie(file: Path, players: tuple[str, ...], lot: bool) -> None:
    if players or lot:
        with reporting(file) as tournament:
            tournament.order_tie(*players, by_lot=lot)
        return
    with viewing(file) as tournament:
        lines = [_("Level: {players}.", players=listing(tie, len(tie))) for tie in tournament.ties()]
    click.echo("\n".join(lines) or _("There is no tie to order."))
