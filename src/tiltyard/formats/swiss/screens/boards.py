"""A round of a Swiss as the templates show it."""

from tiltyard.core.outcomes import Outcome
from tiltyard.files.exports.turns import bye_text
from tiltyard.formats.swiss.rules.boards import fixture
from tiltyard.formats.swiss.rules.round import Round
from tiltyard.formats.swiss.rules.tournament import Swiss
from tiltyard.formats.swiss.screens import late
from tiltyard.screens.seating import Board, Seating, Side
from tiltyard.words.translation import _


def seating(state: Swiss, round_: Round) -> Seating:
    before = state.crosstable().after(round_.number - 1).points()
    worth = state.settings.scoring.worth(None)

    def side(player: int) -> Side:
        return Side(player, state.roster[player].name, state.roster[player].rating, before[player])

    boards = [
        Board(number, game.key, side(game.players[0]), side(game.players[1]), round_.results[position - 1])
        for number, position in round_.in_number_order()
        for game in [fixture(state, round_, position)]
    ]
    byes = [
        (side(p), bye_text(how, worth[how]), how is Outcome.BYE) for p, how in state.byes_in(round_).items()
    ]
    past = round_ is not state.rounds[-1]
    if not past:
        listed = state.byes_in(round_)
        byes += [(side(p), words, False) for p, words in late.labels(state).items() if p not in listed]
    hint = _("This is a past round. A tap corrects a result; the later pairings stay.") if past else ""
    more = _("Forfeits, swaps and reasons")
    return Seating(round_.number, boards, byes, more, hint, scored=round_.number > 1, fixed=past)
