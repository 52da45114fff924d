"""The commands that show a tournament without changing it. Each reads a TRF file as well as a record."""

from pathlib import Path

import click

from tiltyard.api.rows import named, standing_data
from tiltyard.cli import options
from tiltyard.cli.access import viewing
from tiltyard.cli.guidance import announce_winners, present, suggest_next
from tiltyard.cli.output import as_data, note, show
from tiltyard.files.exports.layouts import layout_of
from tiltyard.files.exports.sheet import Cell, CellKind, Column, Sheet
from tiltyard.files.exports.views import View, ranked, sheet_of, standings_view
from tiltyard.words.authors import author
from tiltyard.words.translation import _


@click.command(help=_("Show the games that wait for a result."))
@options.file
@options.form
def fixtures(file: Path, form: str) -> None:
    with viewing(file) as tournament:
        games = tournament.fixtures()
    if games or form != "text":
        present(
            tournament,
            file,
            layout_of(tournament.record).fixtures(tournament.record.state),
            form,
            as_data(games),
        )
    else:
        click.echo(_("No game is waiting for a result."))
        suggest_next(tournament, file)


@click.command(help=_("Show the standings, of a record or of a TRF file."))
@options.file
@click.option("--tiebreaks", metavar="CODES", help=_("Instead of the event's own, such as BH/C1,SB."))
@click.option("--after", type=int, metavar="ROUND", help=_("As they stood after an earlier round."))
@click.option(
    "--category", help=_("One from the list, or U12, 50+, women, 1400-1799; or several: women,U12.")
)
@click.option("--clubs", "best", type=int, metavar="N", help=_("By club, as the sum of its best N players."))
@options.form
def standings(
    file: Path, tiebreaks: str | None, after: int | None, category: str | None, best: int | None, form: str
) -> None:
    with viewing(file) as tournament:
        rows = ranked(tournament.record, tiebreaks, after, category)
        data = (
            [
                standing_data(row)
                for row in named(rows, tournament.record.roster, tournament.record.state.sport)
            ]
            if form == "json" and best is None
            else None
        )
        show(standings_view(tournament.record, rows, after, category, best), form, data, tournament.name)
    if form == "text":
        if (tiebreaks, after, category, best) == (None,) * 4:
            announce_winners(tournament)
        suggest_next(tournament, file, standings_seen=True)


@click.command("round", help=_("Show a round's pairings, results and byes; by default the latest."))
@options.file
@click.argument("number", type=int, required=False)
@click.option("--by-name", is_flag=True, help=_("In alphabetical order, for players to find their board."))
@options.form
def round_(file: Path, number: int | None, by_name: bool, form: str) -> None:
    with viewing(file) as tournament:
        present(
            tournament,
            file,
            sheet_of(tournament.record, View.BY_NAME if by_name else View.ROUND, number),
            form,
        )


@click.command(help=_("Show who met whom, and how it went."))
@options.file
@options.form
def crosstable(file: Path, form: str) -> None:
    with viewing(file) as tournament:
        present(tournament, file, sheet_of(tournament.record, View.CROSSTABLE), form)


@click.command(help=_("Show the players in start order."))
@options.file
@options.form
def players(file: Path, form: str) -> None:
    with viewing(file) as tournament:
        present(tournament, file, sheet_of(tournament.record, View.PLAYERS), form)


@click.command(help=_("Show everything that was done, when and by whom."))
@options.file
@click.option("--last", type=click.IntRange(min=1), metavar="N", help=_("Only the latest N steps."))
@options.form
def history(file: Path, last: int | None, form: str) -> None:
    with viewing(file) as tournament:
        steps = tournament.history()[-(last or 0) :]
    columns = [
        Column("step", _("Step"), CellKind.NUMBER),
        Column("at", _("When")),
        Column("by", _("Who")),
        Column("text", _("What")),
    ]
    rows: list[list[Cell]] = [
        [
            s.step,
            f"{s.at.astimezone():%Y-%m-%d %H:%M}",
            author(s.by),
            _("(undone) {what}", what=s.text) if s.undone else s.text,
        ]
        for s in steps
    ]
    data = [vars(step) | {"at": step.at.isoformat()} for step in steps]
    present(tournament, file, Sheet(_("History"), _("History"), columns, rows), form, data)


@click.command(
    help=_(
        "Write the tournament to OUT, in the kind of file its ending names.\n\n"
        ".xlsx has the standings, each round and the cross-table. .csv, .tsv (to paste into a spreadsheet) "
        "and .txt (for a message) hold one table. .trf is the rating report. .json is a copy to pass on, "
        "without birth dates. .svg is a knockout's bracket as a picture. .html is a page to print."
    )
    + " "
    + _(".ics is the timetable, for a calendar."),
    short_help=_("Write a spreadsheet, a page to print, a TRF report or a copy."),
)
@options.file
@click.argument("out", type=options.PATH)
@click.option("--table", type=options.one_of(*map(str, View)), help=_("By default, the standings."))
@click.option(
    "--round", "number", type=int, help=_("This round; with --table standings, the standings after it.")
)
@click.option(
    "--trf", type=options.one_of("26", "x", "16"), default="26", help=_("TRF26 by default, TRF(x) or TRF16.")
)
@click.option("--player", help=_("For .ics: only this player's games."))
def export(
    file: Path, out: Path, table: str | None, number: int | None, trf: str, player: str | None
) -> None:
    with viewing(file) as tournament:
        if out.exists() and out.samefile(file):
            raise click.ClickException(_("{file} is the file being exported. Choose another name.", file=out))
        tournament.export(out, table=table, round=number, trf=trf, player=player)
    click.echo(_("Wrote {file}.", file=out))
    note(tournament.notices)
    if not tournament.finished:
        suggest_next(tournament, file)
