"""The round robin and the cup in the Python API."""

from typing import Any, Unpack

from tiltyard.api.creating import new_record
from tiltyard.api.entrants import Players
from tiltyard.api.rows import Group, named
from tiltyard.api.tournament import Tournament
from tiltyard.api.wording import worded
from tiltyard.core.record import Record
from tiltyard.files.choices import choice, whole
from tiltyard.formats.groups.exports.cup import group_sheet
from tiltyard.formats.groups.options import CUP, ROUND_ROBIN, CupOptions, RoundRobinOptions
from tiltyard.formats.groups.rules import schedule as tables
from tiltyard.formats.groups.rules.actions import Start
from tiltyard.formats.groups.rules.cup import Cup
from tiltyard.formats.groups.rules.round_robin import RoundRobin
from tiltyard.formats.groups.rules.stage import group_label


class GroupsTournament(Tournament):
    """What a round robin and a cup have in common."""

    record: Record[Any]

    @property
    def round(self) -> int:
        """The earliest round that still has a game to play; 0 before the start."""
        return int(self.record.state.current_round)

    @property
    def rounds(self) -> int:
        return int(self.record.state.planned_rounds)

    def start(self) -> None:
        """Start a tournament that was saved while it took entries."""
        self._act(Start())


class RoundRobinTournament(GroupsTournament):
    record: Record[RoundRobin]

    @worded
    def change_settings(self, **options: Unpack[RoundRobinOptions]) -> None:
        self._change_settings(options)


class CupTournament(GroupsTournament):
    record: Record[Cup]

    def groups(self) -> list[Group]:
        """Return the groups of every stage that has been drawn."""
        state, roster = self.record.state, self.record.roster
        numbers = {player: number for number, player in enumerate(state.entrants(), 1)}
        return [
            Group(
                stage.name.value,
                group_label(stage.name, group),
                named(
                    [row._replace(number=numbers[row.player]) for row in sheet.standings], roster, state.sport
                ),
                [roster[player].name for player in sheet.going_on],
            )
            for stage in state.stages
            for group in range(len(stage.groups))
            for sheet in [group_sheet(state, stage, group)]
        ]

    @worded
    def change_settings(self, **options: Unpack[CupOptions]) -> None:
        self._change_settings(options)


@worded
def schedule(players: int, *, table: str = "fide", cycles: int = 1) -> list[list[tuple[int, int]]]:
    """Return each round's games as start numbers, the first mover first. A player in no game rests."""
    players, cycles = whole(players) or 0, whole(cycles) or 0
    tables.check_field(players, cycles)
    return [
        round_.games for round_ in tables.schedule(players, choice(tables.Schedule, table, "table"), cycles)
    ]


@worded
def new_round_robin(
    players: Players, *, name: str = "", seed: int | None = None, **options: Unpack[RoundRobinOptions]
) -> RoundRobinTournament:
    """Start a round robin, by default with the players in the order of the seeding list."""
    settings = ROUND_ROBIN.apply(options)
    tournament = RoundRobinTournament(new_record(RoundRobin, settings, players, name, seed))
    tournament.start()
    return tournament


@worded
def new_cup(
    players: Players, *, name: str = "", seed: int | None = None, **options: Unpack[CupOptions]
) -> CupTournament:
    """Start a cup. The seed draws the sides of a deciding game."""
    settings = CUP.apply(options)
    tournament = CupTournament(new_record(Cup, settings, players, name, seed))
    tournament.start()
    return tournament
