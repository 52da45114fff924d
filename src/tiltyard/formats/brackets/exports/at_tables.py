"""The rounds and the arena of a table knockout."""

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from fractions import Fraction

from tiltyard.core.standings.ranking import Standing
from tiltyard.files.exports.layouts import Layout
from tiltyard.files.exports.message import labelled
from tiltyard.files.exports.sheet import Cell, CellKind, Column, Phrase, Row, Sheet, plain, readable
from tiltyard.formats.brackets.exports import shared as brackets
from tiltyard.formats.brackets.rules.arena import PLACES, arena
from tiltyard.formats.brackets.rules.table import OpenReason, totals
from tiltyard.formats.brackets.rules.tables import Tables
from tiltyard.formats.brackets.words import settings as bracket_words
from tiltyard.formats.brackets.words.table_names import name_at
from tiltyard.formats.brackets.words.tables import medal_name, why_open
from tiltyard.words.figures import quoted
from tiltyard.words.translation import _, pgettext

_COUNTED = re.compile("[1-9][0-9]{0,8}")


def _scores(scores: Sequence[Decimal]) -> Cell:
    """A player's scores at a table. Most tables play one game, and then the cell is a number."""
    return scores[0] if len(scores) == 1 else "; ".join(f"{score:f}" for score in scores)


def _rows(state: Tables, index: int) -> list[list[Cell]]:
    sitting, fates = state.live_bracket.sittings[index], brackets.fates(state, index)
    total = totals(sitting.seated, state.tallies(sitting))
    start: list[Cell] = [brackets.round_at(state, index), brackets.table_cell(state, index), sitting.title]
    rows: list[list[Cell]] = [
        [
            *start,
            sitting.outcome.places[player] if sitting.outcome else None,
            state.roster[player].name,
            _scores([score for game in sitting.games for who, score in game.scores if who == player]),
            Fraction(total[player], 10) if sitting.games else None,
            fates.get(player),
        ]
        for player in state.in_order(index)
    ]
    return rows + [[*start, None, _("(to come)"), None, None, None]] * sitting.seats.count(None)


def remark(state: Tables, index: int) -> str:
    sitting, table = state.live_bracket.sittings[index], name_at(state, index)
    if sitting.ruling:
        return _(
            "{table} was decided by a ruling: {reason}", table=table, reason=quoted(sitting.ruling.reason)
        )
    why = state.why_open(index)
    return (
        _("{place}: {cause}", place=table, cause=why_open(why, sitting.minimum))
        if why and why is not OpenReason.NO_GAME
        else ""
    )


def tables_sheet(state: Tables, title: str, indexes: Iterable[int]) -> Sheet:
    columns = [
        Column("round", pgettext("of a knockout", "Round")),
        Column("table", _("Table")),
        Column("title", pgettext("which game", "Game")),
        Column("place", _("Place"), CellKind.NUMBER),
        Column("name", _("Name")),
        Column("scores", _("Scores"), CellKind.RESULT),
        Column("points", _("Points"), CellKind.NUMBER),
        Column("status", _("Status")),
    ]
    shown = list(indexes)
    rows = [row for index in shown for row in _rows(state, index)]
    notes = [said for index in shown if (said := remark(state, index))]
    sheet = Sheet(title, title, columns, rows, notes, _seat_line, _table_line)
    return sheet.without_empty("place", "scores", "points", "status")


def _table_line(row: Row) -> str:
    """The heading of a table's players, in a message."""
    return " · ".join(dict.fromkeys(plain(row[key]) for key in ("round", "table", "title") if key in row))


def _seat_line(table: Sheet, row: Row) -> str:
    """A player at a table, in a message."""
    line = f"{row['place']}. {row['name']}" if row.get("place") else plain(row["name"])
    line += f" – {readable(row['points'])}" if row.get("points") is not None else ""
    return f"{line} ({row['status']})" if row.get("status") else line


