"""Commands for the organiser of a knockout."""

from pathlib import Path

import click

from tiltyard.cli import options
from tiltyard.cli.access import as_kind, reporting, viewing
from tiltyard.cli.guidance import present
from tiltyard.formats.brackets.api import BracketTournament, TablesTournament
from tiltyard.formats.brackets.exports.at_tables import games_sheet
from tiltyard.words.translation import _

UNDO_TOO = _("Knockouts: also undo the later games that are in the way.")
_undo_too = click.option("--undo-too", is_flag=True, help=UNDO_TOO)
_GAME = _("GAME is an id from “tiltyard games”, or a table that has had only one game.")


@click.command(help=_("Show the games of a table knockout, with their ids."))
@options.file
@options.form
def games(file: Path, form: str) -> None:
    with viewing(file) as tournament:
        present(tournament, file, games_sheet(as_kind(tournament, TablesTournament).record.state), form)


@click.command(
    help=_("Correct a game's scores or date.\n\nScores that are not given stay as they are."),
    epilog=_GAME,
    context_settings=options.DASHED_ARGUMENTS,
)
@options.file
@click.argument("game")
@click.argument("scores", metavar="[PLAYER=SCORE]...", nargs=-1)
@click.option("--played", metavar="DATE", help=_("Such as “2026-03-28 19:30”, in this computer's time."))
@_undo_too
def correct(file: Path, game: str, scores: tuple[str, ...], played: str | None, undo_too: bool) -> None:
    if not scores and not played:
        raise click.UsageError(_("Say what to change, like Anna=10 or --played 2026-03-28."))
    with reporting(file) as tournament:
        tables = as_kind(
            tournament, TablesTournament, _("Here, enter the right result with “tiltyard result”.")
        )
        tables.correct(game, " ".join(scores), played=played, undo_too=undo_too)


@click.command(help=_("Take a game away from its table."), epilog=_GAME)
@options.file
@click.argument("game")
@_undo_too
def detach(file: Path, game: str, undo_too: bool) -> None:
    with reporting(file) as tournament:
        as_kind(tournament, TablesTournament).detach(game, undo_too=undo_too)


@click.command(
    help=_(
        "Decide a table, whatever its points.\n\n"
        "Name those who go on, from first place; in double elimination, everybody."
    )
)
@options.file
@click.argument("table")
@click.argument("players", nargs=-1)
@click.option("--reason", default="", help=_("It is shown with the table."))
@click.option("--withdraw", is_flag=True, help=_("Take the ruling back, so that the points count again."))
@_undo_too
def ruling(
    file: Path, table: str, players: tuple[str, ...], reason: str, withdraw: bool, undo_too: bool
) -> None:
    if withdraw and players:
        raise click.UsageError(_("Name players to give a ruling, or none to withdraw it."))
    with reporting(file) as tournament:
        tables = as_kind(tournament, TablesTournament)
        if withdraw:
            tables.withdraw_ruling(table, undo_too=undo_too)
        else:
            tables.rule(table, *players, reason=reason, undo_too=undo_too)


@click.command(
    help=_("Set the points that a table's leader needs, from 0 to 10."),
    context_settings=options.DASHED_ARGUMENTS,
)
@options.file
@click.argument("table")
@click.argument("points")
def minimum(file: Path, table: str, points: str) -> None:
    with reporting(file) as tournament:
        as_kind(tournament, TablesTournament).set_minimum(table, points)


@click.command(help=_("Give a table another game from the pool."))
@options.file
@click.argument("table")
@click.argument("name", nargs=-1, required=True)
def title(file: Path, table: str, name: tuple[str, ...]) -> None:
    with reporting(file) as tournament:
        as_kind(tournament, TablesTournament).set_title(table, " ".join(name))


@click.command(
    help=_(
        "Set a knockout's deadline for the final.\n\n"
        "WHEN is a day, a day and a time in this computer's time zone, or none. It also reinstates a "
        "tournament that missed its deadline."
    )
)
@options.file
@click.argument("when", nargs=-1, required=True)
def deadline(file: Path, when: tuple[str, ...]) -> None:
    typed = " ".join(when)
    with reporting(file) as tournament:
        as_kind(tournament, BracketTournament).set_deadline(None if typed.lower() == "none" else typed)


@click.command(help=_("Cancel a knockout for good."))
@options.file
@click.confirmation_option(prompt=_("This cannot be undone. Cancel the tournament?"), help=_("Do not ask."))
def cancel(file: Path) -> None:
    with reporting(file) as tournament:
        as_kind(tournament, BracketTournament).cancel()


COMMANDS = [games, correct, detach, ruling, minimum, title, deadline, cancel]
