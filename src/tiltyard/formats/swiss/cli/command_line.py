"""The Swiss's part in the shared commands."""

import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar

from tiltyard.cli.formats import CommandLine, FormatFlag, Suggestion
from tiltyard.core.naming import fitting
from tiltyard.core.players import Player
from tiltyard.core.refusal import Refusal
from tiltyard.formats.swiss.api import SwissTournament
from tiltyard.formats.swiss.cli import people, rounds
from tiltyard.formats.swiss.cli.why import show_reasons
from tiltyard.formats.swiss.rules import facts, latecomers
from tiltyard.formats.swiss.rules.settings import System
from tiltyard.words.translation import N_, _

_STUCK = N_("End here with “tiltyard finish {file}”, or go on with “tiltyard pair {file} --allow-rematches”.")


class SwissCommandLine(CommandLine[SwissTournament]):
    new = rounds.new
    commands: ClassVar = {
        _("Start"): [rounds.import_],
        _("Swiss"): [
            rounds.pair,
            rounds.latecomer,
            rounds.takeback,
            rounds.rounds,
            rounds.finish,
            people.return_,
            people.bye,
            people.penalty,
            people.apart,
            people.board,
        ],
    }
    flags: ClassVar = {
        "enter": [
            FormatFlag(
                "--missed", metavar="0|0.5|1", help=_("The bye they get for each round already paired.")
            )
        ]
    }
    hints: ClassVar = {
        "draft.objections": N_("To pair it all the same, add --anyway."),
        "draft.deadlock": N_("Or add --allow-rematches."),
        "draft.has_bye": N_("Use “tiltyard bye {file} PLAYER --cancel”."),
        "pair.deadlock": _STUCK,
        "pair.no_bye_left": _STUCK,
        "pair.kept_apart": N_(
            "Lift a ban with “tiltyard apart {file} --lift”, or end with “tiltyard finish {file}”."
        ),
        "pair.too_few": N_("To end here, use “tiltyard finish {file}”."),
        "pair.results_missing": N_("See them with “tiltyard fixtures {file}”."),
        "player.withdrawn": N_("“tiltyard return {file}” brings a player back."),
        "round.has_results": N_("To drop them too, add --with-results."),
        "round.none_paired": N_("Pair one with “tiltyard pair {file}”."),
        "rounds.all_paired": N_("To add a round, use “tiltyard rounds {file} {more}”."),
        "swap.has_result": N_("Use “tiltyard result {file} {board} clear”."),
    }

    def surname_first(self) -> bool:
        return self.tournament.record.state.settings.system is System.FIDE

    def enter(self, players: Sequence[Player], missed: str = "0") -> None:
        self.tournament.enter(*players, missed=missed)

    def start(self) -> None:
        raise self.lacks_command(_("A Swiss starts when its first round is paired."))

    def swap(self, player: str, other: str) -> None:
        self.tournament.swap(player, other)

    def why(self, file: Path, what: str, number: int | None, form: str) -> bool:
        show_reasons(self.tournament, file, what, number, form)
        return True

    def hint(self, refusal: Refusal, file: str) -> str | None:
        if refusal.code not in self.hints:
            return None
        planned = refusal.params.get("rounds")
        more = planned + 1 if isinstance(planned, int) else None
        return _(self.hints[refusal.code], file=file, more=more, board=refusal.params.get("board"))

    def aside(self, file: str) -> str | None:
        """Offer a latecomer a game, but only straight after an arrival or another such game."""
        record = self.tournament.record
        if not isinstance(record.steps[-1].facts[0], facts.Entered | facts.Returned | facts.BoardAdded):
            return None
        if not (offers := latecomers.offers(record.state)):
            return None
        command = f"tiltyard latecomer {file} {shlex.join(map(self._as_typed, offers[0]))}"
        return _(
            "To give a latecomer a game in round {round}, use “{command}”.",
            round=self.tournament.round,
            command=command,
        )

    def _as_typed(self, player: int) -> str:
        """Return a player's name, or their start number if the name would not find them."""
        roster, order = self.tournament.record.roster, self.tournament.record.state.entrants()
        name = roster[player].name
        if fitting(name, order, roster) == [player] and not name.startswith("-"):
            return name
        return f"#{order.index(player) + 1}"

    def goes_on_while_adjourned(self) -> bool:
        return self.tournament.round < self.tournament.rounds

    def next_without_games(self, file: str) -> Suggestion:
        purpose = _(
            "round {round} of {rounds}", round=self.tournament.round + 1, rounds=self.tournament.rounds
        )
        return Suggestion(f"tiltyard pair {file}", purpose)
