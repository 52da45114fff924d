"""The round robin as a stage: each group of the stage is one round robin."""

from collections.abc import Sequence
from typing import ClassVar

from tiltyard.core.format import Decision, Fact, Format, Moment
from tiltyard.core.stage import Lineup, StageRules
from tiltyard.formats.groups.rules import facts
from tiltyard.formats.groups.rules.actions import ChangeSettings
from tiltyard.formats.groups.rules.consequences import with_consequences
from tiltyard.formats.groups.rules.round_robin import RoundRobin
from tiltyard.formats.groups.rules.schedule import check_field
from tiltyard.formats.groups.rules.seeding import seeding_list
from tiltyard.formats.groups.rules.settings import RoundRobinSettings


class GroupStage(StageRules[RoundRobin]):
    name: ClassVar[str] = "groups"
    format: ClassVar[type[Format]] = RoundRobin
    in_groups: ClassVar[bool] = True

    def opening(self, state: RoundRobin, lineup: Lineup, moment: Moment) -> Sequence[Fact]:
        players = lineup.players
        check_field(len(players), state.settings.cycles)
        seeds = {
            seed.player: seed for seed in seeding_list(players, state.roster, moment.site.ratings(players))
        }
        seeded = facts.Seeded(tuple(seeds[player] for player in players))
        return with_consequences(state, [facts.Entered(players), seeded], moment.rng).facts

    def copy(self, state: RoundRobin) -> RoundRobin:
        return state.copy()

    def change(
        self, state: RoundRobin, old: RoundRobinSettings, new: RoundRobinSettings, moment: Moment
    ) -> Decision:
        return state.decide(ChangeSettings(new), moment)

    def in_free_order(self, settings: RoundRobinSettings) -> RoundRobinSettings:
        return settings._replace(together=True)

    def rounds(self, state: RoundRobin) -> int:
        return state.rounds_drawn

    def games(self, state: RoundRobin) -> int:
        return state.stages[0].game_count


STAGE = GroupStage()
