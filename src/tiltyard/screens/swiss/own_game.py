"""A Swiss game in words, for those who play it."""

from tiltyard.rules.format import Game
from tiltyard.rules.record import Record, Step
from tiltyard.rules.swiss import facts
from tiltyard.rules.swiss.round import BYE_BOARD
from tiltyard.rules.swiss.tournament import Swiss
from tiltyard.screens.kit import Bulletin
from tiltyard.words import figures
from tiltyard.words.translation import N_, _


def appointment(record: Record[Swiss], game: Game, player: int) -> str:
    first, second = game.fixture.players
    if not record.state.settings.colours:
        message = N_("Round {round}, board {board}: you play {opponent}.")
    elif player == first:
        message = N_("Round {round}, board {board}: you have White against {opponent}.")
    else:
        message = N_("Round {round}, board {board}: you have Black against {opponent}.")
    opponent = record.roster[second if player == first else first].name
    return _(message, round=game.fixture.round, board=game.fixture.board, opponent=opponent)


def bulletins(record: Record[Swiss], step: Step) -> list[Bulletin]:
    state, last = record.state, step.facts[-1]
    gives_bye = isinstance(last, facts.RoundPaired) or (
        isinstance(last, facts.Swapped) and BYE_BOARD in last.boards
    )

    def words() -> str:
        worth = figures.points(state.settings.scoring.bye)
        return _("Round {round}: you have the bye, worth {points}.", round=len(state.rounds), points=worth)

    return [Bulletin([bye], words)] if gives_bye and (bye := state.rounds[-1].bye) else []
