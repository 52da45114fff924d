"""The knockout between two as a stage."""

from collections.abc import Sequence
from copy import copy
from typing import ClassVar

from tiltyard.core.format import Action, Decision, Fact, Format, Moment, RecordResult
from tiltyard.core.stage import Lineup, StageRules
from tiltyard.formats.brackets.rules import facts
from tiltyard.formats.brackets.rules.actions import ChangeSettings, CorrectResult, Swap
from tiltyard.formats.brackets.rules.knockout import Knockout
from tiltyard.formats.brackets.rules.settings import KnockoutSettings


class KnockoutStage(StageRules[Knockout]):
    name: ClassVar[str] = "knockout"
    format: ClassVar[type[Format]] = Knockout
    actions: ClassVar[tuple[type[Action], ...]] = (Swap, CorrectResult)

    def opening(self, state: Knockout, lineup: Lineup, moment: Moment) -> Sequence[Fact]:
        seeds = {player: seed for seed, player in enumerate(lineup.players, 1)}
        lines = [None if player is None else seeds[player] for player in lineup.lines]
        bracket = state.bracket_for(len(seeds), lines)
        return [facts.Entered(lineup.players), facts.Drawn(moment.now, bracket, lineup.players)]

    def copy(self, state: Knockout) -> Knockout:
        return copy(state)  # once it is drawn, a fact replaces values and changes none in place

    def change(
        self, state: Knockout, old: KnockoutSettings, new: KnockoutSettings, moment: Moment
    ) -> Decision:
        return state.decide(ChangeSettings(new), moment)

    def withdraw(self, state: Knockout, player: int, moment: Moment) -> Decision:
        return state.leave(player, moment) if state.has_to_play(player) else Decision()

    def correction(self, fixture: str, result: str | None) -> RecordResult:
        return CorrectResult(fixture, result)

    def rounds(self, state: Knockout) -> int:
        return len(state.live_bracket.bracket.rounds)

    def games(self, state: Knockout) -> int:
        return len(state.live_bracket.bracket.tables)


STAGE = KnockoutStage()
