"""A round robin as a TRF report."""

from tiltyard.core.record import Record
from tiltyard.files.trf.exporting import games_report
from tiltyard.files.trf.report import CUSTOM_ROUND_ROBIN, ROUND_ROBIN, TrfReport
from tiltyard.formats.groups.rules.boards import find_round
from tiltyard.formats.groups.rules.ranking import basis_of
from tiltyard.formats.groups.rules.round_robin import RoundRobin
from tiltyard.formats.groups.rules.schedule import Schedule


def round_robin_report(record: Record[RoundRobin]) -> TrfReport:
    state = record.state
    stage = find_round(state, None)[0]
    by_fide = state.settings.table is Schedule.FIDE and stage.by_table
    system = {1: ROUND_ROBIN, 2: "FIDE_DOUBLEROUNDROBIN"}.get(state.settings.cycles) if by_fide else None
    # No code tells a reader the coming rounds of any other schedule, so they are written out.
    table = basis_of(state, stage, 0, None if system else stage.last_round).basis.table
    report = games_report(record, table, state.planned_rounds, state.settings.tiebreaks)
    return report._replace(system=system or CUSTOM_ROUND_ROBIN)
