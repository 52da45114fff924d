"""The standings and sheets that a caller can ask a tournament for."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any

from tiltyard.core.record import Record
from tiltyard.core.refusal import Refusal
from tiltyard.core.standings.categories import by_club, in_category
from tiltyard.core.standings.ranking import Standing
from tiltyard.files.choices import choice
from tiltyard.files.exports.layouts import layout_of
from tiltyard.files.exports.sheet import CellKind, Column, Sheet
from tiltyard.files.exports.standings import clubs_sheet, players_sheet
from tiltyard.words.round_times import start_sentence
from tiltyard.words.sports import Entrant, nouns
from tiltyard.words.translation import _


class View(StrEnum):
    STANDINGS = "standings"
    ROUND = "round"
    BY_NAME = "by-name"
    CROSSTABLE = "crosstable"
    PLAYERS = "players"
    CHALLENGES = "challenges"
    RESULTS = "results"
    GROUPS = "groups"
    TIMETABLE = "timetable"
    COURTS = "courts"
    PLAYER_TIMES = "player-times"


OF_TIMETABLE = (View.TIMETABLE, View.COURTS, View.PLAYER_TIMES)


def ranked(
    record: Record[Any],
    tiebreaks: str | Sequence[str] | None = None,
    after: int | None = None,
    category: str | None = None,
) -> list[Standing]:
    standings: list[Standing] = record.state.standings(tiebreaks, after)
    if category is None:
        return standings
    return in_category(standings, record.roster, category, record.year)


def standings_view(
    record: Record[Any],
    standings: Sequence[Standing],
    after: int | None = None,
    category: str | None = None,
    best: int | None = None,
) -> Sheet:
    """The sheet of the standings; or, with `best`, of the clubs, ranked by so many players each."""
    if best is not None:
        title = _("Clubs, by their best {count}", count=best)
        return clubs_sheet(title, by_club(standings, record.roster, best), record.roster)
    table = layout_of(record).standings(record.state, standings, after)
    return table._replace(title=f"{table.title}: {category}") if category else table


def chosen_sheet(record: Record[Any], name: str | None, number: int | None) -> Sheet:
    """The sheet that a caller names. Without a name it is round `number`, or else the standings."""
    view = choice(View, name or (View.STANDINGS if number is None else View.ROUND), "table")
    return sheet_of(record, view, number)


def sheet_of(record: Record[Any], view: View, number: int | None = None) -> Sheet:
    """The sheet of a view. `number` is the round to show, or the one after which standings are taken."""
    state, layout = record.state, layout_of(record)
    if view is View.STANDINGS:
        return standings_view(record, ranked(record, after=number), number)
    if view is View.CROSSTABLE:
        return layout.crosstable(state, number)
    if view is View.PLAYERS:
        order = list(enumerate(state.entrants(), 1))
        return players_sheet(
            _("Players in start order") if nouns(state.sport).entrant is Entrant.PLAYER else _("Start order"),
            Column("number", _("No."), CellKind.NUMBER),
            [(place, record.roster[player]) for place, player in order],
            {place for place, player in order if player in state.withdrawn},
        )
    if view in (View.ROUND, View.BY_NAME):
        sheet = (layout.round if view is View.ROUND else layout.by_name)(state, number)
        if view is View.ROUND and record.timetable:
            from tiltyard.files.exports.timetable import with_places  # most tournaments have no timetable

            sheet = with_places(sheet, record, number)
        start = start_sentence(record.event, number or layout.latest_round(state))
        return sheet._replace(notes=[start, *sheet.notes]) if start else sheet
    if view in OF_TIMETABLE:
        from tiltyard.files.exports import timetable as sheets  # most tournaments have no timetable

        if view is View.TIMETABLE:
            return sheets.by_time(record)
        return sheets.by_court(record) if view is View.COURTS else sheets.by_player(record)
    if view not in layout.own:
        raise Refusal("action.unknown")
    return layout.own[view](state)
