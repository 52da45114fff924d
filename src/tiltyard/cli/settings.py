"""Commands about the event as a whole."""

from pathlib import Path
from typing import Any

import click

from tiltyard.api import (
    CupTournament,
    KnockoutTournament,
    PyramidTournament,
    RoundRobinTournament,
    SwissTournament,
    TablesTournament,
    Tournament,
)
from tiltyard.cli import options
from tiltyard.cli.access import as_kind, reporting, viewing
from tiltyard.cli.guidance import present, suggest_next
from tiltyard.cli.output import show
from tiltyard.files.exports.layouts import layout_of
from tiltyard.files.exports.sheet import Column, Sheet
from tiltyard.formats.brackets.options import KnockoutOptions, TablesOptions
from tiltyard.formats.groups.options import CupOptions, RoundRobinOptions
from tiltyard.formats.pyramid.options import PyramidOptions
from tiltyard.formats.swiss.options import SwissOptions
from tiltyard.words.changes import event_details
from tiltyard.words.translation import _

_OPTIONS: dict[type[Tournament], type] = {
    SwissTournament: SwissOptions,
    RoundRobinTournament: RoundRobinOptions,
    CupTournament: CupOptions,
    PyramidTournament: PyramidOptions,
    KnockoutTournament: KnockoutOptions,
    TablesTournament: TablesOptions,
}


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


@click.command(help=_("Show or change the points, tie-breaks and pairing rules."))
@options.file
@options.swiss_settings
@options.table
@options.seeding
@options.at_once
@options.stage_tiebreaks
@options.ladder
@options.titles
@options.form
def settings(file: Path, form: str, **chosen: Any) -> None:
    if options.given(chosen):
        with reporting(file) as tournament:
            _change(tournament, options.given(chosen))
        return
    with viewing(file) as tournament:
        present(
            tournament,
            file,
            _facts_sheet(_("Settings"), layout_of(tournament.record).settings(tournament.record.state)),
            form,
        )


def _change(tournament: Any, chosen: dict[str, Any]) -> None:
    offered = {option.name for option in settings.params}
    known = [name for name in _OPTIONS[type(tournament)].__annotations__ if name in offered]
    if foreign := chosen.keys() - known:
        raise click.ClickException(
            _(
                "This kind of tournament has no {option}. Its settings are {known}.",
                option=_typed(min(foreign)),
                known=", ".join(map(_typed, known)),
            )
        )
    tournament.change_settings(**chosen)


def _typed(option: str) -> str:
    return "--" + option.replace("_", "-")


@click.command(help=_("Show or change the details for the rating report."))
@options.file
@click.option("--name")
@click.option("--place")
@click.option("--federation")
@click.option("--start-date", metavar="DATE")
@click.option("--end-date", metavar="DATE")
@click.option(
    "--round-date", "round_dates", metavar="DATE", multiple=True, help=_("Once for each round, in order.")
)
@click.option("--chief-arbiter", metavar="NAME")
@click.option("--deputy-arbiter", "deputy_arbiters", metavar="NAME", multiple=True, help=_("Once for each."))
@click.option("--time-control")
@options.form
def event(file: Path, form: str, **details: Any) -> None:
    if options.given(details):
        with reporting(file) as tournament:
            tournament.edit_event(**options.given(details))
        return
    with viewing(file) as tournament:
        show(_facts_sheet(_("The event"), event_details(tournament.record.event)), form)
    if form == "text":
        suggest_next(tournament, file)


def _facts_sheet(title: str, entries: dict[str, str]) -> Sheet:
    return Sheet(
        title, title, [Column("item", _("Item")), Column("value", _("Value"))], list(entries.items())
    )
