"""What can be done with a round robin, and with a cup."""

from typing import Any, Unpack

from tiltyard.api.rows import Group, named
from tiltyard.api.tournament import Tournament
from tiltyard.api.wording import worded
from tiltyard.core.record import Record
from tiltyard.files.choices import choice, whole
from tiltyard.formats.groups.exports.cup import group_sheet
from tiltyard.formats.groups.options import CupOptions, RoundRobinOptions, cup_settings, round_robin_settings
from tiltyard.formats.groups.rules import schedule as tables
from tiltyard.formats.groups.rules.actions import ChangeSettings, Start
from tiltyard.formats.groups.rules.cup import Cup
from tiltyard.formats.groups.rules.round_robin import RoundRobin
from tiltyard.formats.groups.rules.stage import group_label


class GroupsTournament(Tournament):
    record: Record[Any]

    @property
    def round(self) -> int:
        """The earliest that still has a game to play; 0 before the start."""
        return int(self.record.state.current_round)

    @property
    def rounds(self) -> int:
        return int(self.record.state.planned_rounds)

    def start(self) -> None:
        """For one that was saved while it took entries."""
        self._act(Start())


class RoundRobinTournament(GroupsTournament):
    record: Record[RoundRobin]

    @worded
    def change_settings(self, **options: Unpack[RoundRobinOptions]) -> None:
        self._act(ChangeSettings(round_robin_settings(self.record.state.settings, **options)))


class CupTournament(GroupsTournament):
    record: Record[Cup]

    def groups(self) -> list[Group]:
        """Of every stage that has been drawn."""
        state, roster = self.record.state, self.record.roster
        numbers = {player: number for number, player in enumerate(state.entrants(), 1)}
        return [
            Group(
                stage.name.value,
                group_label(stage.name, group),
                named([row._replace(number=numbers[row.player]) for row in sheet.standings], roster),
                [roster[player].name for player in sheet.going_on],
            )
            for stage in state.stages
            for group in range(len(stage.groups))
            for sheet in [group_sheet(state, stage, group)]
        ]

    @worded
    def change_settings(self, **options: Unpack[CupOptions]) -> None:
        self._act(ChangeSettings(cup_settings(self.record.state.settings, **options)))


@worded
def schedule(players: int, *, table: str = "fide", cycles: int = 1) -> list[list[tuple[int, int]]]:
    """Each round's games by start numbers, the first mover first. Whoever is in none of them rests."""
    players, cycles = whole(players) or 0, whole(cycles) or 0
    tables.check_field(players, cycles)
    return [
        round_.games for round_ in tables.schedule(players, choice(tables.Schedule, table, "table"), cycles)
    ]
