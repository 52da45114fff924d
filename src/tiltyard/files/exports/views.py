"""The standings and tables that a caller can ask a Swiss for."""

from collections.abc import Sequence
from enum import StrEnum

from tiltyard.files.exports import swiss
from tiltyard.files.exports.standings import clubs_table, players_table, standings_table
from tiltyard.files.exports.table import Column, Kind, Table
from tiltyard.rules.record import Record
from tiltyard.rules.standings.categories import by_club, in_category
from tiltyard.rules.standings.codes import parse_tiebreak
from tiltyard.rules.standings.ranking import Standing, lacks_ratings
from tiltyard.rules.swiss.boards import find_round
from tiltyard.rules.swiss.tournament import Swiss
from tiltyard.words.figures import listing
from tiltyard.words.translation import _


class View(StrEnum):
    STANDINGS = "standings"
    ROUND = "round"
    BY_NAME = "by-name"
    CROSSTABLE = "crosstable"
    PLAYERS = "players"


def ranked(
    record: Record[Swiss],
    tiebreaks: str | Sequence[str] | None = None,
    after: int | None = None,
    category: str | None = None,
) -> list[Standing]:
    standings = record.state.standings(tiebreaks, after)
    if category is None:
        return standings
    return in_category(standings, record.roster, category, record.year)


def standings_view(
    record: Record[Swiss],
    standings: Sequence[Standing],
    after: int | None = None,
    category: str | None = None,
    best: int | None = None,
) -> Table:
    """With `best`, the clubs, by so many players each."""
    if best is not None:
        title = _("Clubs, by their best {count}", count=best)
        return clubs_table(title, by_club(standings, record.roster, best), record.roster)
    title = swiss.standings_title(record.state, after)
    table = standings_table(f"{title}: {category}" if category else title, standings, record.roster)
    empty = [
        code
        for code in (standings[0].tiebreaks if standings else ())
        if standings[0].tiebreaks[code] is None
        and code != "DE"
        and lacks_ratings(record.state.basis(), parse_tiebreak(code))
    ]
    if not empty:
        return table
    note = _(
        "Left out, because somebody is unrated: {codes}. Add /U1400 to a code to count the unrated as 1400.",
        codes=listing(empty),
    )
    return table._replace(notes=[*table.notes, note])


def table_of(record: Record[Swiss], view: View, number: int | None = None) -> Table:
    """`number` is the round to show, or the one after which the standings are taken."""
    state = record.state
    if view is View.STANDINGS:
        return standings_view(record, ranked(record, after=number), number)
    if view is View.CROSSTABLE:
        return swiss.crosstable(state, state.standings(after=number), number)
    if view is View.PLAYERS:
        order = list(enumerate(state.entrants(), 1))
        return players_table(
            _("Players in start order"),
            Column("number", _("No."), Kind.NUMBER),
            [(place, record.roster[player]) for place, player in order],
            {place for place, player in order if player in state.withdrawn},
        )
    return (swiss.round_table if view is View.ROUND else swiss.by_name_table)(
        state, find_round(state, number)
    )
