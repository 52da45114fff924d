"""A tournament of stages on the command line."""

import re
import shlex
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, cast

import click

from tiltyard.cli import options
from tiltyard.cli.access import as_kind, reporting, viewing
from tiltyard.cli.declared import declared_flags, flag_of
from tiltyard.cli.formats import CommandLine, FormatFlag, SharedCommand, Suggestion, command_line
from tiltyard.cli.guidance import present
from tiltyard.cli.people import WHO
from tiltyard.cli.player_lists import ListOptions, list_options, player_list
from tiltyard.cli.setting_up import event_name, listed_players, set_up
from tiltyard.core.facts import ResultRecorded
from tiltyard.core.format import Game
from tiltyard.core.players import Player
from tiltyard.core.refusal import Refusal
from tiltyard.files.exports.sheet import Cell, CellKind, Column, Sheet
from tiltyard.files.exports.views import View
from tiltyard.files.options import Place
from tiltyard.formats.stages import api
from tiltyard.formats.stages.options import GROUPS, OF_A_STAGE, STAGES, SWISS, format_options
from tiltyard.formats.stages.rules.facts import InStage
from tiltyard.formats.stages.rules.kinds import KINDS
from tiltyard.formats.stages.rules.stage import Part
from tiltyard.formats.stages.words.refusals import to_be_undone
from tiltyard.formats.stages.words.stages import stage_title
from tiltyard.words.translation import N_, _, pgettext

_ORDER_THEM = N_("Name them best first after “tiltyard tie {file}”, or add --lot.")
_SEE_THEM = N_("See them with “tiltyard fixtures {file}”.")


@click.command(
    "stages",
    help=_(
        "Start groups and then a knockout in FILE, which must not exist yet.\n\n"
        "With --swiss or --cut it is a Swiss and then a top cut. Numbers that are left out suit the field."
    ),
    short_help=_("Start groups or a Swiss, and then a knockout, in FILE."),
)
@options.file
@listed_players
@event_name
@declared_flags(STAGES)
@options.seed
@list_options
def new_stages(file: Path, source: Path, how: ListOptions, **chosen: Any) -> None:
    in_groups = chosen["first_stage"] in (None, GROUPS) and chosen[SWISS] is None and chosen["cut"] is None
    listed = player_list(source, how, surname_first=chosen["system"] == "fide")
    set_up(api.new_stages, file, listed, chosen, View.CROSSTABLE if in_groups else View.PLAYERS)


class _WithStageOptions(SharedCommand):
    """A command that has a flag for each option of a stage."""

    def formats_flags(self) -> Iterator[click.Option]:
        held = (option for kind in KINDS for option in format_options(kind).values())
        for option in (*OF_A_STAGE.values(), *held):
            yield flag_of(option._replace(places=Place.EVERYWHERE))


@click.command(
    cls=_WithStageOptions,
    help=_(
        "Show the way to the title, or change one stage's settings.\n\n"
        "NUMBER is the stage, from 1. For example, “tiltyard stages cup.json 2 --best-of 7” "
        "makes the knockout's matches longer."
    ),
)
@options.file
@click.argument("number", type=int, required=False)
@options.form
def stages(file: Path, number: int | None, form: str, flags: dict[str, Any]) -> None:
    if flags:
        if number is None:
            raise click.UsageError(_("Say which stage to change, by its number after the file."))
        with reporting(file) as tournament:
            as_kind(tournament, api.StagesTournament).change_stage(number, **flags)
        return
    with viewing(file) as tournament:
        way = as_kind(tournament, api.StagesTournament).stages()
        if number is not None and not 1 <= number <= len(way):
            raise Refusal("stages.unknown", number=number, last=len(way))
    way = way if number is None else [way[number - 1]]
    present(tournament, file, _way_sheet(way), form, [vars(stage) for stage in way])


def _way_sheet(way: Sequence[api.Stage]) -> Sheet:
    columns = [
        Column("number", _("No."), CellKind.NUMBER),
        Column("stage", _("Stage")),
        Column("players", _("Players"), CellKind.NUMBER),
        Column("groups", _("Groups"), CellKind.NUMBER),
        Column("advance", pgettext("how many, to the next stage", "Go on"), CellKind.NUMBER),
        Column("rounds", _("Rounds"), CellKind.NUMBER),
        Column("games", _("Games"), CellKind.NUMBER),
        Column("status", _("Status")),
    ]
    rows: list[list[Cell]] = [
        [
            stage.number,
            stage_title(stage.name),
            sum(stage.sizes) + stage.consolation,
            len(stage.sizes) if stage.sizes[1:] else None,
            sum(min(size, stage.advance) for size in stage.sizes) + stage.best_next or None,
            stage.rounds,
            stage.games,
            _("finished") if stage.finished else _("in play") if stage.begun else "",
        ]
        for stage in way
    ]
    notes = [_("Games in all: {count}.", count=sum(stage.games for stage in way))]
    for stage in (stage for stage in way if stage.first_games):
        notes += ["", _("{stage} begins with:", stage=stage_title(stage.name))]
        notes += (" – ".join(seats) for seats in stage.first_games)
    return Sheet(_("Stages"), _("The way to the title"), columns, rows)._replace(notes=notes)


