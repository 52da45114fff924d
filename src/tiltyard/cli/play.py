"""Commands that play the rounds."""

from collections.abc import Callable
from pathlib import Path

import click

from tiltyard.api import KnockoutTournament, PyramidTournament, SwissTournament, TablesTournament
from tiltyard.cli import options
from tiltyard.cli.access import as_kind, changing, reporting
from tiltyard.cli.guidance import suggest_next
from tiltyard.cli.output import as_data, note, show
from tiltyard.cli.progress import progress_line
from tiltyard.core.record import Undone
from tiltyard.files.exports.views import View, sheet_of
from tiltyard.formats.brackets.api import BracketTournament
from tiltyard.formats.brackets.exports.at_tables import remark
from tiltyard.formats.groups.api import GroupsTournament
from tiltyard.words.history import describe_step
from tiltyard.words.translation import _


@click.command(help=_("Pair the next round."))
@options.file
@click.option(
    "--allow-rematches", is_flag=True, help=_("As few as possible, and only if there is no other way.")
)
@options.form
def pair(file: Path, allow_rematches: bool, form: str) -> None:
    with changing(file) as tournament, progress_line() as progress:
        instead = _("Its rounds begin by themselves, as the results come in.")
        if isinstance(tournament, PyramidTournament):
            instead = _("A pyramid has no rounds: players challenge each other.")
        swiss = as_kind(tournament, SwissTournament, instead)
        games = swiss.pair(allow_rematches=allow_rematches, progress=progress)
    show(sheet_of(tournament.record, View.ROUND), form, as_data(games), tournament.name)
    if tournament.notices and form == "text":
        click.echo()
    note(tournament.notices, form)
    if form == "text":
        suggest_next(tournament, file)


@click.command(help=_("Start a tournament that is still taking entries."))
@options.file
@options.double
@options.plan
def start(file: Path, double: bool, plan: str | None) -> None:
    with reporting(file) as tournament:
        if isinstance(tournament, TablesTournament):
            tournament.start(double=double, plan=plan)
        elif double or plan:
            raise click.UsageError(_("Only a table knockout has a plan to choose at its start."))
        elif isinstance(tournament, KnockoutTournament):
            tournament.start()
        else:
            as_kind(tournament, GroupsTournament, _("A Swiss starts when its first round is paired.")).start()


@click.command(
    help=_(
        "Enter or correct a result.\n\n"
        "ID is 2.3 for board 3 of round 2; in a Swiss, the board alone will do, "
        "and in a pyramid it is the set and the game. "
        "RESULT is 1-0, 0-1 or =; "
        "a forfeit is +:-, -:+ or -:-. "
        "There are also 0-0, ½-0, “1-0 unrated” and adjourned, and clear takes a result away. "
        "Several can follow each other: 1 1-0 2 = 3 0-1.\n\n"
        "In a knockout, ID is one like U1.2. At a table for several, give each player's score in one game: "
        "U1.2 Anna=10 Boris=6 Carla=4."
    ),
    context_settings=options.DASHED_ARGUMENTS,
)
@options.file
@click.argument("entries", metavar="ID RESULT [ID RESULT]...", nargs=-1, required=True)
@options.on
@click.option("--link", help=_("Pyramid: where the game can be seen."))
@options.undo_too
def result(file: Path, entries: tuple[str, ...], undo_too: bool, **ladders_own: str | None) -> None:
    with reporting(file) as tournament:
        enter: Callable[..., None] = tournament.result
        if more := options.given(ladders_own):
            enter = as_kind(tournament, PyramidTournament).result
        elif isinstance(tournament, TablesTournament):
            _scores(tournament, entries[0], " ".join(entries[1:]), undo_too)
            return
        if len(entries) % 2 and isinstance(tournament, KnockoutTournament):
            raise click.UsageError(_("Give a match and then its result, like: U1.2 1-0"))
        if len(entries) % 2:
            raise click.UsageError(_("Give a board and then its result, like: 3 1-0"))
        if undo_too:
            enter, more = as_kind(tournament, KnockoutTournament).result, {"undo_too": True}
        notices = []
        for fixture, typed in zip(entries[::2], entries[1::2], strict=True):
            enter(fixture, None if typed.lower() == "clear" else typed, **more)
            notices += tournament.notices
        tournament.notices = list(dict.fromkeys(notices))


def _scores(tournament: TablesTournament, table: str, typed: str, undo_too: bool) -> None:
    if not typed or "=" in table:
        raise click.UsageError(_("Give a table and then each player's score, like: U1.1 Anna=10 Boris=6"))
    state = tournament.record.state
    sitting = state.live_bracket.sittings[index := state.find_table(table)]
    if typed.lower() != "clear":
        tournament.result(table, typed)
    elif sitting.games:
        tournament.detach(sitting.games[-1].id, undo_too=undo_too)
    else:
        tournament.result(table, None)
    tournament.notices += filter(None, [remark(state, index)])


@click.command(
    help=_(
        "Let two players change places in the latest round.\n\nOn one board, they change sides. "
        "In a knockout, they change places in the draw."
    )
)
@options.file
@click.argument("player")
@click.argument("other")
def swap(file: Path, player: str, other: str) -> None:
    with reporting(file) as tournament:
        (
            tournament if isinstance(tournament, BracketTournament) else as_kind(tournament, SwissTournament)
        ).swap(player, other)


@click.command(
    help=_(
        "Give a latecomer a game in the round that is already paired.\n\n"
        "OTHER is another latecomer, or the player with the bye; by default, the first of those who is free. "
        "The other boards and their results stay."
    )
)
@options.file
@click.argument("player")
@click.argument("other", required=False)
def latecomer(file: Path, player: str, other: str | None) -> None:
    with reporting(file) as tournament:
        as_kind(tournament, SwissTournament).pair_late(player, other)


@click.command(help=_("Take the latest round's pairings back."))
@options.file
@click.option("--with-results", is_flag=True, help=_("Even if it has results. Undo brings them back."))
def takeback(file: Path, with_results: bool) -> None:
    with reporting(file) as tournament:
        as_kind(tournament, SwissTournament, _("Here, undo the latest results instead.")).take_back(
            with_results=with_results
        )


@click.command(help=_("Undo the latest action, or a STEP of the history."))
@options.file
@click.argument("step", type=int, required=False)
def undo(file: Path, step: int | None) -> None:
    with changing(file) as tournament:
        tournament.undo(step)
    steps = tournament.record.steps
    fact = steps[-1].facts[0]
    assert isinstance(fact, Undone)
    click.echo(
        _(
            "Undid step {step}: {what}",
            step=fact.step,
            what=describe_step(steps[fact.step - 1], tournament.record.roster),
        )
    )
    suggest_next(tournament, file)
