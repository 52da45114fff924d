"""The commands that start a Swiss and manage its rounds."""

from pathlib import Path
from typing import Any

import click

from tiltyard.cli import options
from tiltyard.cli.access import as_kind, changing, reporting
from tiltyard.cli.declared import declared_flags
from tiltyard.cli.guidance import suggest_next
from tiltyard.cli.output import as_data, note, show
from tiltyard.cli.player_lists import ListOptions, list_options, player_list
from tiltyard.cli.progress import progress_line
from tiltyard.cli.setting_up import event_name, listed_players, save_and_show, set_up
from tiltyard.files.exports.views import View, sheet_of
from tiltyard.formats.swiss.api import SwissTournament, new_swiss
from tiltyard.formats.swiss.options import SWISS
from tiltyard.words.translation import _


@click.command("swiss", help=_("Start a Swiss in FILE, which must not exist yet."))
@options.file
@listed_players
@click.option("--rounds", type=int, help=_("By default, enough to leave one winner."))
@event_name
@declared_flags(SWISS)
@options.seed
@list_options
def new(file: Path, source: Path, how: ListOptions, **chosen: Any) -> None:
    listed = player_list(source, how, surname_first=chosen["system"] == "fide")
    set_up(new_swiss, file, listed, chosen)


@click.command("import", help=_("Take over a tournament from another program's TRF file."))
@click.argument("report", type=options.PATH)
@options.file
@click.option("--rounds", type=int, help=_("The total of rounds, if the report does not give it."))
@declared_flags(SWISS, "system", "points", "bye")
@options.seed
@options.encoding
def import_(report: Path, file: Path, **chosen: Any) -> None:
    from tiltyard.api.importing import imported  # slow to import

    tournament = imported(report, "option", **chosen)
    save_and_show(tournament, file, tournament.notices, View.STANDINGS if tournament.round else View.PLAYERS)


@click.command(help=_("Pair the next round."))
@options.file
@click.option(
    "--allow-rematches", is_flag=True, help=_("As few as possible, and only if there is no other way.")
)
@options.form
def pair(file: Path, allow_rematches: bool, form: str) -> None:
    with changing(file) as tournament, progress_line() as progress:
        instead = _("Its rounds begin by themselves, as the results come in.")
        swiss = as_kind(tournament, SwissTournament, instead)
        paired = swiss.pair(allow_rematches=allow_rematches, progress=progress)
    games = tournament.fixtures()[
        -len(paired) :
    ]  # as the whole tournament names them, if the Swiss is a stage
    show(sheet_of(tournament.record, View.ROUND), form, as_data(games), tournament.name)
    if tournament.notices and form == "text":
        click.echo()
    note(tournament.notices, form)
    if form == "text":
        suggest_next(tournament, file)


@click.command(
    help=_(
        "Give a latecomer a game in the round that is already paired.\n\n"
        "OTHER is another latecomer, or the player with the bye; by default, the first of those who is free. "
        "The other boards and their results stay."
    )
)
@options.file
@click.argument("player")
@click.argument("other", required=False)
def latecomer(file: Path, player: str, other: str | None) -> None:
    with reporting(file) as tournament:
        as_kind(tournament, SwissTournament).pair_late(player, other)


@click.command(help=_("Take the latest round's pairings back."))
@options.file
@click.option("--with-results", is_flag=True, help=_("Even if it has results. Undo brings them back."))
def takeback(file: Path, with_results: bool) -> None:
    with reporting(file) as tournament:
        as_kind(tournament, SwissTournament, _("Here, undo the latest results instead.")).take_back(
            with_results=with_results
        )


@click.command(help=_("Change the total of rounds."))
@options.file
@click.argument("total", type=int)
def rounds(file: Path, total: int) -> None:
    with reporting(file) as tournament:
        as_kind(tournament, SwissTournament).plan_rounds(total)


@click.command(help=_("End after the rounds that have been paired."))
@options.file
def finish(file: Path) -> None:
    with reporting(file) as tournament:
        as_kind(tournament, SwissTournament).finish()
