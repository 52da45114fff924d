"""The Swiss as a stage. Its rounds are paired on request, as in any Swiss."""

from collections.abc import Sequence
from typing import ClassVar

from tiltyard.core.format import Action, Decision, Fact, Format, Moment, actions_in
from tiltyard.core.outcomes import Outcome
from tiltyard.core.stage import Lineup, StageRules
from tiltyard.formats.swiss.rules import actions as own
from tiltyard.formats.swiss.rules import attendance, draft_actions, facts, rounds
from tiltyard.formats.swiss.rules.copies import copy_of
from tiltyard.formats.swiss.rules.settings import Settings, suggested_rounds
from tiltyard.formats.swiss.rules.tournament import Swiss


class SwissStage(StageRules[Swiss]):
    name: ClassVar[str] = "swiss"
    format: ClassVar[type[Format]] = Swiss
    actions: ClassVar[tuple[type[Action], ...]] = (
        *(own.Pair, own.TakeBack, own.Swap, own.PairLate, own.PlanRounds, own.Finish),
        *(own.EnterLate, own.Return, own.Remove, own.GrantBye, own.Penalise, own.KeepApart),
        *(own.FixBoard, own.StartClock, own.StopClock, *actions_in(draft_actions)),
    )

    def opening(self, state: Swiss, lineup: Lineup, moment: Moment) -> Sequence[Fact]:
        found = list(attendance.admit(state, lineup.players, Outcome.ABSENT, moment.rng).facts)
        entered = self.copy(state)
        entered.apply(found[0])
        rounds.check_length(entered, entered.planned_rounds)
        return [*found, facts.Numbered(lineup.players)] if lineup.ordered else found

    def is_open(self, state: Swiss) -> bool:
        return True

    def copy(self, state: Swiss) -> Swiss:
        return copy_of(state)

    def change(self, state: Swiss, old: Settings, new: Settings, moment: Moment) -> Decision:
        changed = rounds.change_settings(state, new)
        if new.rounds == old.rounds:
            return changed
        planned = rounds.plan(state, new.rounds or suggested_rounds(len(state.lots)))
        return Decision([*changed.facts, *planned.facts], planned.notices)

    def withdraw(self, state: Swiss, player: int, moment: Moment) -> Decision:
        to_come = len(state.rounds) < state.planned_rounds
        return attendance.withdraw(state, player) if to_come else Decision()

    def rounds(self, state: Swiss) -> int:
        return state.planned_rounds

    def rounds_drawn(self, state: Swiss) -> int:
        return len(state.rounds)

    def games(self, state: Swiss) -> int:
        to_come = (state.planned_rounds - len(state.rounds)) * ((len(state.lots) - len(state.withdrawn)) // 2)
        return to_come + sum(len(round_.boards) for round_ in state.rounds)


STAGE = SwissStage()
