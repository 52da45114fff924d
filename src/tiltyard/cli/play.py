"""Commands that play the rounds."""

from pathlib import Path
from typing import Any

import click

from tiltyard.cli import options
from tiltyard.cli.access import changing, reporting
from tiltyard.cli.formats import SharedCommand, command_line
from tiltyard.cli.guidance import suggest_next
from tiltyard.core.record import Undone
from tiltyard.words.history import describe_step
from tiltyard.words.translation import _


@click.command(cls=SharedCommand, help=_("Start a tournament that is still taking entries."))
@options.file
def start(file: Path, flags: dict[str, Any]) -> None:
    with reporting(file) as tournament:
        command_line(tournament, "start", flags).start(**flags)


@click.command(
    cls=SharedCommand,
    help=_(
        "Enter or correct a result.\n\n"
        "ID is 2.3 for board 3 of round 2; in a Swiss, the board alone will do, "
        "and in a pyramid it is the set and the game. "
        "RESULT is 1-0, 0-1 or =; "
        "a forfeit is +:-, -:+ or -:-. "
        "There are also 0-0, ½-0, “1-0 unrated” and adjourned, and clear takes a result away. "
        "Several can follow each other: 1 1-0 2 = 3 0-1.\n\n"
        "In a knockout, ID is one like U1.2. At a table for several, give each player's score in one game: "
        "U1.2 Anna=10 Boris=6 Carla=4."
    )
    + "\n\n"
    + _(
        "With a sport, RESULT is the score: 2-1, “1-1 (4-3)” or 11-7 9-11 11-5 11-3. "
        "If a side retired, end the score so far with +:- or -:+."
    ),
    context_settings=options.DASHED_ARGUMENTS,
)
@options.file
@click.argument("entries", metavar="ID RESULT [ID RESULT]...", nargs=-1, required=True)
def result(file: Path, entries: tuple[str, ...], flags: dict[str, Any]) -> None:
    with reporting(file) as tournament:
        command_line(tournament, "result", flags).result(entries, **flags)


@click.command(
    help=_(
        "Let two players change places in the latest round.\n\nOn one board, they change sides. "
        "In a knockout, they change places in the draw."
    )
)
@options.file
@click.argument("player")
@click.argument("other")
def swap(file: Path, player: str, other: str) -> None:
    with reporting(file) as tournament:
        command_line(tournament).swap(player, other)


@click.command(help=_("Undo the latest action, or a STEP of the history."))
@options.file
@click.argument("step", type=int, required=False)
def undo(file: Path, step: int | None) -> None:
    with changing(file) as tournament:
        tournament.undo(step)
    steps = tournament.record.steps
    fact = steps[-1].facts[0]
    assert isinstance(fact, Undone)
    click.echo(
        _(
            "Undid step {step}: {what}",
            step=fact.step,
            what=describe_step(steps[fact.step - 1], tournament.record.roster, tournament.record.state.sport),
        )
    )
    suggest_next(tournament, file)
