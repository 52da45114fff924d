"""The standings and the cross-table of a round robin."""

from collections.abc import Sequence

from tiltyard.core.standings.ranking import Standing
from tiltyard.files.exports.card import Ranking
from tiltyard.files.exports.layouts import PUBLIC, Layout
from tiltyard.files.exports.sheet import Sheet
from tiltyard.files.exports.standings import crosstable_sheet, standings_sheet, with_unrated_note
from tiltyard.formats.groups.exports import group_rounds
from tiltyard.formats.groups.exports.group_rounds import every_round
from tiltyard.formats.groups.exports.meetings import against, legend, meetings
from tiltyard.formats.groups.exports.trf import round_robin_report
from tiltyard.formats.groups.rules.ranking import basis_of
from tiltyard.formats.groups.rules.round_robin import RoundRobin
from tiltyard.formats.groups.words import settings as group_words
from tiltyard.words.sports import sides_to_tell
from tiltyard.words.translation import _


def standings_title(state: RoundRobin, after: int | None = None) -> str:
    if not state.started:
        return _("Start order")
    if state.finished and after in (None, state.planned_rounds):
        return _("Final standings")
    stage, number = state.stages[0], after or state.current_round
    entered = [board in stage.results for board in stage.boards[number]]
    if not any(entered) and number > 1 and after is None:
        number, entered = number - 1, [True]
    if all(entered):
        return _("Standings after round {round} of {rounds}", round=number, rounds=state.planned_rounds)
    return _("Standings during round {round} of {rounds}", round=number, rounds=state.planned_rounds)


def ranked_sheet(state: RoundRobin, standings: Sequence[Standing], after: int | None = None) -> Sheet:
    table = standings_sheet(standings_title(state, after), standings, state.roster, state.sport)
    return with_unrated_note(table, standings, lambda: basis_of(state, state.stages[0], 0).basis)


def rankings(state: RoundRobin, player: int) -> list[tuple[str, Ranking]]:
    sides, codes = sides_to_tell(state.sport, state.settings.colours), state.settings.tiebreaks
    return [
        ("", Ranking(basis, codes, state.standings(), state.roster, sides, rounds, rests=True))
        for basis, rounds in (basis_of(state, stage, 0) for stage in state.stages)
    ]


def crosstable(state: RoundRobin, after: int | None = None) -> Sheet:
    standings = state.standings(after=after)
    if not state.started:
        return standings_sheet(_("Cross-table"), standings, state.roster)._replace(name=_("Cross-table"))
    square = meetings(state.sport, state.stages[0], [row.player for row in standings], after)
    columns = against([row.number for row in standings])
    return crosstable_sheet(standings, state.roster, state.sport, columns, square, legend(state.sport))


def every_sheet(state: RoundRobin) -> list[Sheet]:
    return [ranked_sheet(state, state.standings()), *every_round(state), crosstable(state)]


LAYOUT = Layout(
    ranked_sheet,
    group_rounds.round_sheet,
    group_rounds.by_name_sheet,
    crosstable,
    group_rounds.fixtures_sheet,
    every_sheet,
    rankings,
    group_words.round_robin_summary,
    group_words.round_robin_settings,
    round_robin_report,
    public=(*PUBLIC, "games"),
)
