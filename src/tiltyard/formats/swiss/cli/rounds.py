"""The commands that start a Swiss and manage its rounds."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from tiltyard.cli import options
from tiltyard.cli.access import as_kind, changing, reporting, viewing
from tiltyard.cli.declared import declared_flags
from tiltyard.cli.guidance import suggest_next
from tiltyard.cli.output import as_data, note, show
from tiltyard.cli.people import WHO
from tiltyard.cli.player_lists import ListOptions, list_options, player_list
from tiltyard.cli.progress import progress_line
from tiltyard.cli.setting_up import event_name, listed_players, save_and_show, set_up
from tiltyard.core.sports.sport import Sport
from tiltyard.files.exports.sheet import Cell, CellKind, Column, Sheet
from tiltyard.files.exports.views import View, sheet_of
from tiltyard.formats.swiss.api import Draft, SwissTournament, new_swiss
from tiltyard.formats.swiss.options import SWISS
from tiltyard.words.sports import entrant_heading, venue_heading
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


@click.command(
    help=_(
        "Pair the next round.\n\nAny boards and the bye can be set by hand. The rest is paired around them."
    ),
    epilog=WHO,
)
@options.file
@click.option(
    "--allow-rematches", is_flag=True, help=_("As few as possible, and only if there is no other way.")
)
@click.option(
    "--board",
    "boards",
    nargs=2,
    multiple=True,
    metavar="PLAYER OTHER",
    help=_("A board by hand, White first. Once for each."),
)
@click.option("--bye", metavar="PLAYER", help=_("Who gets the bye."))
@click.option("--anyway", is_flag=True, help=_("Even if what is set by hand breaks a rule."))
@click.option("--dry-run", is_flag=True, help=_("Show the round, and change nothing."))
@options.form
def pair(file: Path, anyway: bool, dry_run: bool, form: str, **how: Any) -> None:
    instead = _("Its rounds begin by themselves, as the results come in.")
    if dry_run:
        with viewing(file) as tournament, progress_line() as progress:
            draft = as_kind(tournament, SwissTournament, instead).draft(progress=progress, **how)
        show(_draft_sheet(draft, tournament.record.state.sport), form, asdict(draft), tournament.name)
        note(draft.objections, form)
        return
    with changing(file) as tournament, progress_line() as progress:
        paired = as_kind(tournament, SwissTournament, instead).pair(anyway=anyway, progress=progress, **how)
    games = tournament.fixtures()[
        -len(paired) :
    ]  # as the whole tournament names them, if the Swiss is a stage
    show(sheet_of(tournament.record, View.ROUND), form, as_data(games), tournament.name)
    if tournament.notices and form == "text":
        click.echo()
    note(tournament.notices, form)
    if form == "text":
        suggest_next(tournament, file)


def _draft_sheet(draft: Draft, sport: Sport) -> Sheet:
    columns = [
        Column("board", venue_heading(sport), CellKind.NUMBER),
        Column("first", entrant_heading(sport)),
        Column("second", _("Opponent")),
    ]
    rows: list[list[Cell]] = [[number, *players] for number, players in draft.boards.items()]
    rows += [[None, draft.bye, _("bye")]] if draft.bye else []
    title = _("Draft of round {round}", round=draft.round)
    return Sheet(title, title, columns, rows)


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
