"""Adds a board for a latecomer to the latest round. No other board changes."""

from tiltyard.core.format import Decision
from tiltyard.core.outcomes import Colour
from tiltyard.core.refusal import Refusal, notice
from tiltyard.formats.swiss.rules import facts, latecomers, numbering, streaks
from tiltyard.formats.swiss.rules.attendance import check_entered
from tiltyard.formats.swiss.rules.boards import check_meant, find_round
from tiltyard.formats.swiss.rules.club import colours as club
from tiltyard.formats.swiss.rules.dutch import colours as dutch
from tiltyard.formats.swiss.rules.dutch.contenders import contenders
from tiltyard.formats.swiss.rules.position import Position
from tiltyard.formats.swiss.rules.round import Round
from tiltyard.formats.swiss.rules.settings import System
from tiltyard.formats.swiss.rules.state import SwissState


def pair_late(state: SwissState, player: int, other: int | None, meant: int | None) -> Decision:
    round_ = find_round(state, None)
    check_meant(round_.number, meant)
    if state.finished:
        raise Refusal("late.finished")
    _check_free(state, round_, player)
    if other is None:
        other = next(iter(latecomers.opponents(state, player)), None)
        if other is None:
            raise Refusal("late.no_opponent", player=player, round=round_.number)
    if other == player:
        raise Refusal("swap.same")
    _check_free(state, round_, other)
    notices = [
        notice("pair.rematch", player=player, other=other, round=number)
        for number in latecomers.met_in(state, player, other)
    ]
    if latecomers.kept_apart(state, player, other):
        notices.append(notice("swap.kept_apart", player=player, other=other))
    board = _in_colour_order(state, round_, (player, other))
    bye = round_.bye if round_.bye in board else None
    added = facts.BoardAdded(round_.number, numbering.number_for_added(state, round_, board), board, bye)
    return Decision([added], [*notices, *streaks.notices(state, round_.number, [board])])


def _check_free(state: SwissState, round_: Round, player: int) -> None:
    check_entered(state, player)
    if player in state.withdrawn:
        raise Refusal("player.withdrawn", player=player)
    if not latecomers.is_free(state, player):
        board = round_.number_of(round_.seats[player])
        raise Refusal(
            "late.has_board", player=player, round=round_.number, board=board, sport=state.settings.sport
        )


def _in_colour_order(state: SwissState, round_: Round, pair: tuple[int, int]) -> tuple[int, int]:
    """The pair with White first, by the tournament's own colour rules and the rounds before this one."""
    table = state.crosstable().after(round_.number - 1)
    absent = table.turns.keys() - round_.seats.keys() - set(pair)
    position = Position(table, state.planned_rounds, state.first_colour, absent, state.virtual_points())
    if state.settings.system is System.FIDE:
        one, other = (contender for contender in contenders(position) if contender.player in pair)
        higher, lower = one.player, other.player
        colour, _rule = dutch.allocate(one, other, state.first_colour)
    else:
        scores = position.pairing_scores(round_.number)
        higher, lower = sorted((p for p in table.turns if p in pair), key=lambda player: -scores[player])
        if not state.settings.colours:
            return higher, lower
        fresh = club.board_colour(state.first_colour, len(round_.boards) + 1)
        colour, _rule = club.allocate(
            club.ColourRecord.of(table.turns[higher]), club.ColourRecord.of(table.turns[lower]), fresh
        )
    return (higher, lower) if colour is Colour.WHITE else (lower, higher)
