"""The `serve` and `tick` commands. The site is imported only when one of them runs."""

import errno
import gc
import os
import socket
from functools import partial
from ipaddress import ip_address

import click

from tiltyard.cli.quick import show_room
from tiltyard.words.translation import _, ngettext

PORT = 8000
_EVERY_ADDRESS = "0.0.0.0"


@click.command(
    help=_(
        "Run the community site: accounts, live tournaments, mail and ratings.\n\n"
        "It needs no configuration. TILTYARD_DATA, TILTYARD_URL, DATABASE_URL and EMAIL_URL are for a site "
        "that others reach over the internet."
    )
)
@click.option("--port", type=click.IntRange(0, 65535), default=PORT, show_default=True)
@click.option("--lan", is_flag=True, help=_("Open it to the room's phones, and show a QR code."))
@click.option("--host", metavar="ADDRESS", help=_("The address to listen on, for a server."))
@click.option("--demo", is_flag=True, help=_("Show invented tournaments, from a data folder of their own."))
@click.option("--new-admin", is_flag=True, help=_("Print a link that creates one more administrator."))
def serve(port: int, lan: bool, host: str | None, demo: bool, new_admin: bool) -> None:
    from tiltyard.quick.bundle import page_files
    from tiltyard.quick.publishing import publish_packed
    from tiltyard.quick.server import room_addresses
    from tiltyard.site import environment
    from tiltyard.site.upkeep import serving, starting
    from tiltyard.site.web.quick_page import GO_LIVE

    gc.enable()  # the command line turns it off, for short runs
    if lan and host:
        raise click.UsageError(_("Give --lan or --host, not both."))
    host, port = _free(host or (_EVERY_ADDRESS if lan else "127.0.0.1"), port)
    listening = ip_address(host)
    names = (
        room_addresses() if listening.is_unspecified else [f"[{host}]" if listening.version == 6 else host]
    )
    room = [] if host == "127.0.0.1" else [f"http://{name}:{port}" for name in names]
    if demo:
        os.environ["TILTYARD_DATA"] = str(environment.data_folder() / "demo")
        for real in ("DATABASE_URL", "EMAIL_URL", "TILTYARD_SECRET_KEY"):
            os.environ.pop(real, None)
    if lan and environment.is_local(os.environ.get("TILTYARD_URL", "")):
        raise click.UsageError(
            _("TILTYARD_URL names this machine as localhost, which no phone can reach. Unset it for --lan.")
        )
    os.environ["TILTYARD_URL"] = os.environ.get("TILTYARD_URL") or [*room, f"http://localhost:{port}"][0]
    own = socket.gethostname().lower()
    os.environ["TILTYARD_HOSTS"] = " ".join(
        [os.environ.get("TILTYARD_HOSTS", ""), *names, own, f"{own}.local"]
    )

    with starting.explained():
        starting.load()
    with starting.explained(), starting.alone():
        if kept := starting.back_up_before_upgrade():
            click.echo(_("Upgrading the database. As it was, it is kept in {path}.", path=kept))
        starting.migrate()
        starting.collect_static_files()
        publish_packed(page_files(site=GO_LIVE), environment.data_folder() / "public" / "quick")
        lines = _demo() if demo else []
        if link := starting.setup_link(anyway=new_admin):
            lines += [_("To become its administrator, open this link. It works once."), f"  {link}"]
    if lan:
        # Unlike this machine's address on a network, localhost stays the same, and so the browser's storage.
        quick = f"http://localhost:{port}/quick/"
        lines.append(
            _("To run a day from this machine, start at {address} and choose Go live.", address=quick)
        )
    if not os.environ.get("EMAIL_URL"):
        lines.append(_("No mail is sent, since EMAIL_URL is not set. Password links go to the Mailbox page."))
    lines.append(_("Its data is in {folder}. Ctrl+C stops it.", folder=environment.data_folder()))
    serving.serve(host, port, partial(_greet, environment.public_url(), room if lan else None, lines))


def _free(host: str, port: int) -> tuple[str, int]:
    """Return the address if its port is free. Granian would silently share it with another Tiltyard."""
    try:
        family, _type, _protocol, _name, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        with socket.create_server(address, family=family) as probe:
            found: tuple[str, int] = probe.getsockname()[:2]
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            cause = _("Port {port} is taken. Choose another with --port.", port=port)
        else:
            cause = _(
                "Cannot listen on {host}, port {port}: {reason}.",
                host=host,
                port=port,
                reason=getattr(error, "strerror", error),
            )
        raise click.ClickException(cause) from None
    return found


def _demo() -> list[str]:
    from tiltyard.site.demo.community import logins
    from tiltyard.site.demo.tickets import links

    click.echo(_("Getting the demo ready. The first time, it plays its tournaments, so wait a little."))
    accounts = [f"  {email:26} {password}   {role}" for email, password, role in logins()]
    tickets = [f"  {name:26} {address}" for name, address in links()]
    return [_("Log in as:"), *accounts, _("Or try it without an account:"), *tickets]


def _greet(address: str, room: list[str] | None, lines: list[str]) -> None:
    click.echo(_("Open {address}", address=click.style(f"{address}/", bold=True)))
    if room is not None:
        show_room([f"{address}/" for address in room])
    click.echo("\n".join(lines))


@click.command(
    help=_("Settle the site's deadlines and send its mail, once.\n\nFor cron; serve does this by itself.")
)
def tick() -> None:
    from tiltyard.site.upkeep import starting

    with starting.explained():
        starting.open_site()
        from tiltyard.site.upkeep.outage_watch import join_installation
        from tiltyard.site.upkeep.tick import tick_from_outside

        join_installation()
        settled, sent = tick_from_outside()
    if settled is None:
        deadlines = _("The site is not being served, so its deadlines wait.")
    else:
        deadlines = ngettext("{count} deadline was settled.", "{count} deadlines were settled.", settled)
    click.echo(f"{deadlines} " + ngettext("{count} mail was sent.", "{count} mails were sent.", sent))
