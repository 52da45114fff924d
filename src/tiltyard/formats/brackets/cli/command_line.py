"""The two knockouts' part in the shared commands."""

import shlex
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import ClassVar, TypeVar

import click

from tiltyard.api.entrants import find_player
from tiltyard.cli.formats import CommandLine, FormatFlag, Suggestion
from tiltyard.cli.guidance import present
from tiltyard.core.refusal import Refusal
from tiltyard.files.exports.sheet import Sheet
from tiltyard.formats.brackets import api
from tiltyard.formats.brackets.cli import organising, setting_up
from tiltyard.formats.brackets.cli.plans import plans
from tiltyard.formats.brackets.exports import at_tables, matches
from tiltyard.formats.brackets.options import KNOCKOUT
from tiltyard.formats.brackets.words.table_names import name_at
from tiltyard.formats.brackets.words.tables import to_be_undone
from tiltyard.words.translation import N_, _

Bracket = TypeVar("Bracket", bound=api.BracketTournament)

_UNDO_TOO = FormatFlag("--undo-too", is_flag=True, help=organising.UNDO_TOO)
_ONLY_AT_TABLES = _("Only a table knockout has a plan to choose at its start.")


class _BracketCommandLine(CommandLine[Bracket]):
    commands: ClassVar = {_("Start"): [plans], _("Knockouts"): organising.COMMANDS}
    hints: ClassVar = {
        "bracket.lapsed": N_("Give one with “tiltyard deadline {file} DATE”."),
        "game.not_linked": N_("See the ids with “tiltyard games {file}”."),
        "table.decided": N_("See “tiltyard correct”, “tiltyard detach” and “tiltyard ruling”."),
        "table.unknown": N_("See them with “tiltyard fixtures {file}”."),
        "pool.unknown": N_("Add it with “tiltyard settings {file} --title NAME:2-4”."),
        "ruling.no_reason": N_("Give it with --reason."),
    }
    wins_on_points = False

    def swap(self, player: str, other: str) -> None:
        self.tournament.swap(player, other)

    def why(self, file: Path, what: str, number: int | None, form: str) -> bool:
        present(self.tournament, file, self._sheet_about(what), form)
        return True

    def _sheet_about(self, what: str) -> Sheet:
        """Return the sheet of one table, or else of the tables that a player sat at."""
        record = self.tournament.record
        live_bracket = record.state.live_bracket
        with suppress(Refusal):
            index = live_bracket.find(what)
            return self._sheet(name_at(record.state, index), [index])
        player = find_player(what, record.state.entrants(), record.roster)
        seated = [index for index, sitting in enumerate(live_bracket.sittings) if player in sitting.seated]
        return self._sheet(record.roster[player].name, seated)

    def _sheet(self, title: str, tables: list[int]) -> Sheet:
        raise NotImplementedError

    def hint(self, refusal: Refusal, file: str) -> str | None:
        if refusal.code != "bracket.in_the_way":
            return super().hint(refusal, file)
        lines = "\n  ".join(to_be_undone(self.tournament.record.state, refusal))
        return lines + "\n" + _("To go ahead, add --undo-too.")

    def export_ending(self) -> tuple[str, str]:
        return ".svg", _("or .xlsx, .csv, .txt")

    def next_if_cancelled(self, file: str) -> Suggestion | None:
        if not self.tournament.record.state.lapsed:
            return None
        purpose = _("it missed its deadline; a new one reinstates it")
        return Suggestion(f"tiltyard deadline {file} DATE", purpose)


class KnockoutCommandLine(_BracketCommandLine[api.KnockoutTournament]):
    new = setting_up.knockout
    flags: ClassVar = {"result": [_UNDO_TOO]}

    def start(self) -> None:
        self.tournament.start()

    def result(self, entries: Sequence[str], undo_too: bool = False) -> None:
        self.enter_results(entries, partial(self.tournament.result, undo_too=undo_too))

    def how_to_give_results(self, score: str) -> str:
        return _("Give a match and then its result, like: U1.2 {score}", score=score)

    def _sheet(self, title: str, tables: list[int]) -> Sheet:
        return matches.matches_sheet(self.tournament.record.state, title, tables)


class TablesCommandLine(_BracketCommandLine[api.TablesTournament]):
    new = setting_up.tables
    flags: ClassVar = {
        "result": [_UNDO_TOO],
        "start": [
            FormatFlag("--double", is_flag=True, help=_(KNOCKOUT["double"].help), elsewhere=_ONLY_AT_TABLES),
            FormatFlag("--plan", metavar="K", help=setting_up.PLAN, elsewhere=_ONLY_AT_TABLES),
        ],
    }

    def start(self, double: bool = False, plan: str | None = None) -> None:
        self.tournament.start(double=double, plan=plan)

    def result(self, entries: Sequence[str], undo_too: bool = False) -> None:
        """Enter one game's scores, which follow the id of its table."""
        tournament, table, scores = self.tournament, entries[0], " ".join(entries[1:])
        if not scores or "=" in table:
            raise click.UsageError(_("Give a table and then each player's score, like: U1.1 Anna=10 Boris=6"))
        state = tournament.record.state
        sitting = state.live_bracket.sittings[index := state.find_table(table)]
        if scores.lower() != "clear":
            tournament.result(table, scores)
        elif sitting.games:
            tournament.detach(sitting.games[-1].id, undo_too=undo_too)
        else:
            tournament.result(table, None)
        tournament.notices += filter(None, [at_tables.remark(state, index)])

    def _sheet(self, title: str, tables: list[int]) -> Sheet:
        return at_tables.tables_sheet(self.tournament.record.state, title, tables)

    def next_result(self, file: str) -> Suggestion | None:
        """Suggest a ruling for a table that is stuck, or else the scores of a table that is playing."""
        state = self.tournament.record.state
        if not state.started:
            return None
        stuck = {state.live_bracket.labels[index] for index in state.stuck_tables()}
        table = min(self.tournament.fixtures(), key=lambda fixture: fixture.id not in stuck)
        names = [
            name if table.players.count(name) == 1 and "=" not in name else f"#{number}"
            for name, number in zip(table.players, table.numbers, strict=True)
        ]
        if table.id in stuck:
            command = f"tiltyard ruling {file} {table.id} {shlex.join(names)} --reason REASON"
            return Suggestion(command, _("from first place"))
        scores = shlex.join(f"{name}=SCORE" for name in names)
        return Suggestion(f"tiltyard result {file} {table.id} {scores}", table.title or "")
