"""The rounds of the whole tournament, which are numbered through all its stages."""

from tiltyard.core.refusal import Refusal
from tiltyard.formats.stages.rules.stage import Part, Stage
from tiltyard.formats.stages.rules.state import StagesState


def drawn_in(stage: Stage) -> int:
    """How many of a stage's rounds have their games or their seats."""
    return max(stage.rules.rounds_drawn(part.state) for part in stage.parts)


def rounds_drawn(state: StagesState) -> int:
    return state.current.rounds_before + drawn_in(state.current) if state.started else 0


def current_round(state: StagesState) -> int:
    """The earliest round of the current stage that has a game waiting, or else the latest that is drawn."""
    if not state.started:
        return 0
    stage = state.current
    waiting = (part.waiting_round for part in stage.parts if part.waiting_round)
    return stage.rounds_before + (min(waiting, default=0) or drawn_in(stage))


def find_round(state: StagesState, number: int | None) -> tuple[Stage, int]:
    """A round's stage, and the number that it has there. None is the current round."""
    latest = state.current.rounds_before + drawn_in(state.current)
    if not latest:
        raise Refusal("round.none_paired")
    number = current_round(state) if number is None else number
    if not 1 <= number <= latest:
        raise Refusal("round.not_paired", round=number, rounds=latest)
    stage = next(stage for stage in state.stages[::-1] if stage.rounds_before < number)
    return stage, number - stage.rounds_before


def parts_in(stage: Stage, own: int) -> list[Part]:
    """The parts that play in a stage's round."""
    return [part for part in stage.parts if own <= stage.rules.rounds_drawn(part.state)]
