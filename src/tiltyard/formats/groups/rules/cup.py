"""KIBA's cup: qualification groups, two semifinal groups, and a final."""

from collections.abc import Sequence
from datetime import datetime
from fractions import Fraction
from typing import ClassVar

from tiltyard.core.entries import unstarted_standings
from tiltyard.core.format import Fact
from tiltyard.core.limits import MAX_ROUNDS
from tiltyard.core.refusal import Refusal
from tiltyard.core.standings.ranking import Standing
from tiltyard.formats.groups.rules import draw, facts
from tiltyard.formats.groups.rules.facts import StageDrawn, StageName
from tiltyard.formats.groups.rules.ranking import group_standings
from tiltyard.formats.groups.rules.schedule import ScheduledRound, in_meetings, rounds_in_cycle
from tiltyard.formats.groups.rules.settings import FEWEST_IN_CUP, SEEDING, CupSettings
from tiltyard.formats.groups.rules.stage import Stage
from tiltyard.formats.groups.rules.tournament import InGroups

_ORDER = (StageName.QUALIFICATION, StageName.SEMIFINAL, StageName.FINAL, StageName.DECIDER)


class Cup(InGroups):
    name: ClassVar[str] = "cup"
    eliminates: ClassVar[bool] = True
    limits_entries: ClassVar[bool] = True
    settings_type: ClassVar[type] = CupSettings
    fact_types: ClassVar[tuple[type[Fact], ...]] = (
        *facts.OF_BOTH,
        facts.CupChanged,
        facts.StartDelayed,
        facts.StageTakenBack,
    )
    fewest: ClassVar[int] = FEWEST_IN_CUP
    settings: CupSettings

    @property
    def limit(self) -> int:
        return self.settings.limit

    @property
    def planned_rounds(self) -> int:
        if (players := len(self.entered)) < self.fewest:
            return 0
        groups = draw.group_count(players)
        each_stage = [rounds_in_cycle(-(-players // groups)), rounds_in_cycle(groups), 1]
        return self.rounds_drawn + sum(each_stage[len(self.stages) :])

    @property
    def closing(self) -> bool:
        return self.finished or any(stage.name is StageName.FINAL for stage in self.stages)

    def next_deadline(self) -> datetime | None:
        waits = self.delayed and len(self.entered) < self.fewest
        return None if self.started or waits else self.settings.start

    def rounds_for(self, stage: StageName, players: int) -> list[ScheduledRound]:
        return [ScheduledRound([(1, 2)])] if stage is StageName.DECIDER else in_meetings(players)

    def tiebreaks_in(self, stage: Stage) -> tuple[str, ...]:
        """The stage's tie-breaks. A list always includes the seeding list, since somebody must go on."""
        chosen = {
            StageName.QUALIFICATION: self.settings.qualification_tiebreaks,
            StageName.SEMIFINAL: self.settings.semifinal_tiebreaks,
        }.get(stage.name)
        return () if chosen is None else chosen if SEEDING in chosen else (*chosen, SEEDING)

    def could_follow(self, drawn: StageDrawn) -> bool:
        sizes, groups = [len(group) for group in drawn.groups], draw.group_count(len(self.entered))
        fits = {
            StageName.QUALIFICATION: len(sizes) == groups and all(0 < n <= draw.LARGEST_GROUP for n in sizes),
            StageName.SEMIFINAL: len(sizes) == 2 and max(sizes) <= groups,
            StageName.FINAL: sizes in ([1], [2]),
            StageName.DECIDER: sizes == [2],
        }
        return drawn.stage is _ORDER[min(len(self.stages), len(_ORDER) - 1)] and fits[drawn.stage]

    def going_on(self, stage: Stage, group: int) -> list[int]:
        """The players who go on from a group as things stand, best first.

        From the last stage, the champion.
        """
        gone = self.gone_after(stage)
        staying = [row.player for row in group_standings(self, stage, group) if row.player not in gone]
        return staying[: draw.GOING_ON[stage.name]]

    def following(self, stage: Stage | None) -> StageDrawn | None:
        seeded = list(self.seeds)
        if stage is None:
            return StageDrawn(StageName.QUALIFICATION, draw.snake(seeded))
        if stage.name in (StageName.FINAL, StageName.DECIDER):
            gone = self.gone_after(stage)
            points = [row.points for row in group_standings(self, stage, 0) if row.player not in gone]
            level = len(points) == 2 and points[0] == points[1] and stage.last_round < MAX_ROUNDS
            again = level and not stage.shoot_out_winner
            return StageDrawn(StageName.DECIDER, (stage.groups[0][::-1],)) if again else None
        qualified = [self.going_on(stage, group) for group in range(len(stage.groups))]
        if stage.name is StageName.QUALIFICATION:
            return StageDrawn(StageName.SEMIFINAL, draw.semifinals(qualified, seeded))
        finalists = tuple(player for player in seeded if [player] in qualified)
        return StageDrawn(StageName.FINAL, (finalists,)) if finalists else None

    def standings(
        self, tiebreaks: str | Sequence[str] | None = None, after: int | None = None
    ) -> list[Standing]:
        """The overall standings: by stage reached, place in the group, points per game there, and seeding."""
        if tiebreaks is not None or after is not None:
            raise Refusal("standings.by_stage")
        if not self.started:
            return unstarted_standings(self.entrants())
        numbers = {player: number for number, player in enumerate(self.seeds, 1)}
        points = dict.fromkeys(numbers, Fraction())
        merit: dict[int, tuple[int, bool, int, Fraction, int]] = {}
        for reached, stage in enumerate(self.stages):
            gone = self.gone_after(stage)
            for group in range(len(stage.groups)):
                for row in group_standings(self, stage, group):
                    points[row.player] += row.points
                    share = row.points / (len(stage.boards_of[row.player]) or 1)
                    place = row.rank if self.tiebreaks_in(stage) or stage.shoot_out_winner else 0
                    merit[row.player] = -reached, row.player in gone, place, -share, numbers[row.player]
        return [
            Standing(place, numbers[player], player, points[player], {}, None)
            for place, player in enumerate(sorted(merit, key=merit.__getitem__), 1)
        ]
