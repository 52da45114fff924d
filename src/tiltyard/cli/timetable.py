"""The command that plans, changes and shows the courts and times."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from tiltyard.api import Tournament
from tiltyard.api.tournament import now
from tiltyard.cli import options
from tiltyard.cli.access import changing, viewing
from tiltyard.cli.guidance import present
from tiltyard.cli.output import as_data, note
from tiltyard.words.history import describe_step
from tiltyard.words.translation import _

_SETTINGS = ("courts", "start", "minutes", "rest", "breaks", "day_ends", "zone", "queue")
_GOES_WITH = {"court": ("move", "call"), "at": ("move",), "since": ("shift",)}
_CHANGES: dict[str, Callable[[Tournament, Any, dict[str, Any]], None]] = {
    "close": lambda t, court, _flags: t.close_court(court),
    "open": lambda t, court, _flags: t.open_court(court),
    "unpin": lambda t, game, _flags: t.unpin_game(game),
    "pin": lambda t, game, _flags: t.pin_game(game),
    "move": lambda t, game, flags: t.move_game(game, court=flags.get("court"), at=flags.get("at")),
    "shift": lambda t, minutes, flags: t.shift_games(minutes, since=flags.get("since")),
    "again": lambda t, _yes, _flags: t.plan_again(),
    "skip": lambda t, game, _flags: t.skip_game(game),
    "put_back": lambda t, game, _flags: t.put_back_game(game),
    "call": lambda t, game, flags: t.call_game(game, flags.get("court")),
    "clear": lambda t, _yes, _flags: t.clear_timetable(),
}
"""What each flag does, in the order in which several are carried out."""


@click.command(
    help=_(
        "Give the games courts and times, change them, or show them.\n\n"
        "To plan a day: --courts 4 --start 2027-01-09T10:00 --minutes 20. "
        "With --queue in place of --start, each result calls the next game to its court. "
        "Settings that are left out stay as they are."
    ),
    short_help=_("Plan courts and times, or show them."),
)
@options.file
@click.option("--courts", metavar="N|NAMES", help=_("How many, or their names with commas between."))
@click.option("--start", metavar="TIME", help=_("When the first games begin, such as 2027-01-09 10:00."))
@click.option("--minutes", type=int, help=_("A game's length, with the time to change over. At first 20."))
@click.option("--rest", type=int, metavar="MINUTES", help=_("The least rest between a player's games."))
@click.option(
    "--break",
    "breaks",
    multiple=True,
    metavar="FROM-TO",
    help=_("Such as 12:30-13:15, with a date in front for one day only; or none. It can be repeated."),
)
@click.option("--day-ends", metavar="TIME", help=_("Games that do not fit go on the next day; or none."))
@click.option("--zone", help=_("The time zone, such as Europe/Berlin. At first this computer's."))
@click.option("--queue", is_flag=True, default=None, help=_("No times: call each game when a court is free."))
@click.option("--again", is_flag=True, default=None, help=_("Plan again, around pinned and played games."))
@click.option("--move", metavar="ID", help=_("Move a game to --court, --at or both, and pin it."))
@click.option("--court", metavar="NAME", help=_("For --move and --call."))
@click.option("--at", metavar="TIME", help=_("For --move."))
@click.option("--pin", metavar="ID", help=_("Keep a game where it is when planning again."))
@click.option("--unpin", metavar="ID")
@click.option("--shift", type=int, metavar="MINUTES", help=_("Running late: shift the day's open games."))
@click.option("--since", metavar="TIME", help=_("For --shift: leave the games before this time."))
@click.option("--call", metavar="ID", help=_("Call a game of the queue now."))
@click.option("--put-back", metavar="ID", help=_("Put a called or skipped game back into the queue."))
@click.option("--skip", metavar="ID", help=_("Pass a game over, until it is put back or called."))
@click.option("--close", metavar="COURT", help=_("Take a court out of use."))
@click.option("--open", metavar="COURT", help=_("Use a closed court again."))
@click.option("--clear", is_flag=True, default=None, help=_("Take all courts and times away."))
@click.option("--by", type=options.one_of("time", "court", "player"), help=_("The order of the table."))
@click.option("--player", help=_("Show only this player's games."))
@options.form
def timetable(file: Path, by: str | None, player: str | None, form: str, **typed: Any) -> None:
    flags = options.given(typed)
    _check_together(flags)
    if flags:
        with changing(file) as tournament:
            version, notices = tournament.record.version, _change(tournament, flags)
            if player is not None:
                tournament._find(player)  # so that a mistyped name changes nothing
        record = tournament.record
        told = [describe_step(step, record.roster, record.state.sport) for step in record.steps[version:]]
        click.echo("\n".join(told) or _("Nothing to change: it is so already."), err=form != "text")
        note(notices, form)
    if "clear" not in flags:
        with viewing(file) as tournament:
            _show(tournament, file, by, player, form)


def _check_together(flags: dict[str, Any]) -> None:
    for flag, owners in _GOES_WITH.items():
        if flag in flags and flags.keys().isdisjoint(owners):
            others = ", ".join(f"--{owner}" for owner in owners)
            raise click.UsageError(_("{flag} needs one of these: {flags}.", flag=f"--{flag}", flags=others))
    if "move" in flags and flags.keys().isdisjoint(("court", "at")):
        raise click.UsageError(_("{flag} needs one of these: {flags}.", flag="--move", flags="--court, --at"))


def _change(tournament: Tournament, flags: dict[str, Any]) -> list[str]:
    """Carry out what the flags ask for, and return the notices."""
    notices = []
    if settings := {name: flags[name] for name in _SETTINGS if name in flags}:
        tournament.set_timetable(**settings)
        notices += tournament.notices
    for name, change in _CHANGES.items():
        if name in flags:
            change(tournament, flags[name], flags)
            notices += tournament.notices
    return notices


def _show(tournament: Tournament, file: Path, by: str | None, player: str | None, form: str) -> None:
    from tiltyard.files.exports import timetable as sheets  # slow to import

    record, data = tournament.record, as_data(tournament.timetable(player)) if form == "json" else None
    if player is not None:
        sheet = sheets.by_time(record, tournament._find(player))
    elif by is None and sheets.overview_of(record).settings.queue:
        sheet = sheets.now_and_next(record, now())
    else:
        sheet = {"court": sheets.by_court, "player": sheets.by_player}.get(by or "", sheets.by_time)(record)
    present(tournament, file, sheet, form, data)
