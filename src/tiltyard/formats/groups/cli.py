"""The round robin and the cup on the command line."""

from pathlib import Path
from typing import Any, ClassVar

import click

from tiltyard.cli import options
from tiltyard.cli.declared import declared_flags
from tiltyard.cli.formats import CommandLine
from tiltyard.cli.player_lists import ListOptions, list_options, player_list
from tiltyard.cli.setting_up import event_name, listed_players, set_up
from tiltyard.files.exports.views import View
from tiltyard.formats.groups import api
from tiltyard.formats.groups.options import CUP, ROUND_ROBIN
from tiltyard.words.translation import N_, _


@click.command("round-robin", help=_("Start an all-play-all in FILE, which must not exist yet."))
@options.file
@listed_players
@event_name
@declared_flags(ROUND_ROBIN)
@options.seed
@list_options
def new_round_robin(file: Path, source: Path, how: ListOptions, **chosen: Any) -> None:
    set_up(api.new_round_robin, file, player_list(source, how), chosen)


@click.command(
    "cup",
    help=_("Start a cup of 6 to 34 players in FILE: groups, two semifinal groups and a final."),
    short_help=_("Start a cup in FILE: groups, two semifinal groups and a final."),
)
@options.file
@listed_players
@event_name
@declared_flags(CUP)
@options.seed
@list_options
def new_cup(file: Path, source: Path, how: ListOptions, **chosen: Any) -> None:
    set_up(api.new_cup, file, player_list(source, how), chosen, View.CROSSTABLE)


@click.command(help=_("Print the rounds of a round robin for so many players."))
@click.argument("players", type=int)
@declared_flags(ROUND_ROBIN, "cycles", "table")
def schedule(players: int, **chosen: Any) -> None:
    for number, games in enumerate(api.schedule(players, **options.given(chosen)), 1):
        line = _("Round {round}: {games}", round=number, games=" ".join(f"{a}-{b}" for a, b in games))
        resting = set(range(1, players + 1)).difference(*games)
        click.echo(_("{line} ({player} rests)", line=line, player=min(resting)) if resting else line)


class _GroupsCommandLine(CommandLine[api.GroupsTournament]):
    commands: ClassVar = {_("Start"): [schedule]}
    hints: ClassVar = {
        "game.unreadable": N_("See them with “tiltyard fixtures {file}”."),
        "stage.played": N_("“tiltyard result {file} ID clear” takes a result away."),
    }

    def start(self) -> None:
        self.tournament.start()


class RoundRobinCommandLine(_GroupsCommandLine):
    new = new_round_robin


class CupCommandLine(_GroupsCommandLine):
    new = new_cup
