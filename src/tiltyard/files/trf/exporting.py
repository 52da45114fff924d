"""A tournament as a report. The record's player ids become start numbers."""

from collections.abc import Sequence
from typing import Any

from tiltyard.core.crosstable import NOBODY, Crosstable
from tiltyard.core.outcomes import Outcome, Scoring
from tiltyard.core.record import Record
from tiltyard.files.trf.report import TrfReport
from tiltyard.files.trf.writing import CODE_WIDTHS, NAME_WIDTH, Version
from tiltyard.words.figures import listing, quoted
from tiltyard.words.translation import N_, _


def start_numbers(table: Crosstable) -> dict[int, int]:
    """Each player's start number, by their id in the record."""
    return {player: place for place, player in enumerate(table.turns, 1)} | {NOBODY: NOBODY}


def games_report(record: Record[Any], table: Crosstable, planned: int, tiebreaks: Sequence[str]) -> TrfReport:
    """The part of a report that every format has: the event, the players and their games."""
    number = start_numbers(table)
    turns = {
        number[player]: [turn._replace(opponent=number[turn.opponent]) for turn in own]
        for player, own in table.turns.items()
    }
    adjustments = [adjustment._replace(player=number[adjustment.player]) for adjustment in table.adjustments]
    return TrfReport(
        record.event,
        {number[player]: record.roster[player] for player in table.turns},
        table._replace(turns=turns, adjustments=adjustments),
        planned,
        None,
        tiebreaks=tiebreaks,
        places={row.number: row.rank for row in record.state.standings()},
    )


def lost_in(report: TrfReport, version: Version) -> list[str]:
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
