"""The `tiltyard` command."""

import gc
from collections.abc import Iterator, Sequence
from typing import Any

import click

from tiltyard import __version__
from tiltyard.cli import (
    people,
    play,
    quick,
    reading,
    setting_up,
    settings,
    site,
    ties,
    timetable,
    upkeep,
    why,
)
from tiltyard.cli.formats import COMMAND_LINES
from tiltyard.cli.lazy_group import LazyGroup
from tiltyard.cli.streams import write_utf8
from tiltyard.core.refusal import TiltyardError
from tiltyard.games.registry import GAMES
from tiltyard.words.figures import keeping_time
from tiltyard.words.translation import _, pgettext

_OF_TOURNAMENTS: dict[str, list[click.Command]] = {
    _("Start"): [setting_up.new, setting_up.preview, quick.quick],
    _("Play"): [
        play.start,
        reading.fixtures,
        play.result,
        play.swap,
        ties.tie,
        timetable.timetable,
        play.undo,
    ],
    _("Look"): [
        reading.standings,
        reading.round_,
        reading.crosstable,
        reading.players,
        why.why,
        reading.history,
        reading.export,
    ],
    _("Players"): [people.enter, people.withdraw, people.edit, people.remove],
    _("Event"): [settings.settings, settings.event],
}
_OF_THE_SITE = [site.serve, site.tick, upkeep.backup, upkeep.restore, upkeep.check]


def _sections() -> Iterator[tuple[str, Sequence[click.Command]]]:
    """Yield all commands under their headings. A format or a game is loaded only when its turn comes."""
    yield from _OF_TOURNAMENTS.items()
    for line in COMMAND_LINES.values():
        yield from line.commands.items()
    yield _("Community site"), _OF_THE_SITE
    yield pgettext("titles", "Games"), list(GAMES.parts("cli").values())


class _Tiltyard(LazyGroup):
    """The group of all commands, which looks among the formats' and games' for one that is not shared."""

    def further_commands(self) -> Iterator[click.Command]:
        return (command for _heading, commands in _sections() for command in commands)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except TiltyardError as error:
            raise click.ClickException(" ".join([str(error), *getattr(error, "__notes__", ())])) from None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        rows: dict[str, dict[str, str]] = {}
        for heading, commands in _sections():
            rows.setdefault(heading, {}).update({f"{c.name:10}": c.get_short_help_str(66) for c in commands})
        for heading, described in rows.items():
            with formatter.section(heading):
                formatter.write_dl(list(described.items()))


@click.group(
    "tiltyard",
    cls=_Tiltyard,
    commands=[command for commands in (*_OF_TOURNAMENTS.values(), _OF_THE_SITE) for command in commands],
    help=_("Run a tournament, from a list of names to a winner."),
    epilog=_("To begin: tiltyard new swiss cup.json --players names.txt"),
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, prog_name="Tiltyard", message="%(prog)s %(version)s")
@click.pass_context
def tiltyard(ctx: click.Context) -> None:
    if ctx.invoked_subcommand not in (site.serve.name, quick.quick.name):  # their readers are elsewhere
        ctx.with_resource(keeping_time(None))


def main() -> None:
    gc.disable()  # a command is short, and collecting takes a third of a large one's time
    write_utf8()
    tiltyard()
