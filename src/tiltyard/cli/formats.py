"""The part that a format plays on the command line: its own commands, and its say in the shared ones."""

import shlex
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

import click

from tiltyard.api.tournament import Tournament
from tiltyard.cli.typed_results import typed_results
from tiltyard.core.format import Fixture
from tiltyard.core.players import Player
from tiltyard.core.refusal import Refusal
from tiltyard.core.sports.examples import example
from tiltyard.files.exports.layouts import has_report
from tiltyard.formats.registry import REGISTRY
from tiltyard.words.translation import _

Kind = TypeVar("Kind", bound=Tournament)


class Suggestion(NamedTuple):
    """A command to type next."""

    command: str
    purpose: str = ""


class FormatFlag(click.Option):
    """A flag that a format adds to a shared command."""

    def __init__(self, *declarations: str, elsewhere: str = "", **attributes: Any) -> None:
        super().__init__(declarations, **attributes)
        self.elsewhere = elsewhere
        """The message for a tournament of another format, if the usual refusal is not clear enough."""


class CommandLine(Generic[Kind]):
    """One format on the command line. A format overrides whatever it does differently."""

    new: ClassVar[click.Command | None] = None
    """Its command under `tiltyard new`. Without one, it is made from the declared options."""
    commands: ClassVar[Mapping[str, Sequence[click.Command]]] = {}
    """The commands that only it has, by their heading in the help."""
    flags: ClassVar[Mapping[str, Sequence[FormatFlag]]] = {}
    """The flags that it adds to `enter`, `withdraw`, `start` and `result`, which reach it as keywords."""
    hints: ClassVar[Mapping[str, str]] = {}
    """What to type after a refusal, by the refusal's code. Each is marked for translation."""
    instead: ClassVar[Mapping[str, str]] = {}
    """What to say when it is given another format's command, by the command's name."""
    wins_on_points: ClassVar[bool] = True
    """Whether the winner is announced with a score."""

    def __init__(self, tournament: Kind) -> None:
        self.tournament = tournament

    def surname_first(self) -> bool:
        """Whether a list's two name columns are joined as “Ito, Anna”."""
        return False

    def enter(self, players: Sequence[Player]) -> None:
        self.tournament.enter(*players)

    def withdraw(self, player: str) -> None:
        self.tournament.withdraw(player)

    def start(self) -> None:
        """Start the tournament as the form for a new one does."""
        from tiltyard.screens.kit import KITS  # slow to import

        record = self.tournament.record
        if request := KITS[record.kind.name].begin(record):
            self.tournament._act(request.action)

    def result(self, entries: Sequence[str]) -> None:
        """Enter the results that were typed after the file's name."""
        self.enter_results(entries, self.tournament.result)

    def enter_results(self, entries: Sequence[str], enter: Callable[[str, str | None], None]) -> None:
        """Enter the results that were typed, each after the id of its fixture."""
        sport = self.tournament.record.state.sport
        if (results := typed_results(entries, sport)) is None:
            raise click.UsageError(self.how_to_give_results(example(sport)))
        notices = []
        for fixture, typed in results:
            enter(fixture, None if typed.lower() == "clear" else typed)
            notices += self.tournament.notices
        self.tournament.notices = list(dict.fromkeys(notices))

    def how_to_give_results(self, score: str) -> str:
        if self.tournament.record.state.sport.has_numbers:
            return _("Give a game's id and then its score, like: 2.3 {score}", score=score)
        return _("Give a board and then its result, like: 3 1-0")

    def swap(self, player: str, other: str) -> None:
        raise self.lacks_command()

    def why(self, file: Path, what: str, number: int | None, form: str) -> bool:
        """Answer `tiltyard why`, or return False to leave it to the explanation of a player's place."""
        return False

    def lacks_command(self, usual: str = "") -> Refusal:
        """Return the refusal of the running command, which this format does not have."""
        refusal = Refusal("action.unknown")
        if note := self.instead.get(click.get_current_context().info_name or "", usual):
            refusal.add_note(note)
        return refusal

    def hint(self, refusal: Refusal, file: str) -> str | None:
        """Return what to type after one of the format's own refusals."""
        return _(self.hints[refusal.code], file=file) if refusal.code in self.hints else None

    def aside(self, file: str) -> str | None:
        """Return a sentence to print before the next command is suggested."""
        return None

    def export_ending(self) -> tuple[str, str]:
        """Return the kind of file to suggest for a finished tournament, and words for the other kinds."""
        return ".xlsx", _("or .csv, .txt, .trf") if has_report(self.tournament.record) else _("or .csv, .txt")

    def next_if_cancelled(self, file: str) -> Suggestion | None:
        return None

    def next_result(self, file: str) -> Suggestion | None:
        """Suggest entering a result, if one is awaited."""
        if not (fixture := self.awaited()):
            return None
        first, second = (self.tournament.record.roster[player].name for player in fixture.players)
        sport = self.tournament.record.state.sport
        if sport.has_numbers:
            purpose = _("{first} – {second}: the score, in that order", first=first, second=second)
        elif sport.draws:
            purpose = _("{first} – {second}: 1-0, = or 0-1", first=first, second=second)
        else:
            purpose = _("{first} – {second}: 1-0 or 0-1", first=first, second=second)
        return Suggestion(f"tiltyard result {file} {fixture.id} {shlex.quote(example(sport))}", purpose)

    def awaited(self) -> Fixture | None:
        """Return a game without a result, or else an adjourned one that holds up play."""
        state = self.tournament.record.state
        waiting: list[Fixture] = state.fixtures()
        if day := self.tournament.record.overview():
            order = {slot.fixture.key: place for place, slot in enumerate(day.games)}
            waiting.sort(key=lambda fixture: order.get(fixture.key, len(order)))
        for fixture in waiting:
            if any(game.fixture == fixture and not game.result for game in state.games(fixture.players)):
                return fixture
        return waiting[0] if waiting and not self.goes_on_while_adjourned() else None

    def goes_on_while_adjourned(self) -> bool:
        return False

    def next_without_games(self, file: str) -> Suggestion:
        """Suggest how to come by games, when there are enough players and no result is awaited."""
        return Suggestion(f"tiltyard start {file}")


