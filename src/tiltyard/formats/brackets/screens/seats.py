"""Turns a knockout's tables into the views that the drawing takes."""

from collections.abc import Mapping
from typing import Any

from tiltyard.core.results import Score
from tiltyard.formats.brackets.rules import match
from tiltyard.formats.brackets.rules.knockout import Knockout
from tiltyard.formats.brackets.rules.table import totals
from tiltyard.formats.brackets.rules.tables import Tables
from tiltyard.formats.brackets.rules.tournament import InBracket
from tiltyard.formats.brackets.screens.drawing import Drawing, drawing
from tiltyard.formats.brackets.screens.view import SeatView, TableStatus, TableView
from tiltyard.formats.brackets.words.plans import source_name
from tiltyard.formats.brackets.words.table_names import name_at, naming_tables
from tiltyard.formats.brackets.words.tables import game_points
from tiltyard.words.figures import score
from tiltyard.words.scorelines import scoreline, side_figures
from tiltyard.words.translation import _


def points_at(state: InBracket[Any], index: int) -> Mapping[int, str]:
    """Each player's points at a table, as text. It is empty until the table has a game."""
    sitting = state.live_bracket.sittings[index]
    if not sitting.games:
        return {}
    if isinstance(state, Tables):
        return {
            p: game_points(tenths) for p, tenths in totals(sitting.players, state.tallies(sitting)).items()
        }
    if (only := _only_score(state, index)) and (shown := side_figures(state.sport, only)):
        return dict(zip(sitting.games[0].players, shown, strict=True))
    return {player: score(points) for player, points in match.score(sitting).items()}


def _only_score(state: InBracket[Any], index: int) -> Score | None:
    """The score of a match between two that consists of one game."""
    games = state.live_bracket.sittings[index].games
    return games[0].result if isinstance(state, Knockout) and len(games) == 1 else None


def seat_name(state: InBracket[Any], index: int, seat: int) -> str:
    """The name of a seat's player, or else a description of whom the seat waits for."""
    live_bracket = state.live_bracket
    player, (place, source) = (
        live_bracket.sittings[index].seats[seat],
        live_bracket.bracket.tables[index].seats[seat],
    )
    if player:
        return state.roster[player].name
    if player is not None or source is None:
        return _("Nobody")
    return source_name(name_at(state, source), place, len(live_bracket.bracket.tables[source].seats))


def _view(state: InBracket[Any], index: int) -> TableView:
    live_bracket = state.live_bracket
    sitting, points = live_bracket.sittings[index], points_at(state, index)
    if live_bracket.unneeded(index):
        return TableView([SeatView(vacant=True)] * 2, TableStatus.UNNEEDED)
    order = sitting.outcome.order if sitting.outcome else ()
    seats = [
        SeatView(
            player,
            state.roster[player].name,
            points.get(player, ""),
            order.index(player) + 1 if player in order else None,
            player in order[: live_bracket.bracket.tables[index].advance],
            player in sitting.gone,
        )
        if player
        else SeatView(vacant=player is not None)
        for player in sitting.seats
    ]
    stage = (
        TableStatus.DONE
        if sitting.outcome
        else TableStatus.PLAYING
        if sitting.filled
        else TableStatus.WAITING
    )
    only = _only_score(state, index)
    is_shown = only and only.numbers and only.numbers.shoot_out  # it stands beside the names
    return TableView(
        seats, stage, sitting.title, detail="" if is_shown else scoreline(state.sport, only).detail
    )


def drawn(state: InBracket[Any]) -> Drawing:
    views = [_view(state, index) for index in range(len(state.live_bracket.sittings))]
    with naming_tables(state):
        return drawing(state.live_bracket.bracket, views, seeds=isinstance(state, Knockout))


def foreseen(state: Knockout) -> Drawing:
    """The drawing of a bracket whose players are stand-ins, so that every seat is still empty."""
    views = [
        TableView([SeatView(name=state.roster[player].name if player else "") for player in sitting.seats])
        for sitting in state.live_bracket.sittings
    ]
    with naming_tables(state):
        return drawing(state.live_bracket.bracket, views)
