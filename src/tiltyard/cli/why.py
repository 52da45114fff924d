"""The `why` command: how a pairing, or a place in the standings, came about."""

import re
from pathlib import Path

import click

from tiltyard.api import Refusal, Tournament
from tiltyard.api.entrants import find_player
from tiltyard.cli import options
from tiltyard.cli.access import viewing
from tiltyard.cli.formats import command_line
from tiltyard.cli.guidance import suggest_next
from tiltyard.cli.output import show
from tiltyard.files.exports.card import card_sheet, tiebreak_terms
from tiltyard.files.exports.layouts import layout_of
from tiltyard.words.translation import _


@click.command(
    help=_(
        "Explain a pairing, or a player's place.\n\n"
        "WHAT is a board (3, or 2.3 for round 2), or a player (a name, or #5 for start number 5). "
        "For a player it also shows what each tie-break is made of. "
        "In a knockout, WHAT is a table or a match (U1.2), or a player."
    )
)
@options.file
@click.argument("what")
@click.option("--round", "number", type=int, help=_("By default, the latest."))
@options.form
def why(file: Path, what: str, number: int | None, form: str) -> None:
    with viewing(file) as tournament:
        if not command_line(tournament).why(file, what, number, form):
            _explain_place(tournament, file, what, form)


def _explain_place(tournament: Tournament, file: Path, what: str, form: str) -> None:
    """Explain a player's place, where pairings follow a table. Programs get only the latest group."""
    if re.fullmatch(r"\d+(\.\d+)?", what):
        raise click.ClickException(
            _("These pairings follow a fixed table. Name a player, to see why they have their place.")
        )
    player = find_player(what, tournament.record.state.entrants(), tournament.record.roster)
    if not (rankings := layout_of(tournament.record).rankings(tournament.record.state, player)):
        raise Refusal("start.not_yet")
    if form != "text":
        latest = rankings[-1][1]
        show(card_sheet(latest, player), form, {"pairing": [], "tiebreaks": tiebreak_terms(latest, player)})
        return
    for place, (heading, ranked) in enumerate(rankings):
        if place:
            click.echo()
        show(card_sheet(ranked, player), event=heading)
    suggest_next(tournament, file)