@click.command(help=_("Move a player to another group, before either has played."), epilog=WHO)
@options.file
@click.argument("player")
@click.argument("group")
def move(file: Path, player: str, group: str) -> None:
    with reporting(file) as tournament:
        as_kind(tournament, api.StagesTournament).move(player, group)


class StagesCommandLine(CommandLine[api.StagesTournament]):
    new = new_stages
    commands: ClassVar = {_("Stages"): [stages, move]}
    flags: ClassVar = {
        "result": [
            FormatFlag(
                "--undo-too",
                is_flag=True,
                help=_("Knockouts: also undo the later games that are in the way."),
            )
        ],
        "enter": [
            FormatFlag(
                "--missed", metavar="0|0.5|1", help=_("The bye they get for each round already paired.")
            )
        ],
    }
    hints: ClassVar = {
        "stages.fixed": N_("“tiltyard stages {file} NUMBER” changes the settings of a single stage."),
        "stages.in_play": _SEE_THEM,
        "stages.no_game": _SEE_THEM,
        "stages.standings": N_("See the groups with “tiltyard crosstable {file}”."),
        "stages.tie": _ORDER_THEM,
    }
    wins_on_points = False

    def _line_of(self, part: Part | None = None) -> CommandLine[Any]:
        """Return the command line of a part, by default of the current stage."""
        return command_line(self.tournament._view(part or self.tournament.record.state.current.main))

    def enter(self, players: Sequence[Player], **flags: str) -> None:
        if not flags:
            return super().enter(players)
        return command_line(self.tournament.part(1), "enter", flags).enter(players, **flags)

    def start(self) -> None:
        self.tournament.start()

    def result(self, entries: Sequence[str], undo_too: bool = False) -> None:
        self.enter_results(entries, partial(self.tournament.result, undo_too=undo_too))

    def swap(self, player: str, other: str) -> None:
        self.tournament.swap(player, other)

    def why(self, file: Path, what: str, number: int | None, form: str) -> bool:
        """Let a game's own format explain it. A player's places are explained as in every format."""
        state = self.tournament.record.state
        if not state.started:
            return False
        ids = {game.fixture.id.lower() for game in state.games()}
        if what.lower() not in ids and not re.fullmatch(r"(\d-)?\d+(\.\d+)?", what):
            return False
        part, own = state.locate(what)
        view = self.tournament._view(part)
        if not command_line(view).why(file, own, number, form):
            raise click.ClickException(
                _("These pairings follow a fixed table. Name a player, to see why they have their place.")
            )
        return True

    def hint(self, refusal: Refusal, file: str) -> str | None:
        if refusal.code == "stages.in_the_way":
            lines = to_be_undone(cast("list[Game]", refusal.params["games"]), self.tournament.record.roster)
            return "\n  ".join(lines) + "\n" + _("To go ahead, add --undo-too.")
        if isinstance(part := refusal.params.get("part"), Part):
            return self._line_of(part).hint(refusal, file)
        return super().hint(refusal, file)

    def aside(self, file: str) -> str | None:
        """Pass on a Swiss's offer of a game to a latecomer. After a result there is none."""
        last = self.tournament.record.steps[-1].facts[0]
        if not isinstance(last, InStage) or last.part or isinstance(last.held.fact, ResultRecorded):
            return None
        return self._line_of().aside(file) if self.tournament.stage == 1 else None

    def goes_on_while_adjourned(self) -> bool:
        return self._line_of().goes_on_while_adjourned()

    def next_without_games(self, file: str) -> Suggestion:
        state = self.tournament.record.state
        if not state.started:
            return super().next_without_games(file)
        if not state.current.finished:
            return self._line_of(next(p for p in state.current.parts if not p.finished)).next_without_games(
                file
            )
        if ties := state.holding_up():
            names = shlex.join(state.roster[player].name for player in ties[0].players)
            return Suggestion(f"tiltyard tie {file} {names}", _("best first; or --lot"))
        return Suggestion(
            f"tiltyard start {file}", stage_title(state.settings.name_of(state.current.number + 1))
        )
