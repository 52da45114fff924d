"""The commands that only a pyramid has. SET is a challenge's number."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from tiltyard.api.tournament import now
from tiltyard.cli import options
from tiltyard.cli.access import as_kind, reporting, viewing
from tiltyard.cli.guidance import present, typed
from tiltyard.cli.output import note, show, suggest
from tiltyard.files.exports.views import View, sheet_of
from tiltyard.formats.pyramid.api import PyramidTournament
from tiltyard.formats.pyramid.exports import targets_sheet
from tiltyard.formats.pyramid.rules.challenge import Terms
from tiltyard.formats.pyramid.rules.prospects import why_cannot_challenge
from tiltyard.words.refusals import sentence
from tiltyard.words.translation import _

EARLIER_DAY = _("Pyramid: the earlier day on which it happened.")
_WHO = _("A player is given by name, by enough of the name, or by rank.")
_set = click.argument("number", metavar="SET", type=int)


@contextmanager
def _reporting(file: Path) -> Iterator[PyramidTournament]:
    with reporting(file) as tournament:
        yield as_kind(tournament, PyramidTournament)


@click.command(help=_("Show everybody whom a player may challenge."), epilog=_WHO)
@options.file
@click.argument("player")
@options.form
def targets(file: Path, player: str, form: str) -> None:
    with viewing(file) as tournament:
        ladder = as_kind(tournament, PyramidTournament)
        state, found = ladder.record.state, ladder._find(player)
        open_to = ladder._prospects(found)
        data = [vars(target) for target in ladder.targets(player)]
    if open_to or form != "text":
        show(targets_sheet(state, found, open_to), form, data, ladder.name)
    else:
        click.echo(_("There is nobody whom {name} may challenge now.", name=state.roster[found].name))
    if why := why_cannot_challenge(state, found, state.day_of(now())):
        note([sentence(why, state.roster)], form)
    if open_to and form == "text":
        advised = next((one for one in open_to if one.advised), open_to[-1])
        names = (typed(state.roster[one].name) for one in (found, advised.player))
        suggest(f"tiltyard challenge {typed(file)} {' '.join(names)}")


@click.command(help=_("Show the open challenges, or the results."))
@options.file
@click.option("--results", is_flag=True, help=_("Those that are over, the latest first."))
@options.form
def challenges(file: Path, results: bool, form: str) -> None:
    with viewing(file) as tournament:
        data = [vars(one) for one in as_kind(tournament, PyramidTournament).challenges(ended=results)]
        present(
            tournament,
            file,
            sheet_of(tournament.record, View.RESULTS if results else View.CHALLENGES),
            form,
            data,
        )


@click.command(help=_("Let one player challenge another."), epilog=_WHO)
@options.file
@click.argument("challenger")
@click.argument("defender")
@click.option("--rated", is_flag=True, help=_("Propose rated games."))
@click.option("--days", type=int, default=Terms().days, help=_("Propose fewer than 7 days per move."))
@click.option("--on", metavar="DATE", help=EARLIER_DAY)
@click.option("--accepted", is_flag=True, help=_("The two have agreed already, so the games begin."))
@click.option("--withdraw", is_flag=True, help=_("Take back one that still waits, or an offer."))
def challenge(file: Path, challenger: str, defender: str, withdraw: bool, **terms: Any) -> None:
    with _reporting(file) as ladder:
        if withdraw:
            ladder.withdraw_challenge(challenger, defender)
        else:
            ladder.challenge(challenger, defender, **terms)


@click.command(help=_("Accept a challenge. Its two games become fixtures."), epilog=_WHO)
@options.file
@click.argument("defender")
@click.argument("challenger", required=False)
@click.option("--unrated", is_flag=True, help=_("Do not agree to rated games."))
@click.option("--seven-days", is_flag=True, help=_("Do not agree to a faster pace."))
def accept(file: Path, defender: str, challenger: str | None, unrated: bool, seven_days: bool) -> None:
    with _reporting(file) as ladder:
        ladder.accept(defender, challenger, rating=not unrated, pace=not seven_days)


@click.command(help=_("Decline a challenge: a forfeit, unless it is only an offer."), epilog=_WHO)
@options.file
@click.argument("defender")
@click.argument("challenger", required=False)
def decline(file: Path, defender: str, challenger: str | None) -> None:
    with _reporting(file) as ladder:
        ladder.decline(defender, challenger)


@click.command(help=_("Let a player lose a set by forfeit."), epilog=_WHO)
@options.file
@_set
@click.argument("loser")
def forfeit(file: Path, number: int, loser: str) -> None:
    with _reporting(file) as ladder:
        ladder.forfeit(number, loser)


@click.command(help=_("Void a challenge, so that it moves nobody."))
@options.file
@_set
def void(file: Path, number: int) -> None:
    with _reporting(file) as ladder:
        ladder.void(number)


@click.command("date", help=_("Give the day on which a challenge was issued, or a set ended."))
@options.file
@_set
@click.argument("day", metavar="DATE")
def date_(file: Path, number: int, day: str) -> None:
    with _reporting(file) as ladder:
        ladder.redate(number, day)


@click.command(help=_("Put a player at a rank; without one, a newcomer at the bottom."), epilog=_WHO)
@options.file
@click.argument("player")
@click.argument("place", metavar="[RANK]", type=int, required=False)
def rank(file: Path, player: str, place: int | None) -> None:
    with _reporting(file) as ladder:
        ladder.place(player, place)


@click.command(help=_("Send a player on holiday from today, or end it with --back."), epilog=_WHO)
@options.file
@click.argument("player")
@click.argument("days", type=int, required=False)
@click.option("--back", is_flag=True, help=_("The holiday ends today."))
def holiday(file: Path, player: str, days: int | None, back: bool) -> None:
    if back == (days is not None):
        raise click.UsageError(_("Give either the number of days or --back."))
    with _reporting(file) as ladder:
        ladder.holiday(player, days)


COMMANDS = [targets, challenge, accept, decline, challenges, forfeit, void, date_, rank, holiday]
