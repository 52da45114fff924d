"""The `tiltyard` command."""

import gc
from typing import Any

import click

from tiltyard import __version__
from tiltyard.cli import people, play, quick, reading, setting_up, settings, site, upkeep, why
from tiltyard.cli.streams import speak_utf8
from tiltyard.core.refusal import TiltyardError
from tiltyard.formats.brackets.cli import organising as brackets
from tiltyard.formats.brackets.cli import plans
from tiltyard.formats.groups import cli as schedule
from tiltyard.formats.pyramid import cli as pyramid
from tiltyard.games.bao import cli as bao
from tiltyard.words.figures import keeping_time
from tiltyard.words.translation import _, pgettext

_SECTIONS: dict[str, list[click.Command]] = {
    _("Start"): [
        setting_up.new,
        setting_up.import_,
        setting_up.preview,
        schedule.schedule,
        plans.plans,
        quick.quick,
    ],
    _("Play"): [
        play.pair,
        play.start,
        reading.fixtures,
        play.result,
        play.swap,
        play.latecomer,
        play.takeback,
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
    _("Players"): [
        people.enter,
        people.withdraw,
        people.return_,
        people.bye,
        people.edit,
        people.remove,
        people.penalty,
        people.apart,
    ],
    _("Pyramid"): list(pyramid.COMMANDS),
    _("Event"): [settings.rounds, settings.finish, settings.settings, settings.event],
    _("Knockouts"): [
        brackets.games,
        brackets.correct,
        brackets.detach,
        brackets.ruling,
        brackets.minimum,
        brackets.title,
        brackets.deadline,
        brackets.cancel,
    ],
    _("Community site"): [site.serve, site.tick, upkeep.backup, upkeep.restore, upkeep.check],
    pgettext("titles", "Games"): [bao.bao],
}


class _Tiltyard(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except TiltyardError as error:
            raise click.ClickException(" ".join([str(error), *getattr(error, "__notes__", ())])) from None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for heading, commands in _SECTIONS.items():
            with formatter.section(heading):
                formatter.write_dl([(f"{c.name:10}", c.get_short_help_str(66)) for c in commands])


@click.group(
    "tiltyard",
    cls=_Tiltyard,
    commands=[command for commands in _SECTIONS.values() for command in commands],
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
    speak_utf8()
    tiltyard()
