"""The games of all stages for a timetable. In a stage still to come, seats say which place earns them."""

from collections.abc import Callable

from tiltyard.core.entries import Seeding
from tiltyard.core.planned_games import Origin, PlannedGame, Seat
from tiltyard.formats.stages.rules.outline import Planned, foreseeable
from tiltyard.formats.stages.rules.settings import Dealing
from tiltyard.formats.stages.rules.stage import Part
from tiltyard.formats.stages.rules.state import StagesState


def planned_games(state: StagesState) -> list[PlannedGame]:
    found: list[PlannedGame] = []
    rounds = 0
    for stage in state.stages:
        own = [
            _in_part(game, part)._replace(fixture=fixture if game.fixture.key else fixture._replace(key=""))
            for part in stage.parts
            for game in part.state.planned_games()
            for fixture in [state.fixture(part, game.fixture)]
        ]
        found += sorted(own, key=lambda game: game.fixture.round)
        rounds = stage.rounds_before + stage.rounds
    for ahead in () if state.in_last_stage else foreseeable(state):
        if ahead.number > len(state.stages):
            found += sorted(_ahead(state, ahead, rounds), key=lambda game: game.fixture.round)
            rounds += ahead.rounds
    return found


def _in_part(game: PlannedGame, part: Part) -> PlannedGame:
    return game._replace(
        name=part.key(game.name),
        phase=part.stage,
        sets=tuple(map(part.key, game.sets)),
        needs=tuple(map(part.key, game.needs)),
        continues=game.continues and part.key(game.continues),
    )


def _ahead(state: StagesState, stage: Planned, rounds_before: int) -> list[PlannedGame]:
    """The games of a stage that has not begun, with the ids that they will have while it is played."""
    found, boards_before, seat_for = [], 0, _seats(state, stage)
    for part in stage.parts:
        for own in part.state.planned_games():
            game = _in_part(own.reseated(seat_for), part)
            fixture = game.fixture._replace(
                id=f"{part.label}-{own.fixture.id}" if part.label else own.fixture.id,
                round=rounds_before + own.fixture.round,
                board=boards_before + own.fixture.board,
                stage="consolation" if part.consolation else stage.name,
                group=part.group,
            )
            found.append(game._replace(fixture=fixture))
        boards_before += len(part.lineup.players) // 2
    return found


def _seats(state: StagesState, stage: Planned) -> Callable[[int], Seat]:
    plan = state.settings.stages[stage.number - 1]
    by_lot = plan.kind.in_groups and plan.dealing is Dealing.LOT
    by_lot |= stage.number == 1 and state.settings.seeding is Seeding.LOT
    drawn = (player for part in stage.parts for player in part.lineup.players)
    numbers = {player: number for number, player in enumerate(drawn, 1)}

    def seat_for(player: int) -> Seat:
        if by_lot:
            return Seat(None, Origin.DRAW, numbers[player], stand_in=numbers[player])
        if not stage.seats:
            return Seat(player)
        group, place, best = stage.seats[player]
        unknown = Origin.BEST if best else Origin.OTHER
        origin = unknown if group is None else Origin.GROUP if group else Origin.STAGE
        return Seat(None, origin, place, group or "", stand_in=player)

    return seat_for
