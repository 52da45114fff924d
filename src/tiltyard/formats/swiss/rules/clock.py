"""The clock of the round that is being played. It only shows the time: nothing happens when it runs out."""

from datetime import datetime

from tiltyard.core.format import Decision
from tiltyard.core.refusal import Refusal
from tiltyard.core.round_times import RoundClock
from tiltyard.formats.swiss.rules import facts
from tiltyard.formats.swiss.rules.boards import find_round
from tiltyard.formats.swiss.rules.settings import check_minutes
from tiltyard.formats.swiss.rules.state import SwissState


def round_clock(state: SwissState) -> RoundClock | None:
    if not state.rounds or None not in (round_ := state.rounds[-1]).results:
        return None
    if round_.clock:
        return RoundClock(round_.number, round_.clock.minutes, round_.clock.at)
    return RoundClock(round_.number, state.settings.round_minutes)


def start(state: SwissState, minutes: int | None, now: datetime) -> Decision:
    number = find_round(state, None).number
    if round_clock(state) is None:
        raise Refusal("round.over", round=number)
    minutes = state.settings.round_minutes if minutes is None else minutes
    check_minutes(minutes)
    return Decision([facts.ClockStarted(number, now, minutes)])


def stop(state: SwissState) -> Decision:
    round_ = find_round(state, None)
    return Decision([facts.ClockStopped(round_.number)] if round_.clock else [])
