"""Copies of a Swiss, on which facts can be tried."""

from copy import copy
from typing import TypeVar

from tiltyard.formats.swiss.rules.state import SwissState

T = TypeVar("T")
State = TypeVar("State", bound=SwissState)


def copy_of(state: State) -> State:
    made = _with_own_containers(state)
    made.roster = state.roster
    made.rounds = [_with_own_containers(round_) for round_ in state.rounds]
    made.granted = {number: byes.copy() for number, byes in state.granted.items()}
    made.virtual = {number: points.copy() for number, points in state.virtual.items()}
    return made


def _with_own_containers(value: T) -> T:
    made = copy(value)
    vars(made).update(
        {name: held.copy() for name, held in vars(value).items() if type(held) in (list, set, dict)}
    )
    return made
