"""Opening the file that a command is about, and reporting what the command did to it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from tiltyard.api import Refusal, Tournament, editing, load
from tiltyard.cli.formats import Kind, command_line
from tiltyard.cli.guidance import add_hint, announce_winners, suggest_next, typed
from tiltyard.cli.output import note
from tiltyard.files.errors import FileError
from tiltyard.files.reading import about
from tiltyard.files.record.signature import is_record
from tiltyard.words.history import describe_step
from tiltyard.words.refusals import sentence
from tiltyard.words.translation import _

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
    """Report the deadlines that have passed since the file was saved."""
    for step in tournament._unsaved:
        click.echo(describe_step(step, tournament.record.roster, tournament.record.state.sport), err=True)


def as_kind(tournament: Tournament, kind: type[Kind], instead: str = "") -> Kind:
    """Return the tournament as a format's class, or refuse the command. `instead` says what others do."""
    if isinstance(tournament, kind):
        return tournament
    for held in tournament._held():
        if isinstance(held, kind):
            return held
    raise command_line(tournament).lacks_command(instead)


@contextmanager
def viewing(path: Path) -> Iterator[Tournament]:
    """Open a record to read it, or a TRF file as a FIDE event."""
    if _is_report(path):
        from tiltyard.api.importing import imported  # slow to import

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
    """Open a record to change it. Print nothing inside, since only what was saved may be reported."""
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
    told = [describe_step(step, tournament.record.roster, tournament.record.state.sport) for step in steps]
    click.echo("\n".join(told) or _("Nothing to change: it is so already."))
    note(tournament.notices)
    for step in steps:
        if step.corrects:
            command = f"tiltyard undo {typed(path)} {step.number}"
            click.echo(_("To take that back, use “{command}”.", command=command))
    announce_winners(tournament)
    suggest_next(tournament, path)
