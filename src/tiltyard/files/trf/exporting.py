"""A tournament as a report. The record's player ids become start numbers."""

from collections.abc import Mapping
from typing import TypeVar

from tiltyard.files.trf.report import Ban, Report
from tiltyard.rules.crosstable import NOBODY
from tiltyard.rules.outcomes import Outcome
from tiltyard.rules.record import Record
from tiltyard.rules.standings.basis import Convention
from tiltyard.rules.swiss.settings import Settings, System
from tiltyard.rules.swiss.tournament import Swiss

Value = TypeVar("Value")


def export_report(record: Record[Swiss]) -> Report:
    state = record.state
    table, planned = state.crosstable(), state.planned_rounds
    number = {player: place for place, player in enumerate(table.turns, 1)} | {NOBODY: NOBODY}

    def renumbered(by_player: Mapping[int, Value]) -> dict[int, Value]:
        return {number[player]: value for player, value in by_player.items()}

    turns = {
        p: [turn._replace(opponent=number[turn.opponent]) for turn in own] for p, own in table.turns.items()
    }
    adjustments = [adjustment._replace(player=number[adjustment.player]) for adjustment in table.adjustments]
    withdrawn = dict.fromkeys(state.withdrawn, Outcome.ABSENT)
    return Report(
        record.event,
        renumbered({player: record.roster[player] for player in table.turns}),
        table._replace(turns=renumbered(turns), adjustments=adjustments),
        planned,
        state.first_colour,
        {n: renumbered(state.granted.get(n, {}) | withdrawn) for n in range(table.rounds + 1, planned + 1)},
        {n: renumbered(given) for n, given in state.virtual_points().items() if n <= planned},
        [
            Ban(ban.first_round, ban.last_round or planned, tuple(sorted(number[p] for p in ban.players)))
            for ban in state.bans
            if len(ban.players) > 1 and ban.first_round <= planned
        ],
        state.settings.tiebreaks,
        _system(state.settings),
        {row.number: row.rank for row in state.standings()},
    )


def _system(settings: Settings) -> str:
    if settings.unplayed is Convention.ROUND_ROBIN:
        return "FIDE_ROUNDROBIN"
    if settings.system is System.CLUB:
        return "CUSTOM_SWISS"
    # Without the year, because bbpPairings 6 refuses FIDE_DUTCH_2026.
    return "FIDE_DUTCH_BAKU" if settings.baku else "FIDE_DUTCH"
