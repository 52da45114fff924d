"""The `bao` commands."""

import click

from tiltyard.words.translation import _


@click.group(help=_("Check a game of Bao, or count its positions."))
def bao() -> None:
    pass
