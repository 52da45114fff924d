"""The `quick` command: the page for a browser, served or written out."""

import errno
import gc
from contextlib import suppress
from pathlib import Path

import click

from tiltyard.cli import options
from tiltyard.words.translation import _

PORT = 8765
"""The default port. It is fixed, because a browser keeps its tournaments under the address, port and all."""


@click.command(
    help=_(
        "Run tournaments in a browser, offline and with no account.\n\n"
        "Everything is worked out and kept in the browser. This only hands out the page."
    )
)
@click.option("--port", type=click.IntRange(0, 65535), default=PORT, show_default=True)
@click.option(
    "--lan", is_flag=True, help=_("Let other devices load the page too. They share no tournaments.")
)
@click.option(
    "--out", type=options.PATH, metavar="DIR", help=_("Write the page to a folder for a static host.")
)
def quick(port: int, lan: bool, out: Path | None) -> None:
    # No other command should pay for these imports.
    from tiltyard.quick.bundle import page_files
    from tiltyard.quick.publishing import publish
    from tiltyard.quick.server import page_server, room_addresses

    if out:
        publish(page_files(), out)
        click.echo(_("Wrote the page to {folder}. Put it on any web server, under any path.", folder=out))
        return
    try:
        server = page_server(page_files(), "0.0.0.0" if lan else "127.0.0.1", port)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise click.ClickException(_("The system says: {reason}.", reason=error.strerror)) from None
        cause = _(
            "Port {port} is taken. If that is Tiltyard, open http://localhost:{port}/. Otherwise choose "
            "another with --port; a browser keeps separate tournaments for each.",
            port=port,
        )
        raise click.ClickException(cause) from None
    with server, suppress(KeyboardInterrupt):
        click.echo(
            _("Open {address}", address=click.style(f"http://localhost:{server.server_port}/", bold=True))
        )
        if lan:
            show_room([f"http://{address}:{server.server_port}/" for address in room_addresses()])
            click.echo(
                _(
                    "Each phone gets an empty page of its own, and sees none of this machine's tournaments. "
                    "To share a tournament with the room, run tiltyard serve --lan."
                )
            )
        click.echo(_("Ctrl+C stops serving. Tournaments stay in the browser."))
        gc.enable()  # unlike the other commands, this one runs for hours
        server.serve_forever()


def show_room(addresses: list[str]) -> None:
    import segno

    if not addresses:
        click.echo(_("This machine is on no network, so phones cannot reach it."))
        click.echo(_("Join a Wi-Fi or a phone's hotspot, which needs no internet, and start this again."))
        return
    click.echo(_("Phones on this network open {addresses}", addresses=_(" or ").join(addresses)))
    segno.make(addresses[0], micro=False).terminal(compact=True, border=2)
