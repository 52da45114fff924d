"""The command that starts a pyramid, and the pyramid's part in the shared commands."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

import click

from tiltyard.cli import options
from tiltyard.cli.declared import declared_flags
from tiltyard.cli.formats import CommandLine, FormatFlag, Suggestion
from tiltyard.cli.guidance import typed
from tiltyard.cli.player_lists import ListOptions, list_options, player_list
from tiltyard.cli.setting_up import event_name, listed_players, set_up
from tiltyard.core.players import Player
from tiltyard.files.exports.views import View
from tiltyard.formats.pyramid.api import PyramidTournament, new_pyramid
from tiltyard.formats.pyramid.cli.challenging import COMMANDS, EARLIER_DAY
from tiltyard.formats.pyramid.options import PYRAMID
from tiltyard.words.translation import N_, _


@click.command("pyramid", help=_("Start a challenge pyramid in FILE. The list's order is the ranking."))
@options.file
@listed_players
@event_name
@declared_flags(PYRAMID)
@list_options
def _new(file: Path, source: Path, how: ListOptions, **chosen: Any) -> None:
    set_up(new_pyramid, file, player_list(source, how), chosen, View.STANDINGS)


class PyramidCommandLine(CommandLine[PyramidTournament]):
    new = _new
    commands: ClassVar = {_("Pyramid"): COMMANDS}
    flags: ClassVar = {
        "enter": [
            FormatFlag(
                "--newcomer", is_flag=True, help=_("Pyramid: with an entry challenge, not at the bottom.")
            )
        ],
        "withdraw": [
            FormatFlag(
                "--later/--stay", default=None, help=_("Pyramid: after the current sets, or not after all.")
            )
        ],
        "result": [
            FormatFlag("--on", metavar="DATE", help=EARLIER_DAY),
            FormatFlag("--link", help=_("Pyramid: where the game can be seen.")),
        ],
    }
    hints: ClassVar = {
        "challenge.unknown": N_("See them with “tiltyard challenges {file}”."),
        "set.unreadable": N_("See them with “tiltyard fixtures {file}”."),
    }
    instead: ClassVar = {"pair": _("A pyramid has no rounds: players challenge each other.")}

    def enter(self, players: Sequence[Player], newcomer: bool = False) -> None:
        (self.tournament.introduce if newcomer else self.tournament.enter)(*players)

    def withdraw(self, player: str, later: bool | None = None) -> None:
        if later is None:
            self.tournament.withdraw(player)
        else:
            self.tournament.leave_later(player, later)

    def start(self) -> None:
        raise self.lacks_command(self.instead["pair"])

    def result(self, entries: Sequence[str], on: str | None = None, link: str = "") -> None:
        self.enter_results(entries, partial(self.tournament.result, on=on, link=link))

    def next_without_games(self, file: str) -> Suggestion:
        if ready := [challenge for challenge in self.tournament.challenges() if challenge.status == "ready"]:
            return Suggestion(
                f"tiltyard accept {file} {typed(ready[0].defender)}", _("once they agree to play")
            )
        record = self.tournament.record
        last = record.roster[record.state.entrants()[-1]].name
        return Suggestion(f"tiltyard targets {file} {typed(last)}", _("whom they may challenge"))
