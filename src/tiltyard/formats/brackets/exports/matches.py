"""The rounds of a knockout between two."""

from collections.abc import Iterable

from tiltyard.core.format import Game
from tiltyard.core.results import Score
from tiltyard.files.exports.layouts import Layout
from tiltyard.files.exports.sheet import Cell, CellKind, Column, Phrase, PlayerName, Sheet
from tiltyard.formats.brackets.exports import shared as brackets
from tiltyard.formats.brackets.rules.knockout import Knockout
from tiltyard.formats.brackets.words import settings as bracket_words
from tiltyard.formats.brackets.words.table_names import name_at
from tiltyard.words import figures, sports
from tiltyard.words.translation import _, pgettext


def _sheet(state: Knockout, title: str, rows: list[list[Cell]]) -> Sheet:
    first, second = sports.side_names(state.sport, state.settings.colours)
    columns = [
        Column("round", pgettext("of a knockout", "Round")),
        Column("id", _("Game")),
        Column("first", first),
        Column("result", _("Result"), CellKind.RESULT),
        Column("second", second),
    ]
    return Sheet(title, title, columns, rows)


def _game_cell(state: Knockout, index: int, game: Game) -> Phrase:
    words, (_index, number) = name_at(state, index), state.find_game(game.fixture.key)
    if state.settings.best_of > 1 or len(state.bouts(index)) > 1:
        words = _("{table}, game {number}", table=words, number=number)
    return Phrase.of_id(game.fixture.id, words)


def _row(state: Knockout, index: int, game: Game) -> list[Cell]:
    first, second = (PlayerName.of(state.roster, player) for player in game.fixture.players)
    result = figures.result(Score.of(game.result) if game.result else None, state.sport)
    return [brackets.round_at(state, index), _game_cell(state, index, game), first, result, second]


def _rows(state: Knockout, index: int) -> list[list[Cell]]:
    live_bracket = state.live_bracket
    if games := state.games_at(index):
        return [_row(state, index, game) for game in games]
    first, second = (
        state.roster[player].name if player else _("(to come)") if player is None else _("(bye)")
        for player in live_bracket.sittings[index].seats
    )
    row: list[Cell] = [
        brackets.round_at(state, index),
        Phrase.of_id(live_bracket.labels[index], name_at(state, index)),
        first,
        "",
        second,
    ]
    return [] if live_bracket.unneeded(index) else [row]


def matches_sheet(state: Knockout, title: str, indexes: Iterable[int]) -> Sheet:
    return _sheet(state, title, [row for index in indexes for row in _rows(state, index)])


def fixtures_sheet(state: Knockout) -> Sheet:
    rows = []
    for fixture in state.fixtures():
        index, number = state.find_game(fixture.key)
        rows.append(_row(state, index, state.games_at(index)[number - 1]))
    return _sheet(state, _("Still to be played"), rows)._replace(name=_("Fixtures")).without_empty("result")


ROUNDS = brackets.RoundSheets(matches_sheet, brackets.ranked_sheet)


LAYOUT = Layout(
    brackets.ranked_sheet,
    ROUNDS.round,
    brackets.by_name_sheet,
    ROUNDS.whole,
    fixtures_sheet,
    ROUNDS.workbook,
    lambda state, player: [],
    bracket_words.knockout_summary,
    bracket_words.knockout_settings,
)
