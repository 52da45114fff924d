"""Suggestions of the next command, after one that worked and after one that was refused."""

import shlex
from itertools import count
from pathlib import Path

import click

from tiltyard.api import Tournament
from tiltyard.cli.formats import Suggestion, command_line
from tiltyard.cli.output import show, suggest
from tiltyard.core.refusal import Refusal
from tiltyard.core.sports.presets import PRESETS
from tiltyard.files.exports.sheet import Sheet
from tiltyard.files.record.signature import is_record
from tiltyard.words.figures import listing, score
from tiltyard.words.translation import N_, _

_HINTS = {
    "player.not_found": N_("See the list with “tiltyard players {file}”."),
    "start.not_yet": N_("Start it with “tiltyard start {file}”."),
    "timetable.none": N_("For example: tiltyard timetable {file} --courts 4 --start 10:00 --minutes 20"),
    "undo.built_on": N_("See them with “tiltyard history {file}”."),
}


def typed(path: Path | str) -> str:
    """Quote a path or a name so that it can be pasted into a shell."""
    return shlex.quote(f"./{path}" if isinstance(path, Path) and str(path).startswith("-") else str(path))


def _free(path: Path, ending: str) -> str:
    """Return a name for a new file beside this one, which no file has yet."""
    names = (
        path.with_name(f"{path.stem}{f'-{number}' if number > 1 else ''}{ending}") for number in count(1)
    )
    return typed(next(name for name in names if not name.exists()))


def add_hint(refusal: Refusal, path: Path, tournament: Tournament) -> None:
    """Add to a refusal the command that would help."""
    if refusal.params.get("of_another_sport"):
        message = N_("For example, use “tiltyard settings {file} --sport football”. The sports are {known}.")
        refusal.add_note(_(message, file=typed(path), known=", ".join(PRESETS)))
    elif refusal.code in _HINTS:
        refusal.add_note(_(_HINTS[refusal.code], file=typed(path)))
    elif hint := command_line(tournament).hint(refusal, typed(path)):
        refusal.add_note(hint)


def announce_winners(tournament: Tournament) -> None:
    if tournament.winners():
        first = [row for row in tournament.standings() if row.rank == 1]
        message = N_("{names} wins with a score of {points}.")
        if not command_line(tournament).wins_on_points:
            message = N_("{names} wins the tournament.")
        elif len(first) > 1:
            message = N_("{names} share first place with a score of {points}.")
        text = _(message, names=listing([row.name for row in first]), points=score(first[0].points))
        click.secho(f"\n{text}", fg="green", bold=True)


def present(tournament: Tournament, path: Path, table: Sheet, form: str, data: object = None) -> None:
    """Print a table under the event's name, and in plain text also the next command."""
    show(table, form, data, tournament.name)
    if form == "text":
        suggest_next(tournament, path)


def suggest_next(tournament: Tournament, path: Path, *, standings_seen: bool = False) -> None:
    """Print the command that the organiser is most likely to need next."""
    tournament = tournament._holder or tournament
    if aside := command_line(tournament).aside(typed(path)):
        click.echo(aside)
    if suggestion := _next(tournament, path, standings_seen):
        suggest(*suggestion)


def _next(tournament: Tournament, path: Path, standings_seen: bool) -> Suggestion | None:
    file, state, line = typed(path), tournament.record.state, command_line(tournament)
    if not is_record(path):
        return Suggestion(f"tiltyard import {file} {_free(path, '.json')}", _("to go on with it here"))
    if state.called_off:
        return line.next_if_cancelled(file)
    if tournament.finished and standings_seen:
        ending, others = line.export_ending()
        return Suggestion(f"tiltyard export {file} {_free(path, ending)}", others)
    if tournament.finished:
        return Suggestion(f"tiltyard standings {file}")
    if result := line.next_result(file):
        return result
    if len(state.still_in()) < 2:
        return Suggestion(f'tiltyard enter {file} "NAME"', _("a round needs two players"))
    return line.next_without_games(file)
