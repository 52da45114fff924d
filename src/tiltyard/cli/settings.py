"""Commands about the event as a whole."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from tiltyard.api import Tournament
from tiltyard.cli import options
from tiltyard.cli.access import reporting, viewing
from tiltyard.cli.declared import flag_name, flag_of
from tiltyard.cli.formats import SharedCommand
from tiltyard.cli.guidance import present, suggest_next
from tiltyard.cli.output import show
from tiltyard.files.exports.layouts import layout_of
from tiltyard.files.exports.sheet import Column, Sheet
from tiltyard.files.options import OPTIONS, Place
from tiltyard.words.changes import event_details
from tiltyard.words.translation import _


class _WithEveryOption(SharedCommand):
    """A command that has a flag for each setting of each format."""

    def formats_flags(self) -> Iterator[click.Option]:
        for declared in OPTIONS.values():
            yield from map(flag_of, declared.offered(Place.SETTINGS_COMMAND).values())


@click.command(cls=_WithEveryOption, help=_("Show or change the points, tie-breaks and pairing rules."))
@options.file
@options.form
def settings(file: Path, form: str, flags: dict[str, Any]) -> None:
    if flags:
        with reporting(file) as tournament:
            _change(tournament, flags)
        return
    with viewing(file) as tournament:
        present(
            tournament,
            file,
            _items_sheet(_("Settings"), layout_of(tournament.record).settings(tournament.record.state)),
            form,
        )


def _change(tournament: Tournament, chosen: dict[str, Any]) -> None:
    known = OPTIONS[tournament.record.kind.name].offered(Place.SETTINGS_COMMAND)
    if foreign := chosen.keys() - known:
        raise click.ClickException(
            _(
                "This kind of tournament has no {option}. Its settings are {known}.",
                option=flag_name(min(foreign)),
                known=", ".join(map(flag_name, known)),
            )
        )
    tournament._change_settings(chosen)


@click.command(help=_("Show or change the details for the rating report."))
@options.file
@click.option("--name")
@click.option("--place")
@click.option("--federation")
@click.option("--start-date", metavar="DATE")
@click.option("--end-date", metavar="DATE")
@click.option(
    "--round-date",
    "round_dates",
    metavar="DATE",
    multiple=True,
    help=_("Once for each round, in order: a day, a time, or both, like “2027-01-09 10:00”."),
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
        show(_items_sheet(_("The event"), event_details(tournament.record.event)), form)
    if form == "text":
        suggest_next(tournament, file)


def _items_sheet(title: str, entries: dict[str, str]) -> Sheet:
    return Sheet(
        title, title, [Column("item", _("Item")), Column("value", _("Value"))], list(entries.items())
    )
