"""The games of a Swiss for a timetable. Rounds that are not yet paired have boards without names."""

from tiltyard.core.format import Fixture, Game
from tiltyard.core.planned_games import Heading, PlannedGame, RoundKind, Seat, status_of
from tiltyard.formats.swiss.rules.boards import fixture
from tiltyard.formats.swiss.rules.state import SwissState


def planned_games(state: SwissState) -> list[PlannedGame]:
    games: list[PlannedGame] = []
    needs: tuple[str, ...] = ()
    for number in range(1, state.planned_rounds + 1):
        own, heading = (f"round {number}",), Heading(RoundKind.ROUND, number)
        paired = state.rounds[number - 1] if number <= len(state.rounds) else None
        boards = len(paired.boards) if paired else len(state.lots.keys() - state.absent_in(number)) // 2
        for board in range(1, boards + 1):
            name = f"{number}.{board}"
            if paired:
                game = Game.between_two(fixture(state, paired, board), paired.results[board - 1])
                seats = tuple(map(Seat, game.fixture.players))
                known = (game.fixture, seats, heading, status_of(game), game.result)
                fixed = not state.fixed_boards.keys().isdisjoint(game.fixture.players)
                court = str(game.fixture.board) if fixed else ""
                games.append(PlannedGame(name, *known, sets=own, needs=needs, own_court=court))
            else:
                shown = state.settings.first_board + board - 1
                unpaired = Fixture(f"{number}.{shown}", "", number, shown, ())
                games.append(PlannedGame(name, unpaired, (Seat(), Seat()), heading, sets=own, needs=needs))
        needs = own if boards else needs
    return games
