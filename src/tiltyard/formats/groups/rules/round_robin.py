"""The plain round robin: one stage of one group."""

from collections.abc import Collection, Sequence
from typing import ClassVar

from tiltyard.core.entries import Seeding, unstarted_standings
from tiltyard.core.format import Action, Decision, Fact, Moment
from tiltyard.core.standings.ranking import Standing
from tiltyard.core.ties import OrderTie, TieOrdered, ties_in
from tiltyard.formats.groups.rules import facts
from tiltyard.formats.groups.rules.actions import ChangeSettings
from tiltyard.formats.groups.rules.boards import find_round
from tiltyard.formats.groups.rules.facts import StageDrawn, StageName
from tiltyard.formats.groups.rules.ranking import group_standings
from tiltyard.formats.groups.rules.schedule import (
    ScheduledRound,
    is_all_play_all,
    most_players,
    rounds_in_cycle,
    schedule,
)
from tiltyard.formats.groups.rules.settings import RoundRobinSettings
from tiltyard.formats.groups.rules.stage import Stage
from tiltyard.formats.groups.rules.tournament import InGroups


class RoundRobin(InGroups):
    name: ClassVar[str] = "round-robin"
    settings_type: ClassVar[type] = RoundRobinSettings
    fact_types: ClassVar[tuple[type[Fact], ...]] = (*facts.OF_BOTH, facts.RoundRobinChanged, TieOrdered)
    action_types: ClassVar[tuple[type[Action], ...]] = (*InGroups.action_types, OrderTie)
    fewest: ClassVar[int] = 2
    settings: RoundRobinSettings

    @property
    def limit(self) -> int:
        return most_players(self.settings.cycles)

    @property
    def planned_rounds(self) -> int:
        return rounds_in_cycle(len(self.entered)) * self.settings.cycles

    @property
    def seeding(self) -> Seeding:
        return self.settings.seeding

    @property
    def closing(self) -> bool:
        """Whether the last round has come.

        Where all rounds begin together, that is when only it has games left.
        """
        if not self.started:
            return False
        begun = 0 if self.settings.together else self.stages[0].begun[0]
        return max(begun, self.current_round) == self.rounds_drawn

    def free_order(self, moment: Moment) -> Decision:
        return ChangeSettings(self.settings._replace(together=True)).decide(self, moment)

    def rounds_for(self, stage: StageName, players: int) -> list[ScheduledRound]:
        return schedule(players, self.settings.table, self.settings.cycles)

    def tiebreaks_in(self, stage: Stage) -> tuple[str, ...]:
        return self.settings.tiebreaks

    def could_follow(self, drawn: StageDrawn) -> bool:
        if drawn.schedule and not is_all_play_all(drawn.schedule, len(self.entered), self.settings.cycles):
            return False
        return not self.stages and drawn.stage is StageName.ROUND_ROBIN and len(drawn.groups) == 1

    def following(self, stage: Stage | None) -> StageDrawn | None:
        return None if stage else StageDrawn(StageName.ROUND_ROBIN, (tuple(self.seeds),))

    def standings(
        self, tiebreaks: str | Sequence[str] | None = None, after: int | None = None
    ) -> list[Standing]:
        """The standings, now or `after` an earlier round. By default they use the event's tie-breaks."""
        if after is not None:
            find_round(self, after)
        if not self.started:
            return unstarted_standings(self.entrants())
        rows = group_standings(self, self.stages[0], 0, tiebreaks, after)
        final = tiebreaks is None and after in (None, self.rounds_drawn) and self.finished
        return self.tie_orders.applied_to(rows) if final else rows

    def ties(self) -> list[tuple[int, ...]]:
        return ties_in(group_standings(self, self.stages[0], 0)) if self.finished else []

    def order_of(self, tie: Collection[int]) -> tuple[int, ...] | None:
        return self.tie_orders.order_of(tie)
