"""A knockout's tables, as the drawing is told them."""

from collections.abc import Mapping
from typing import Any

from tiltyard.formats.brackets.rules import match
from tiltyard.formats.brackets.rules.knockout import Knockout
from tiltyard.formats.brackets.rules.table import totals
from tiltyard.formats.brackets.rules.tables import Tables
from tiltyard.formats.brackets.rules.tournament import InBracket
from tiltyard.formats.brackets.screens.drawing import Drawing, drawing
from tiltyard.formats.brackets.screens.view import SeatView, TableStatus, TableView
from tiltyard.formats.brackets.words.plans import source_name
from tiltyard.formats.brackets.words.tables import game_points
from tiltyard.words.figures import score
from tiltyard.words.translation import _


def points_at(state: InBracket[Any], index: int) -> Mapping[int, str]:
    """Nothing until there is a game."""
    sitting = state.course.sittings[index]
    if not sitting.games:
        return {}
    if isinstance(state, Tables):
        return {
            p: game_points(tenths) for p, tenths in totals(sitting.players, state.tallies(sitting)).items()
        }
    return {player: score(points) for player, points in match.score(sitting).items()}


def seat_name(state: InBracket[Any], index: int, seat: int) -> str:
    """Its player, or else who it waits for."""
    course = state.course
    player, (place, source) = course.sittings[index].seats[seat], course.bracket.tables[index].seats[seat]
    if player:
        return state.roster[player].name
    if player is not None or source is None:
        return _("Nobody")
    return source_name(course.labels[source], place, len(course.bracket.tables[source].seats))


def _view(state: InBracket[Any], index: int) -> TableView:
    course = state.course
    sitting, points = course.sittings[index], points_at(state, index)
    if course.unneeded(index):
        return TableView([SeatView(vacant=True)] * 2, TableStatus.UNNEEDED)
    order = sitting.outcome.order if sitting.outcome else ()
    seats = [
        SeatView(
            player,
            state.roster[player].name,
            points.get(player, ""),
            order.index(player) + 1 if player in order else None,
            player in order[: course.bracket.tables[index].advance],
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
    return TableView(seats, stage, sitting.title)


def drawn(state: InBracket[Any]) -> Drawing:
    views = [_view(state, index) for index in range(len(state.course.sittings))]
    return drawing(state.course.bracket, views, seeds=isinstance(state, Knockout))
