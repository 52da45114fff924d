"""The screens of a knockout between two players."""

from collections.abc import Iterable

from tiltyard.core.record import Record
from tiltyard.core.results import Score
from tiltyard.formats.brackets.exports import shared as brackets
from tiltyard.formats.brackets.rules import match
from tiltyard.formats.brackets.rules.knockout import Knockout
from tiltyard.formats.brackets.rules.rounds import current_round, find_round
from tiltyard.formats.brackets.screens import pages
from tiltyard.formats.brackets.screens.drawing import drawing
from tiltyard.formats.brackets.screens.seats import foreseen, seat_name
from tiltyard.formats.brackets.screens.setup import KNOCKOUT_SETTINGS
from tiltyard.formats.brackets.words.settings import knockout_summary
from tiltyard.formats.brackets.words.table_names import name_at, table_numbers
from tiltyard.screens import pages as shared
from tiltyard.screens.fields import Fields
from tiltyard.screens.page import Page
from tiltyard.screens.seating import Board, Seating, Side, sides_of
from tiltyard.words.figures import score
from tiltyard.words.sports import entrants_heading
from tiltyard.words.translation import _, pgettext


def page_for(record: Record[Knockout], screen: str, params: Fields) -> Page:
    tabs = [
        ("bracket", pgettext("a tab", "Bracket"), ("bracket",)),
        ("round", _("Games"), ("round", "table", "board", "by-name", "slips")),
        ("standings", _("Places"), ("standings",)),
    ]
    return pages.framed(
        record,
        _SCREENS,
        screen,
        params,
        label=_("Knockout"),
        sides=sides_of(record.state.sport, record.state.settings.colours),
        own_tabs=[*tabs, ("players", entrants_heading(record.state.sport), ("players", "player"))],
    )


def _heading(state: Knockout, index: int) -> str:
    """A match's name, with the score once it has more than one game."""
    sitting, name = state.live_bracket.sittings[index], name_at(state, index)
    if not sitting.games or len(state.bouts(index)) == 1:
        return name
    (one, own), (other, theirs) = match.score(sitting).items()
    return _(
        "{table}: {one} {own} – {theirs} {other}",
        table=name,
        one=state.roster[one].name,
        own=score(own),
        theirs=score(theirs),
        other=state.roster[other].name,
    )


def _boards(state: Knockout, index: int, first: int, headed: bool = True) -> list[Board]:
    live_bracket, sitting = state.live_bracket, state.live_bracket.sittings[index]
    heading, off = (
        _heading(state, index) if headed else "",
        _("The tournament is cancelled") if state.called_off else "",
    )
    if not (games := state.games_at(index)):
        one, other = (
            Side(player or 0, seat_name(state, index, seat), None)
            for seat, player in enumerate(sitting.seats)
        )
        waits = (
            _("Not needed")
            if live_bracket.unneeded(index)
            else _("No game")
            if sitting.filled
            else _("Waiting")
        )
        return [Board(first, live_bracket.labels[index], one, other, None, heading, waits)]
    boards = []
    for number, (game, bout) in enumerate(zip(games, state.bouts(index), strict=True), first):
        one, other = (Side(p, state.roster[p].name, state.roster[p].rating) for p in bout.players)
        waits = _("Lost by withdrawal") if match.walkover(sitting, bout) else off
        result = Score.of(game.result) if game.result else None
        boards.append(Board(number, game.fixture.key, one, other, result, heading, waits))
    return boards


def _seating(state: Knockout, number: int, indexes: Iterable[int]) -> Seating:
    shown = list(indexes)
    headed = any(len(state.bouts(index)) > 1 for index in shown) or state.settings.best_of > 1
    boards: list[Board] = []
    for index in shown:
        boards += _boards(state, index, len(boards) + 1, headed)
    return Seating(number, boards, pages.byes(state, number), _("More about this game"))


def _bracket(record: Record[Knockout], params: Fields) -> Page:
    state = record.state
    if state.started:
        return pages.bracket(record, params)
    context = {
        "summary": knockout_summary(state),
        "drawing": drawing(state.bracket_to_draw(), seeds=True) if len(state.entered) > 1 else None,
    }
    return Page("brackets/seeds.html", _("Before the draw"), context)


def preview(record: Record[Knockout]) -> Page:
    context = {"drawing": foreseen(record.state), "ids": record.state.live_bracket.labels}
    return Page("brackets/preview.html", _("Bracket"), context)


def _round(record: Record[Knockout], params: Fields) -> Page:
    state = record.state
    if not state.started:
        return pages.unstarted(state)
    number, indexes = find_round(state, params.number("round"))
    context = {
        "seating": _seating(state, number, indexes),
        "hidden": {} if params["round"] else {"follows": 1},
    }
    return Page(
        "round.html", brackets.round_at(state, indexes[0]), context | pages.onward(state, number, indexes)
    )


def _match(record: Record[Knockout], params: Fields) -> Page:
    """The screen of one game: the one asked for, or else the match's open or last one."""
    state = record.state
    if "/" in (asked := params["table"] or params["fixture"]):
        index, game = state.find_game(asked)
    else:
        index = state.live_bracket.find(asked)
        games = state.games_at(index)
        game = next((n for n, each in enumerate(games, 1) if each.open), len(games))
    boards, number = _boards(state, index, 1), state.live_bracket.bracket.tables[index].round + 1
    title = name_at(state, index)
    if len(boards) > 1:
        title = _("{table}, game {number}", table=title, number=game)
    context = {
        "seating": Seating(number, boards, [], ""),
        "board": boards[game - 1],
        "heading": _heading(state, index),
    }
    return Page("brackets/match.html", title, context)


def _slips(record: Record[Knockout], params: Fields) -> Page:
    seating = _seating(record.state, *find_round(record.state, params.number("round")))
    return shared.slips(seating._replace(boards=[board for board in seating.boards if not board.waits]))


def _standings(record: Record[Knockout], params: Fields) -> Page:
    page = shared.standings(record, params, (), 0)
    final = record.state.final_places()
    return page.given(
        beside=("bracket", _("Bracket")),
        reached=brackets.reached(record.state),
        podium=bool(final) and not params.number("clubs"),
        unplaced=set(record.state.entered) - final.keys(),
    )


def _now_playing(state: Knockout) -> Seating:
    """The games in play. They may be of several rounds, so each is under its round's name or its match's."""
    number, indexes = current_round(state), pages.now_playing(state)
    seating = _seating(state, number, indexes)._replace(byes=pages.still_resting(state))
    if any(board.group for board in seating.boards):
        return seating
    numbers = table_numbers(state.live_bracket.bracket)
    boards = [
        board._replace(number=numbers[index] or 1, group=brackets.round_at(state, index))
        for board, index in zip(seating.boards, indexes, strict=True)
    ]
    return seating._replace(boards=boards)


_SCREENS: dict[str, shared.Screen] = {
    **pages.screens_with(KNOCKOUT_SETTINGS),
    "bracket": _bracket,
    "round": _round,
    "table": _match,
    "board": _match,
    "slips": _slips,
    "standings": _standings,
    "projector": lambda record, params: pages.projector(record, params, lambda: _now_playing(record.state)),
}
