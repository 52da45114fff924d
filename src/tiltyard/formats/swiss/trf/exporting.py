"""A Swiss as a TRF report."""

from collections.abc import Mapping
from typing import TypeVar

from tiltyard.core.outcomes import Outcome
from tiltyard.core.record import Record
from tiltyard.core.standings.basis import Convention
from tiltyard.files.trf.exporting import games_report, start_numbers
from tiltyard.files.trf.report import ROUND_ROBIN, Ban, TrfReport
from tiltyard.formats.swiss.rules.settings import Settings, System
from tiltyard.formats.swiss.rules.tournament import Swiss
from tiltyard.formats.swiss.trf.report import CLUB_SYSTEM

Value = TypeVar("Value")


def export_report(record: Record[Swiss]) -> TrfReport:
    state = record.state
    table, planned = state.crosstable(), state.planned_rounds
    number = start_numbers(table)

    def renumbered(by_player: Mapping[int, Value]) -> dict[int, Value]:
        return {number[player]: value for player, value in by_player.items()}

    withdrawn = dict.fromkeys(state.withdrawn, Outcome.ABSENT)
    return games_report(record, table, planned, state.settings.tiebreaks)._replace(
        first_colour=state.first_colour,
        granted={
            n: renumbered(state.granted.get(n, {}) | withdrawn) for n in range(table.rounds + 1, planned + 1)
        },
        virtual={n: renumbered(given) for n, given in state.virtual_points().items() if n <= planned},
        bans=[
            Ban(ban.first_round, ban.last_round or planned, tuple(sorted(number[p] for p in ban.players)))
            for ban in state.bans
            if len(ban.players) > 1 and ban.first_round <= planned
        ],
        system=_system(state.settings),
    )


def _system(settings: Settings) -> str:
    if settings.unplayed is Convention.ROUND_ROBIN:
        return ROUND_ROBIN
    if settings.system is System.CLUB:
        return CLUB_SYSTEM
    # Without the year, because bbpPairings 6 refuses FIDE_DUTCH_2026.
    return "FIDE_DUTCH_BAKU" if settings.baku else "FIDE_DUTCH"
