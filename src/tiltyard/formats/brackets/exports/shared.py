"""The sheets that both kinds of knockout share: standings, and rounds made of each kind's own rows."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from tiltyard.core.refusal import Refusal
from tiltyard.core.standings.ranking import Standing
from tiltyard.files.exports.sheet import Cell, Column, Phrase, PlayerName, Row, Sheet
from tiltyard.files.exports.standings import by_first_cell, standings_sheet
from tiltyard.formats.brackets.rules.graph import Track
from tiltyard.formats.brackets.rules.rounds import byes_in, find_round
from tiltyard.formats.brackets.rules.tournament import InBracket
from tiltyard.formats.brackets.words.plans import round_name
from tiltyard.formats.brackets.words.table_names import name_at, name_in_round
from tiltyard.words.figures import listing
from tiltyard.words.translation import _, pgettext


def round_at(state: InBracket[Any], index: int) -> str:
    return round_name(state.live_bracket.bracket, state.live_bracket.bracket.tables[index].round)


def table_cell(state: InBracket[Any], index: int) -> Phrase:
    """A table in a sheet that names its round elsewhere."""
    return Phrase.of_id(id_ := state.live_bracket.labels[index], name_in_round(id_))


def fates(state: InBracket[Any], index: int) -> dict[int, str]:
    """What became of each player at one table of the bracket."""
    live_bracket = state.live_bracket
    sitting, advance = live_bracket.sittings[index], live_bracket.bracket.tables[index].advance
    told = {}
    for place, player in enumerate(sitting.outcome.order if sitting.outcome else (), 1):
        onward = next(
            (at for at in live_bracket.feeds[index] if player in live_bracket.sittings[at].seated), None
        )
        if onward is not None:
            message = _("on to {table}", table=name_at(state, onward))
            told[player] = (
                message if place <= advance else _("drops to {table}", table=name_at(state, onward))
            )
        elif player == live_bracket.champion:
            told[player] = _("champion")
        elif live_bracket.track(index) in (Track.UPPER, Track.LOWER):
            told[player] = _("out")
    return told | dict.fromkeys(sitting.gone, _("withdrawn"))


def reached(state: InBracket[Any]) -> dict[int, str]:
    if not state.started:
        return {}
    names = [
        round_name(state.live_bracket.bracket, number)
        for number in range(len(state.live_bracket.bracket.rounds))
    ]
    return {
        p: names[state.live_bracket.bracket.tables[index].round]
        for p, index in state.live_bracket.last_tables().items()
    }


def standings_title(state: InBracket[Any]) -> str:
    if not state.started:
        return _("Entries")
    return _("Final standings") if state.finished else _("Standings so far")


def ranked_sheet(state: InBracket[Any], standings: Sequence[Standing], after: int | None = None) -> Sheet:
    table, rounds = standings_sheet(standings_title(state), standings, state.roster), reached(state)
    if not state.started:
        return table.without("points")
    note = _("Players are ranked by the round they went out in, and then by their place there.")
    cells = [[rounds[row.player]] for row in standings]
    table = table.with_columns("points", [Column("stage", _("Reached"))], cells)
    return table._replace(notes=[note], line=standing_line)


def standing_line(table: Sheet, row: Row) -> str:
    """A standing in a message. It has no points, since a knockout ranks by how far each player came."""
    return f"{row['rank']}. {row['name']} ({row['stage']})"


def by_name_sheet(state: InBracket[Any], number: int | None) -> Sheet:
    number, indexes = find_round(state, number)
    live_bracket, roster = state.live_bracket, state.roster
    rows: list[list[Cell]] = [
        [PlayerName.of(roster, player), table_cell(state, index), sitting.title, against]
        for index in indexes
        for sitting in [live_bracket.sittings[index]]
        for player in sitting.players
        for others in [[PlayerName.of(roster, other) for other in sitting.players if other != player]]
        for against in [others[0] if len(others) == 1 else listing(others, len(others))]
    ]
    columns = [
        Column("name", _("Name")),
        Column("table", _("Match") if state.sport.has_numbers else _("Table")),
        Column("title", pgettext("which game", "Game")),
        Column("opponent", _("Against")),
    ]
    title = _("{round} by name", round=round_name(live_bracket.bracket, number - 1))
    name = _("Round {round} by name", round=number)
    return Sheet(name, title, columns, by_first_cell(rows)).without_empty("title")


class RoundSheets(NamedTuple):
    at: Callable[[Any, str, Iterable[int]], Sheet]
    """The sheet of these tables of the bracket, under a title and with a column `round`."""
    ranked: Callable[[Any, Sequence[Standing], int | None], Sheet]

    def round(self, state: InBracket[Any], number: int | None) -> Sheet:
        number, indexes = find_round(state, number)
        table = self.at(state, round_name(state.live_bracket.bracket, number - 1), indexes).without("round")
        if names := [state.roster[player].name for player in byes_in(state, number)]:
            return table._replace(
                notes=[*table.notes, _("Byes: {players}.", players=listing(names, len(names)))]
            )
        return table

    def whole(self, state: InBracket[Any], after: int | None = None) -> Sheet:
        if after is not None:
            raise Refusal("standings.by_round")
        return self.at(state, _("Bracket"), range(len(state.live_bracket.sittings)))

    def workbook(self, state: InBracket[Any]) -> list[Sheet]:
        standings = self.ranked(state, state.standings(), None)
        if not state.started:
            return [standings]
        rounds = range(1, len(state.live_bracket.bracket.rounds) + 1)
        return [standings, self.whole(state), *(self.round(state, number) for number in rounds)]
