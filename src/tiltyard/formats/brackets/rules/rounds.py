"""The rounds of a knockout, numbered from 1 through all its tracks."""

from typing import Any

from tiltyard.core.refusal import Refusal
from tiltyard.formats.brackets.rules.tournament import InBracket


def planned_rounds(state: InBracket[Any]) -> int:
    return len(state.live_bracket.bracket.rounds) if state.started else 0


def current_round(state: InBracket[Any]) -> int:
    """The earliest round with an undecided table, or else the last that was played; 0 before the draw."""
    if not state.started:
        return 0
    live_bracket = state.live_bracket
    needed = [
        (t.round + 1, live_bracket.sittings[i])
        for i, t in enumerate(live_bracket.bracket.tables)
        if not live_bracket.unneeded(i)
    ]
    return next((number for number, sitting in needed if not sitting.outcome), needed[-1][0])


def find_round(state: InBracket[Any], number: int | None) -> tuple[int, list[int]]:
    """A round's number and the indexes of its tables. The default is the current round."""
    bracket = state.live_bracket.bracket
    number = current_round(state) if number is None else number
    if not 1 <= number <= len(bracket.rounds):
        raise Refusal("round.not_planned", round=number, rounds=len(bracket.rounds))
    return number, [index for index, table in enumerate(bracket.tables) if table.round == number - 1]


def byes_in(state: InBracket[Any], number: int) -> list[int]:
    """The players who have a bye in this round, as far as they are known yet."""
    return [
        p
        for source in state.live_bracket.bracket.rounds[number - 1].byes
        if (p := state.live_bracket.holder(source))
    ]
