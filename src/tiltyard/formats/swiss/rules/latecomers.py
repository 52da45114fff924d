"""Players who are here but not in the latest round, and whom they could still play in it."""

from collections.abc import Iterator, Sequence

from tiltyard.core.outcomes import PLAYED
from tiltyard.core.refusal import Notice, notice
from tiltyard.core.results import outcomes_of
from tiltyard.formats.swiss.rules.round import BYE_BOARD
from tiltyard.formats.swiss.rules.state import SwissState

OFFERS_SHOWN = 3
"""The most offers shown at a time, since a long list would bury everything else.

More follow as these are taken.
"""


def latecomers(state: SwissState) -> list[int]:
    """Those who entered or came back after the latest round was paired, and have no place in it."""
    if not state.rounds or state.finished:
        return []
    round_ = state.rounds[-1]
    excused = state.granted.get(round_.number, {}).keys() - round_.entered_later
    left_out = state.lots.keys() - round_.seats.keys() - state.withdrawn - excused
    return [player for player in state.lots if player in left_out]


def is_free(state: SwissState, player: int) -> bool:
    """Whether the player could sit down at a new board of the latest round."""
    if not state.rounds or state.finished or player in state.withdrawn:
        return False
    return state.rounds[-1].seats.get(player, BYE_BOARD) == BYE_BOARD


def opponents(state: SwissState, player: int) -> list[int]:
    """The opponents that the player could be offered: the latecomers, and then whoever has the bye."""
    if not is_free(state, player):
        return []
    return [other for other in _with_bye(state, latecomers(state)) if _may_meet(state, player, other)]


def offers(state: SwissState, arriving: Sequence[int] = ()) -> list[tuple[int, int]]:
    """The games that could be added, with a latecomer first in each. `arriving` are about to be latecomers.

    Latecomers meet each other before one of them takes somebody's bye away.
    """
    if not state.rounds or state.finished:
        return []
    waiting, found = _with_bye(state, [*latecomers(state), *arriving]), []
    while waiting:
        player = waiting.pop(0)
        if other := next((other for other in waiting if _may_meet(state, player, other)), None):
            waiting.remove(other)
            found.append((player, other))
    return found


def first_round(state: SwissState, player: int) -> int | None:
    """The next round that the player will be paired in, if there is one."""
    coming = range(len(state.rounds) + 1, state.planned_rounds + 1)
    return next((number for number in coming if player not in state.granted.get(number, ())), None)


def on_arrival(state: SwissState, arriving: Sequence[int]) -> Iterator[Notice]:
    """The notices that say when arriving players will play, and whom they could play before that."""
    if not state.rounds or not arriving or arriving[0] in state.rounds[-1].seats:
        return
    if coming := first_round(state, arriving[0]):
        if len(arriving) == 1:
            yield notice("late.plays_from", player=arriving[0], round=coming)
        else:
            yield notice("late.play_from", players=arriving, round=coming)
    round_, new = state.rounds[-1], set(arriving)
    for player, other in [pair for pair in offers(state, arriving) if new.intersection(pair)][:OFFERS_SHOWN]:
        if other == round_.bye:
            yield notice("late.can_take_bye", player=player, other=other, round=round_.number)
        else:
            yield notice("late.can_meet", player=player, other=other, round=round_.number)


def _with_bye(state: SwissState, players: list[int]) -> list[int]:
    bye = state.rounds[-1].bye
    return players if bye is None or bye in state.withdrawn else [*players, bye]


def _may_meet(state: SwissState, player: int, other: int) -> bool:
    return player != other and not met_in(state, player, other) and not kept_apart(state, player, other)


def met_in(state: SwissState, player: int, other: int) -> list[int]:
    """The rounds in which the two played each other. A forfeited game was no meeting."""
    return [
        round_.number
        for round_ in state.rounds
        if (board := round_.seats.get(player))
        and board == round_.seats.get(other)
        and outcomes_of(round_.results[board - 1])[0] in PLAYED
    ]


def kept_apart(state: SwissState, player: int, other: int) -> bool:
    """Whether the two must not meet.

    A ban made during the round holds from the next, but a game that is added now should respect it too.
    """
    groups = (*state.apart_in(len(state.rounds)), *state.apart_in(len(state.rounds) + 1))
    return any(player in group and other in group for group in groups)
