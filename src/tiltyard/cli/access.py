"""Opening the file that a command is about, and reporting what the command did to it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import click

from tiltyard.api import Refusal, Tournament, editing, load
from tiltyard.api.creating import imported
from tiltyard.cli.guidance import add_hint, announce_winners, suggest_next, typed
from tiltyard.cli.output import note
from tiltyard.files.errors import FileError
from tiltyard.files.reading import about
from tiltyard.files.record.signature import is_record
from tiltyard.words.history import describe_step
from tiltyard.words.refusals import sentence
from tiltyard.words.translation import _

Kind = TypeVar("Kind", bound=Tournament)

_REPORT_ENDINGS = (".trf", ".trfx", ".trf16", ".trf26", ".txt")


def _is_report(path: Path) -> bool:
    with about(path):
        return path.suffix.lower() in _REPORT_ENDINGS and not is_record(path)


@contextmanager
def _explained(tournament: Tournament, path: Path) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        refusal.args = (sentence(refusal, tournament.record.roster),)
        add_hint(refusal, path, tournament)
        raise


def _tell_of_deadlines(tournament: Tournament) -> None:
    """Those that passed since the file was saved."""
    for step in tournament._unsaved:
        click.echo(describe_step(step, tournament.record.roster), err=True)


def as_kind(tournament: Tournament, kind: type[Kind], instead: str = "") -> Kind:
    """For a command that only some formats have. `instead` says what the others do."""
    if isinstance(tournament, kind):
        return tournament
    refusal = Refusal("action.unknown")
    if instead:
        refusal.add_note(instead)
    raise refusal


@contextmanager
def viewing(path: Path) -> Iterator[Tournament]:
    """A record, or a TRF file as a FIDE event."""
    if _is_report(path):
        tournament: Tournament = imported(path, "import", system="fide")
        for notice in tournament.notices:
            click.echo(notice, err=True)
        tournament.notices = []
    else:
        tournament = load(path)
    _tell_of_deadlines(tournament)
    with _explained(tournament, path):
        yield tournament


@contextmanager
def changing(path: Path) -> Iterator[Tournament]:
    """Print nothing inside: what is said to be done must have been saved."""
    if _is_report(path) and path.exists():
        command = f"tiltyard import {typed(path)} {typed(path.with_suffix('.json'))}"
        with about(path):
            raise FileError(
                _(
                    "This is not a Tiltyard tournament. To go on with a TRF file, use “{command}”.",
                    command=command,
                )
            )
    with editing(path) as tournament, _explained(tournament, path):
        _tell_of_deadlines(tournament)
        yield tournament


@contextmanager
def reporting(path: Path) -> Iterator[Tournament]:
    """Change the tournament, then say what changed and what comes next."""
    with changing(path) as tournament:
        version = tournament.record.version
        yield tournament
    steps = tournament.record.steps[version:]
    told = [describe_step(step, tournament.record.roster) for step in steps]
    click.echo("\n".join(told) or _("Nothing to change: it is so already."))
    note(tournament.notices)
    for step in steps:
        if step.corrects:
            command = f"tiltyard undo {typed(path)} {step.number}"
            click.echo(_("To take that back, use “{command}”.", command=command))
    announce_winners(tournament)
    suggest_next(tournament, path)
