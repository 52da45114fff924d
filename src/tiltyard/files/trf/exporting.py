"""A tournament as a report. The record's player ids become start numbers."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from tiltyard.core.crosstable import NOBODY, Crosstable
from tiltyard.core.outcomes import Outcome, Scoring
from tiltyard.core.record import Record
from tiltyard.core.standings.basis import Convention
from tiltyard.files.trf.report import CLUB_SYSTEM, CUSTOM_ROUND_ROBIN, Ban, Report
from tiltyard.files.trf.writing import CODE_WIDTHS, NAME_WIDTH, Version
from tiltyard.formats.groups.rules.boards import find_round
from tiltyard.formats.groups.rules.ranking import basis_of
from tiltyard.formats.groups.rules.round_robin import RoundRobin
from tiltyard.formats.groups.rules.schedule import Schedule
from tiltyard.formats.swiss.rules.settings import Settings, System
from tiltyard.formats.swiss.rules.tournament import Swiss
from tiltyard.words.figures import listing, quoted
from tiltyard.words.translation import N_, _

Value = TypeVar("Value")

ROUND_ROBIN = "FIDE_ROUNDROBIN"


def _numbers(table: Crosstable) -> dict[int, int]:
    return {player: place for place, player in enumerate(table.turns, 1)} | {NOBODY: NOBODY}


def _games_report(record: Record[Any], table: Crosstable, planned: int, tiebreaks: Sequence[str]) -> Report:
    number = _numbers(table)
    turns = {
        number[player]: [turn._replace(opponent=number[turn.opponent]) for turn in own]
        for player, own in table.turns.items()
    }
    adjustments = [adjustment._replace(player=number[adjustment.player]) for adjustment in table.adjustments]
    return Report(
        record.event,
        {number[player]: record.roster[player] for player in table.turns},
        table._replace(turns=turns, adjustments=adjustments),
        planned,
        None,
        tiebreaks=tiebreaks,
        places={row.number: row.rank for row in record.state.standings()},
    )


def round_robin_report(record: Record[RoundRobin]) -> Report:
    state = record.state
    stage = find_round(state, None)[0]
    by_fide = state.settings.table is Schedule.FIDE and stage.by_table
    system = {1: ROUND_ROBIN, 2: "FIDE_DOUBLEROUNDROBIN"}.get(state.settings.cycles) if by_fide else None
    # No code tells a reader the coming rounds of any other schedule, so they are written out.
    table = basis_of(state, stage, 0, None if system else stage.last_round).basis.table
    report = _games_report(record, table, state.planned_rounds, state.settings.tiebreaks)
    return report._replace(system=system or CUSTOM_ROUND_ROBIN)


def export_report(record: Record[Swiss]) -> Report:
    state = record.state
    table, planned = state.crosstable(), state.planned_rounds
    number = _numbers(table)

    def renumbered(by_player: Mapping[int, Value]) -> dict[int, Value]:
        return {number[player]: value for player, value in by_player.items()}

    withdrawn = dict.fromkeys(state.withdrawn, Outcome.ABSENT)
    return _games_report(record, table, planned, state.settings.tiebreaks)._replace(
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


def lost_in(report: Report, version: Version) -> list[str]:
    """What this version of the format cannot hold."""
    table, older = report.table, version is not Version.TRF26
    plain = version is Version.TRF16
    adjourned = any(turn.outcome is Outcome.ADJOURNED for turns in table.turns.values() for turn in turns)
    later_byes = any(byes for number, byes in report.granted.items() if number > table.rounds + 1)
    lost = [
        words
        for applies, words in (
            (older and table.adjustments, _("penalties")),
            (older and adjourned, _("adjournments")),
            (older and later_byes, _("absences after the next round")),
            (plain and table.scoring != Scoring.of(), _("the point system")),
            (plain and report.virtual, _("acceleration")),
            (plain and report.bans, _("players kept apart")),
        )
        if applies
    ]
    notes = [_("This version of TRF has no place for {things}.", things=listing(lost))] if lost else []
    if unofficial := [player.name for player in report.players.values() if player.site_rating]:
        message = N_(
            "Reported as unrated, because their ratings are a site's own: {names}. "
            "Give them their FIDE ratings, if they have any."
        )
        notes.append(_(message, names=listing(unofficial)))
    if long := [player.name for player in report.players.values() if len(player.name) > NAME_WIDTH]:
        notes.append(
            _("TRF cuts names to {limit} characters: {names}.", limit=NAME_WIDTH, names=listing(long))
        )
    codes = {
        getattr(p, key)
        for p in report.players.values()
        for key, width in CODE_WIDTHS.items()
        if len(getattr(p, key)) > width
    }
    if codes:
        message = N_("Too long for a TRF title, federation code or FIDE id, and left blank: {codes}.")
        notes.append(_(message, codes=listing([quoted(code) for code in sorted(codes)])))
    return notes


def _system(settings: Settings) -> str:
    if settings.unplayed is Convention.ROUND_ROBIN:
        return ROUND_ROBIN
    if settings.system is System.CLUB:
        return CLUB_SYSTEM
    # Without the year, because bbpPairings 6 refuses FIDE_DUTCH_2026.
    return "FIDE_DUTCH_BAKU" if settings.baku else "FIDE_DUTCH"