def fixtures_sheet(state: Tables) -> Sheet:
    columns = [
        Column("id", _("Table")),
        Column("title", pgettext("which game", "Game")),
        Column("advance", pgettext("how many advance", "Go on"), CellKind.NUMBER),
        Column("players", _("Players")),
    ]
    rows: list[list[Cell]] = []
    notes: list[str] = []
    for fixture in state.fixtures():
        index = state.live_bracket.indexes[fixture.id]
        names = ", ".join(state.roster[player].name for player in fixture.players)
        table = Phrase.of_id(fixture.id, name_at(state, index))
        rows.append([table, fixture.title, state.live_bracket.bracket.tables[index].advance, names])
        notes += filter(None, [remark(state, index)])
    return Sheet(_("Fixtures"), _("Still to be played"), columns, rows, notes)


def games_sheet(state: Tables) -> Sheet:
    """One row for each player in each game, with the ids that corrections need."""
    columns = [
        Column("game", _("Id"), CellKind.RESULT),
        Column("table", _("Table")),
        Column("title", pgettext("which game", "Game")),
        Column("name", _("Name")),
        Column("score", _("Score"), CellKind.NUMBER),
        Column("points", _("Points"), CellKind.NUMBER),
    ]
    rows: list[list[Cell]] = [
        [
            game.id,
            Phrase.of_id(state.live_bracket.labels[index], name_at(state, index)),
            sitting.title,
            state.roster[player].name,
            score,
            Decimal(tally.points[player]).scaleb(-1),
        ]
        for index, sitting in enumerate(state.live_bracket.sittings)
        for game, tally in zip(sitting.games, state.tallies(sitting), strict=True)
        for player, score in game.scores
    ]
    return Sheet(_("Games"), _("Games"), columns, rows)


def place_headings() -> list[str]:
    return [_("1st"), _("2nd"), _("3rd"), _("4th")]


def ranked_sheet(state: Tables, standings: Sequence[Standing], after: int | None = None) -> Sheet:
    """The standings, with each player's medal and arena figures."""
    table = brackets.ranked_sheet(state, standings)
    if not state.started:
        return table
    columns = [
        Column("medal", _("Medal")),
        Column("arena", _("Arena"), CellKind.NUMBER),
        Column("games", _("Games"), CellKind.NUMBER),
        *(
            Column(f"place_{n}", heading, CellKind.NUMBER)
            for n, heading in zip(PLACES, place_headings(), strict=True)
        ),
    ]
    by_player = {row.player: row for row in arena(state)}
    cells: list[list[Cell]] = [
        [medal_name(row.medal), round(row.rating), row.games, *row.places]
        for row in (by_player[standing.player] for standing in standings)
    ]
    table = table.with_columns("points", columns, cells).without("points").without_empty("medal")
    return table._replace(line=_standing_line)


def _standing_line(table: Sheet, row: Row) -> str:
    return (
        f"{row['rank']}. {row['name']} ({row.get('medal') or row['stage']}, {labelled(table, row, 'arena')})"
    )


ROUNDS = brackets.RoundSheets(tables_sheet, ranked_sheet)


def every_sheet(state: Tables) -> list[Sheet]:
    return [*ROUNDS.workbook(state), *([_with_numeric_ids(state)] if state.started else [])]


def _with_numeric_ids(state: Tables) -> Sheet:
    """The sheet of games, with each id that is all digits as a number, so that a spreadsheet sorts it."""
    table = games_sheet(state)
    return table._replace(
        rows=[[int(str(id_)) if _COUNTED.fullmatch(str(id_)) else id_, *rest] for id_, *rest in table.rows]
    )


LAYOUT = Layout(
    ranked_sheet,
    ROUNDS.round,
    brackets.by_name_sheet,
    ROUNDS.whole,
    fixtures_sheet,
    every_sheet,
    lambda state, player: [],
    bracket_words.tables_summary,
    bracket_words.tables_settings,
    public=("rating", "site_rating", "club", "title"),
)
