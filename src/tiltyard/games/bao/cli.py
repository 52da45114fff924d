"""The `bao` commands. They import the game only when they run, so that the others start without it."""

from pathlib import Path

import click

from tiltyard.cli import options
from tiltyard.cli.output import note
from tiltyard.words.translation import _

MAX_DEPTH = 12


@click.group(help=_("Check a game of Bao, or count its positions."))
def bao() -> None:
    pass


@bao.command(
    help=_(
        "Check a move list, and print it in full form with the board.\n\n"
        "FILE has lines like “1: A6< a5<;”. A downloaded game or a move's mail will do."
    )
)
@options.file
def replay(file: Path) -> None:
    from tiltyard.games.bao.files.reading import open_move_list
    from tiltyard.games.bao.files.writing import letter

    game, names, notes = open_move_list(file)
    click.echo(letter(game, names))
    note(notes, "list")


@bao.command(
    help=_(
        "Count the ways to play DEPTH moves from the start.\n\n"
        "DEPTH is from 0 to {limit}. Each step takes about five times as long as the one before.",
        limit=MAX_DEPTH,
    ),
    context_settings=options.DASHED_ARGUMENTS,
)
@click.argument("depth", type=click.IntRange(0, MAX_DEPTH))
def perft(depth: int) -> None:
    from tiltyard.games.bao.rules import moves, position

    click.echo(moves.perft(position.START, depth))
