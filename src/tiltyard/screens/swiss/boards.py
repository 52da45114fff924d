"""A round as the templates show it."""

from typing import NamedTuple

from tiltyard.files.exports.swiss import bye_text
from tiltyard.rules.outcomes import Outcome
from tiltyard.rules.results import Result
from tiltyard.rules.swiss.boards import fixture
from tiltyard.rules.swiss.round import Round
from tiltyard.rules.swiss.tournament import Swiss
from tiltyard.words.translation import N_

ONE_TAP = {Result.FIRST_WINS: "1", Result.DRAW: "= 5", Result.SECOND_WINS: "0"}
"""With the keys that enter each."""
FORFEITS = {
    Result.SECOND_FORFEITS: N_("{second} did not come"),
    Result.FIRST_FORFEITS: N_("{first} did not come"),
    Result.BOTH_FORFEIT: N_("Neither came"),
}
RARER = [result for result in Result if result not in ONE_TAP and result not in FORFEITS]


class Side(NamedTuple):
    id: int
    name: str
    rating: int | None
    points: int
    """Before the round."""


class Board(NamedTuple):
    number: int
    key: str
    first: Side
    second: Side
    result: Result | None


class Seating(NamedTuple):
    number: int
    latest: bool
    boards: list[Board]
    byes: list[tuple[Side, str, bool]]
    """Who, what it brings, and whether the pairing gave it."""


def seating(state: Swiss, round_: Round) -> Seating:
    before = state.crosstable().after(round_.number - 1).points()
    worth = state.settings.scoring.worth(None)

    def side(player: int) -> Side:
        return Side(player, state.roster[player].name, state.roster[player].rating, before[player])

    boards = [
        Board(number, fixture(state, round_, number).key, side(first), side(second), result)
        for number, ((first, second), result) in enumerate(zip(round_.boards, round_.results, strict=True), 1)
    ]
    byes = [
        (side(p), bye_text(how, worth[how]), how is Outcome.BYE) for p, how in state.byes_in(round_).items()
    ]
    return Seating(round_.number, round_ is state.rounds[-1], boards, byes)
