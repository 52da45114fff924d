"""The commands that start a knockout of either kind."""

from pathlib import Path
from typing import Any

import click

from tiltyard.cli import options
from tiltyard.cli.declared import declared_flags
from tiltyard.cli.player_lists import ListOptions, list_options, player_list
from tiltyard.cli.setting_up import event_name, listed_players, set_up
from tiltyard.files.exports.views import View
from tiltyard.formats.brackets import api
from tiltyard.formats.brackets.options import KNOCKOUT, TABLES
from tiltyard.words.translation import _

PLAN = _("Its number or its text in “tiltyard plans”; by default the fairest of the shortest.")


@click.command(help=_("Start a knockout between two in FILE, seeded by rating."))
@options.file
@listed_players
@event_name
@declared_flags(KNOCKOUT)
@options.seed
@list_options
def knockout(file: Path, source: Path, how: ListOptions, **chosen: Any) -> None:
    set_up(api.new_knockout, file, player_list(source, how), chosen, View.ROUND)


@click.command(help=_("Start a knockout at tables for several players in FILE."))
@options.file
@listed_players
@event_name
@declared_flags(KNOCKOUT, "double")
@click.option("--plan", metavar="K", help=PLAN)
@declared_flags(TABLES)
@options.seed
@list_options
def tables(file: Path, source: Path, how: ListOptions, **chosen: Any) -> None:
    if not chosen["titles"]:
        raise click.UsageError(_("Name a game and how many can play it, like --title Azul:2-4."))
    set_up(api.new_tables, file, player_list(source, how), chosen, View.ROUND)
