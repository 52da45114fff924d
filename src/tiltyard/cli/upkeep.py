"""The `backup`, `restore` and `check` commands. The site is imported only when one of them runs."""

import gc
import sys
from pathlib import Path

import click

from tiltyard.words.figures import instant
from tiltyard.words.translation import _, ngettext

_FILE = click.argument("file", type=click.Path(path_type=Path))


@click.command(
    help=_(
        "Write the whole site into one file, also while it runs.\n\n"
        "The file holds members' addresses and the site's secret key, so only you can read it."
    )
)
@_FILE
def backup(file: Path) -> None:
    from tiltyard.site.upkeep import starting
    from tiltyard.site.upkeep.backup import back_up

    gc.enable()
    with starting.explained():
        starting.open_site(any_age=True)
        back_up(file)
    click.echo(_("The site is backed up in {path}.", path=file))


@click.command(
    help=_(
        "Load a backup into an empty database.\n\n"
        "That is a new data folder in TILTYARD_DATA, or a new PostgreSQL database in DATABASE_URL."
    )
)
@_FILE
def restore(file: Path) -> None:
    from tiltyard.site.upkeep import archive, starting
    from tiltyard.site.upkeep.restore import restore as load

    gc.enable()
    archive.verify(file)
    with starting.explained():
        starting.load()
        with starting.alone():
            made = load(file)
            starting.migrate()
    click.echo(
        _(
            "The site is restored as it was at {moment}. Start it with tiltyard serve.",
            moment=instant(made),
        )
    )


@click.command(
    help=_(
        "Replay the site's records, and report what disagrees with them.\n\n"
        "It changes nothing, and can run while the site does. The exit status is 1 if anything disagrees."
    )
)
def check() -> None:
    from tiltyard.site.upkeep import starting
    from tiltyard.site.upkeep.schema import snapshot

    gc.enable()
    count = 0
    with starting.explained():
        starting.open_site()
        from tiltyard.site.upkeep.checking import disagreements, extent

        with snapshot():
            for line in disagreements():
                click.echo(line)
                count += 1
            click.echo(extent())
    if count:
        click.echo(ngettext("There is {count} disagreement.", "There are {count} disagreements.", count))
        sys.exit(1)
    click.echo(_("Everything agrees."))
