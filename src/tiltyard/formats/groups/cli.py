"""The `schedule` command: a round robin's table, with no tournament."""

from typing import Any

import click

from tiltyard import api
from tiltyard.cli import options
from tiltyard.words.translation import _


@click.command(help=_("Print the rounds of a round robin for so many players."))
@click.argument("players", type=int)
@options.table
def schedule(players: int, **chosen: Any) -> None:
    for number, games in enumerate(api.schedule(players, **options.given(chosen)), 1):
        line = _("Round {round}: {games}", round=number, games=" ".join(f"{a}-{b}" for a, b in games))
        resting = set(range(1, players + 1)).difference(*games)
        click.echo(_("{line} ({player} rests)", line=line, player=min(resting)) if resting else line)
