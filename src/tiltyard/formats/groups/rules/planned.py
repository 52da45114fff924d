"""The games of a round robin or a cup for a timetable, with stand-ins in the stages still to come."""

from collections.abc import Iterator

from tiltyard.core.entries import Seeding
from tiltyard.core.format import Game
from tiltyard.core.plannable import trial_moment
from tiltyard.core.planned_games import (
    Heading,
    Origin,
    PlannedGame,
    RoundKind,
    Seat,
    Status,
    before_the_draw,
    status_of,
)
from tiltyard.formats.groups.rules.actions import Start
from tiltyard.formats.groups.rules.facts import StageDrawn, StageName
from tiltyard.formats.groups.rules.stage import Stage
from tiltyard.formats.groups.rules.state import GroupsState

_KINDS = {StageName.FINAL: RoundKind.FINAL, StageName.DECIDER: RoundKind.DECIDER}
_AHEAD = {
    StageName.QUALIFICATION: (StageName.SEMIFINAL, StageName.FINAL),
    StageName.SEMIFINAL: (StageName.FINAL,),
}


def planned_games(state: GroupsState) -> list[PlannedGame]:
    if not state.started:
        return _undrawn(state)
    games = [game for phase, stage in enumerate(state.stages) for game in _games(state, stage, phase)]
    stage = state.stages[-1]
    for phase, name in enumerate(() if state.finished else _AHEAD.get(stage.name, ()), len(state.stages)):
        size = len(stage.groups) if name is StageName.SEMIFINAL else 1
        first, second = tuple(range(1, size + 1)), tuple(range(size + 1, 2 * size + 1))
        drawn = StageDrawn(name, (first, second) if name is StageName.SEMIFINAL else (first + second,))
        rounds = {len(group): state.rounds_for(name, len(group)) for group in drawn.groups}
        stage = Stage(drawn, stage.last_round, rounds.__getitem__, ())
        seat_for = _qualifier if name is StageName.SEMIFINAL else _finalist
        games += (game.reseated(seat_for) for game in _games(state, stage, phase))
    return games


def _undrawn(state: GroupsState) -> list[PlannedGame]:
    if len(state.entered) < state.fewest:
        return []
    drawn = state.copy()
    for fact in Start().decide(state, trial_moment()).facts:
        drawn.apply(fact)
    return before_the_draw(planned_games(drawn), state.seeding is Seeding.LOT)


def _qualifier(number: int) -> Seat:
    """A seat in a semifinal group. They are numbered by seeding, so no place leads to one seat."""
    return Seat(None, Origin.QUALIFIER, number, stand_in=number)


def _finalist(number: int) -> Seat:
    return Seat(None, Origin.GROUP, 1, str(number), stand_in=number)


def _games(state: GroupsState, stage: Stage, phase: int) -> Iterator[PlannedGame]:
    """A stage's games. Each waits for its players' meeting before, and in a cup for the round before."""
    by_rounds = stage.name is not StageName.ROUND_ROBIN and not state.settings.together
    met: dict[frozenset[int], str] = {}
    for board in stage.all_boards():
        game = Game.between_two(stage.fixture(board), stage.results.get(board))
        name, pair = game.fixture.id, frozenset(board.players)
        sets, needs = [f"game {name}"], [met[pair]] if pair in met else []
        met[pair] = sets[0]
        if by_rounds:
            sets.append(f"round {board.round} of {board.group}")
            needs.append(f"round {board.round - 1} of {board.group}")
        yield PlannedGame(
            name,
            game.fixture,
            tuple(map(Seat, board.players)),
            Heading(
                _KINDS.get(stage.name, RoundKind.ROUND), board.round - stage.rounds[board.group].start + 1
            ),
            status_of(game) if stage.takes_result(board) else Status.WAITING,
            game.result,
            phase,
            tuple(sets),
            tuple(needs),
        )