COMMAND_LINES: Mapping[str, type[CommandLine[Any]]] = REGISTRY.parts("cli")


def command_line(
    tournament: Tournament, command: str = "", flags: Mapping[str, object] = {}
) -> CommandLine[Any]:
    """Return the command line of a tournament's format. Flags that other formats added are refused."""
    found = COMMAND_LINES.get(tournament.record.kind.name, CommandLine)(tournament)
    if foreign := flags.keys() - {flag.name for flag in found.flags.get(command, ())}:
        if message := next(flag.elsewhere for flag in added_flags(command) if flag.name in foreign):
            raise click.UsageError(message)
        raise Refusal("action.unknown")
    return found


def added_flags(command: str) -> Iterator[FormatFlag]:
    """Yield the flags that the formats add to a shared command. This loads every format's command line."""
    for line in COMMAND_LINES.values():
        yield from line.flags.get(command, ())


class SharedCommand(click.Command):
    """A command to which formats add flags. Those that were typed reach its function as `flags`.

    The formats are loaded only for a flag that is not the command's own, so that the usual call is quick.
    """

    def formats_flags(self) -> Iterator[click.Option]:
        return added_flags(self.name or "")

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        own = {flag for param in self.params for flag in (*param.opts, *param.secondary_opts)}
        others = [arg for arg in args if arg.startswith(("--", "-h")) and arg not in own]
        if not others and not ctx.resilient_parsing:  # which a shell's completion sets
            ctx.meta[__name__] = []
        return super().parse_args(ctx, args)

    def _added(self, ctx: click.Context) -> list[click.Option]:
        if __name__ not in ctx.meta:
            ctx.meta[__name__] = list({flag.name: flag for flag in self.formats_flags()}.values())
        added: list[click.Option] = ctx.meta[__name__]
        return added

    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        return [*self.params, *self._added(ctx), *super().get_params(ctx)[len(self.params) :]]

    def invoke(self, ctx: click.Context) -> Any:
        values = {flag.name: ctx.params.pop(flag.name) for flag in self._added(ctx) if flag.name}
        ctx.params["flags"] = {
            name: value
            for name, value in values.items()
            if ctx.get_parameter_source(name) is click.core.ParameterSource.COMMANDLINE
        }
        return super().invoke(ctx)
